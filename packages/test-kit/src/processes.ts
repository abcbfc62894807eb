import { execFileSync } from 'node:child_process';
import { readdir, readFile, readlink } from 'node:fs/promises';

/** Give a sandbox this variable with a value of its own, and its processes can be found. */
export const RUN_VARIABLE = 'TEST_KIT_RUN';

export interface ProcessInfo {
  pid: number;
  role: 'relay' | 'daemon' | 'opencode' | 'other';
  /** The command line, followed by the environment. */
  command: string;
}

/** Every live process that was started in a sandbox whose `RUN_VARIABLE` is `run`. */
export function findProcesses(run: string): ProcessInfo[] {
  const flags = process.platform === 'darwin' ? '-axEww' : 'axeww';
  const table = execFileSync('ps', [flags, '-o', 'pid=,ppid=,pgid=,state=,command='], {
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  const all = [...table.matchAll(/^\s*(\d+) +(\d+) +(\d+) +[^Z ]\S* +(.*)$/gm)].map(
    ([, pid, parent, group, command = '']) => ({
      pid: Number(pid),
      kin: [Number(parent), Number(group)],
      command,
    }),
  );
  const found = new Set(all.filter(({ command }) => command.includes(` ${RUN_VARIABLE}=${run}`)));
  // macOS hides the variables of its own programs, so children and groups count too.
  for (const { pid } of found)
    for (const other of all) if (other.kin.includes(pid)) found.add(other);
  return [...found].map(({ pid, command }) => ({ pid, role: roleOf(command), command }));
}

function roleOf(command: string): ProcessInfo['role'] {
  if (/^(dd bs=65536|\/bin\/sh \S.*?\/runtime\/relay\.sh) /.test(command)) return 'relay';
  if (command.includes('/runtime/daemon.mjs /')) return 'daemon';
  return command.includes(' debug wait ') ? 'opencode' : 'other';
}

/** Kills the run's processes, or those of one role, all at once. Gives how many there were. */
export function killProcesses(run: string, role?: ProcessInfo['role']): number {
  const victims = findProcesses(run).filter(found => role === undefined || found.role === role);
  // Stopped first, so that none gets to react to the death of another.
  for (const signal of ['SIGSTOP', 'SIGKILL']) {
    for (const { pid } of victims) {
      try {
        process.kill(pid, signal);
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error;
      }
    }
  }
  return victims.length;
}

/** The ids of the proxies of the bubblewrap sandboxes under `root`. They have no `RUN_VARIABLE`. */
export async function findProxies(root: string): Promise<number[]> {
  const pids = (await readdir('/proc')).map(Number).filter(Boolean);
  // A process may end, or belong to another user.
  const checks = await Promise.allSettled(
    pids.map(async pid => {
      const isProxy = (await readFile(`/proc/${pid}/comm`, 'utf8')) === 'sandbox-proxy\n';
      return isProxy && (await readlink(`/proc/${pid}/cwd`)).startsWith(root) ? [pid] : [];
    }),
  );
  return checks.flatMap(check => (check.status === 'fulfilled' ? check.value : []));
}
