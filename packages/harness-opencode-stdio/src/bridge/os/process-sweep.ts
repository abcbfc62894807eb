// OpenCode runs each shell command in a process group of its own, and leaves it behind when OpenCode is
// killed. To find those processes later, we give OpenCode a variable that they all inherit. A process
// can clear its environment, and macOS hides some. So each command's group also gets a watcher, which
// has the variable and the group's number on its command line.
import { execFileSync, spawn } from 'node:child_process';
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
  group: number;
  /** The command line, and the environment where that can be read. */
  text: string;
}

/** Starts a watcher that exits with the last member of `group`, before another group can get its number. */
export function watchGroup(owner: string, group: number): void {
  const script = 'while kill -0 "-${0##*:}"; do sleep 1; done &';
  spawn('/bin/sh', ['-c', script, `${OWNER_VARIABLE}=${owner}:${group}`], {
    cwd: '/',
    env: { PATH: process.env.PATH },
    detached: true,
    stdio: 'ignore',
  })
    .on('error', error => console.error(`Could not watch process group ${group}:`, error))
    .unref();
}

/** Kills the processes marked with `owner`, their descendants and their groups, but never the caller. */
export async function sweepProcesses(owner: string): Promise<void> {
  // This takes several rounds, because a process can fork between the listing and the signal.
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const pids = findOwned(listProcesses(), owner);
    pids.delete(process.pid);
    if (pids.size === 0) return;
    for (const pid of pids) tolerate(GONE_OR_FOREIGN, () => process.kill(pid, 'SIGKILL'));
    await sleep(ROUND_MS);
  }
}

/** The process groups of the commands that the session `owner` has run, while they have a member. */
export function findWatchedGroups(processes: ProcessEntry[], owner: string): Set<number> {
  const mark = `${OWNER_VARIABLE}=${owner}:`;
  return new Set(processes.map(({ text }) => parseInt(text.split(mark)[1] ?? '')));
}

function findOwned(processes: ProcessEntry[], owner: string): Set<number> {
  const marked = processes.filter(({ text }) => text.includes(`${OWNER_VARIABLE}=${owner}`));
  const watched = findWatchedGroups(processes, owner);
  const owned = new Set(
    [...marked, ...processes.filter(({ group }) => watched.has(group))].map(({ pid }) => pid),
  );
  // A set visits what is added while it is iterated, so this reaches every generation.
  for (const pid of owned) {
    for (const other of processes)
      if (other.parent === pid || other.group === pid) owned.add(other.pid);
  }
  return owned;
}

export function listProcesses(): ProcessEntry[] {
  if (process.platform !== 'linux') return listWithPs();
  return readdirSync('/proc')
    .filter(name => /^\d+$/.test(name))
    .flatMap(pid => tolerate(GONE_OR_FOREIGN, () => readProcess(pid)) ?? []);
}

function readProcess(pid: string): ProcessEntry | undefined {
  const stat = readFileSync(`/proc/${pid}/stat`, 'latin1');
  const [state, parent, group] = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  if (state === 'Z') return undefined;
  const text = ['cmdline', 'environ']
    .map(name => tolerate(GONE_OR_FOREIGN, () => readFileSync(`/proc/${pid}/${name}`, 'latin1')))
    .join('\0');
  return { pid: Number(pid), parent: Number(parent), group: Number(group), text };
}

function listWithPs(): ProcessEntry[] {
  const table = execFileSync('/bin/ps', ['-axEww', '-o', 'pid=,ppid=,pgid=,command='], {
    encoding: 'latin1',
    env: {},
    maxBuffer: Infinity,
  });
  return [...table.matchAll(/^\s*(\d+)\s+(\d+)\s+(\d+)\s(.*)$/gm)]
    .map(([, pid, parent, group, text = '']) => ({
      pid: Number(pid),
      parent: Number(parent),
      group: Number(group),
      text,
    }))
    .filter(entry => !entry.text.startsWith('/bin/ps '));
}
