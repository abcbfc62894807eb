// OpenCode runs each shell command in a process group of its own, and leaves it behind when it is
// killed. So everything it starts is marked by an inherited variable, and found by that.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { tolerate } from './system-error.ts';

export const OWNER_VARIABLE = 'OPENCODE_STDIO_OWNER';

const MAX_ROUNDS = 200;
const ROUND_MS = 10;
const GONE_OR_FOREIGN = ['ENOENT', 'ESRCH', 'EACCES', 'EPERM'];

interface ProcessEntry {
  pid: number;
  parent: number;
  environment: string;
}

/** Kills the processes marked with `owner`, and their descendants, but never the caller. */
export async function sweepProcesses(owner: string): Promise<void> {
  // In rounds, because a process can fork between the listing and the signal.
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const pids = findOwned(listProcesses(), `${OWNER_VARIABLE}=${owner}`);
    pids.delete(process.pid);
    if (pids.size === 0) return;
    for (const pid of pids) tolerate(GONE_OR_FOREIGN, () => process.kill(pid, 'SIGKILL'));
    await sleep(ROUND_MS);
  }
}

function findOwned(processes: ProcessEntry[], mark: string): Set<number> {
  const owned = new Set(processes.filter(p => p.environment.includes(mark)).map(p => p.pid));
  // A set visits what is added while it is iterated, so this reaches every generation.
  for (const pid of owned) {
    for (const child of processes) if (child.parent === pid) owned.add(child.pid);
  }
  return owned;
}

function listProcesses(): ProcessEntry[] {
  if (process.platform !== 'linux') return listWithPs();
  return readdirSync('/proc')
    .filter(name => /^\d+$/.test(name))
    .flatMap(pid => tolerate(GONE_OR_FOREIGN, () => readProcess(pid)) ?? []);
}

function readProcess(pid: string): ProcessEntry | undefined {
  const stat = readFileSync(`/proc/${pid}/stat`, 'latin1');
  const [state, parent] = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  if (state === 'Z') return undefined;
  const environment = readFileSync(`/proc/${pid}/environ`, 'latin1');
  return { pid: Number(pid), parent: Number(parent), environment };
}

function listWithPs(): ProcessEntry[] {
  const table = execFileSync('/bin/ps', ['-axEww', '-o', 'pid=,ppid=,command='], {
    encoding: 'latin1',
    env: {},
    maxBuffer: Infinity,
  });
  return [...table.matchAll(/^\s*(\d+)\s+(\d+)\s(.*)$/gm)]
    .map(([, pid, parent, line = '']) => ({
      pid: Number(pid),
      parent: Number(parent),
      environment: line,
    }))
    .filter(entry => !entry.environment.startsWith('/bin/ps '));
}
