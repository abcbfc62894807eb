import { readFileSync } from 'node:fs';
import { findProcesses, type ProcessInfo } from '@ai-sdk/test-kit';

export interface Usage {
  role: ProcessInfo['role'];
  rssMb: number;
  /** RSS with each shared page divided among the processes that map it. */
  pssMb: number;
  peakRssMb: number;
  cpuMs: number;
}

/** `USER_HZ` is 100 on every architecture that OpenCode runs on. */
const MS_PER_TICK = 10;

/** What each process of a sandbox uses, from Linux's `/proc`. */
export function readUsage(run: string): Usage[] {
  return findProcesses(run).map(({ pid, role }) => ({ role, ...readProcessUsage(pid) }));
}

export function readProcessUsage(pid: number): Omit<Usage, 'role'> {
  const read = (file: string): string => readFileSync(`/proc/${pid}/${file}`, 'utf8');
  const memory = read('smaps_rollup') + read('status');
  const megabytes = (field: string): number =>
    (Number(new RegExp(`^${field}:\\s+(\\d+) kB`, 'm').exec(memory)?.[1]) * 1024) / 1e6;
  const afterName = read('stat').replace(/^.*\) /, '');
  const [userTicks, systemTicks] = afterName.split(' ').slice(11, 13);
  return {
    rssMb: megabytes('Rss'),
    pssMb: megabytes('Pss'),
    peakRssMb: megabytes('VmHWM'),
    cpuMs: (Number(userTicks) + Number(systemTicks)) * MS_PER_TICK,
  };
}
