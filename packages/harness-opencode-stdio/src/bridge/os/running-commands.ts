import { setTimeout as sleep } from 'node:timers/promises';
import { findWatchedGroups, listProcesses } from './process-sweep.ts';
import { tolerate } from './system-error.ts';

const POLL_MS = 25;
/** A process that is stuck in the kernel outlasts even SIGKILL. */
const KILL_PATIENCE_MS = 2000;

export interface RunningCommands {
  /** Resolves when all their processes are dead. It kills those that are left after `patienceMs`. */
  ended: (patienceMs: number) => Promise<void>;
}

/**
 * Each command's shell leads a process group. A group whose shell has ended is what an earlier command
 * left in the background, such as a server, and is not waited for.
 */
export function noteRunningCommands(owner: string): RunningCommands {
  const groups = new Set<number>();
  const countProcesses = (): number => {
    const processes = listProcesses();
    const watched = findWatchedGroups(processes, owner);
    for (const { pid, group } of processes)
      if (pid === group && watched.has(group)) groups.add(group);
    return processes.filter(({ group }) => groups.has(group)).length;
  };
  countProcesses();
  return {
    async ended(patienceMs) {
      const killAt = performance.now() + patienceMs;
      while (countProcesses() > 0 && performance.now() < killAt + KILL_PATIENCE_MS) {
        for (const group of performance.now() < killAt ? [] : groups)
          tolerate(['ESRCH', 'EPERM'], () => process.kill(-group, 'SIGKILL'));
        await sleep(POLL_MS);
      }
    },
  };
}

export function hasCommandProcesses(owner: string): boolean {
  const processes = listProcesses();
  const watched = findWatchedGroups(processes, owner);
  return processes.some(({ group }) => watched.has(group));
}
