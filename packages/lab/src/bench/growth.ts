// The same load at one size and at ten times that size, with the cost split by process.
import { sum } from 'd3-array';
import { cacheBootstrap, openAdapter, type AdapterConversation } from './adapter.ts';
import { using, type Lab } from './contestant.ts';
import { format, printTable } from './report.ts';
import { time, timeHostTool, timeReply } from './turns.ts';
import { readUsage } from './usage.ts';

/** OpenCode reads and sends the whole history in every turn, which would be all that is measured. */
const TURNS_PER_COMPACTION = 25;

interface Load {
  unit: string;
  size: number;
  apply: (lab: Lab, conversation: AdapterConversation, size: number) => Promise<unknown>;
}

const LOADS = {
  deltas: { unit: 'deltas', size: 10_000, apply: timeReply },
  result: {
    unit: 'MB host tool result',
    size: 5,
    apply: (lab, conversation, size) => timeHostTool(lab, conversation, size * 1e6),
  },
  turns: { unit: 'turns', size: 100, apply: playTurns },
} satisfies Record<string, Load>;

type LoadName = keyof typeof LOADS;
export const LOAD_NAMES = Object.keys(LOADS) as LoadName[];

const COLUMNS = ['Time, ms', 'OpenCode CPU, ms', 'Bridge CPU, ms', 'Host CPU, ms'];

export async function measureGrowth(lab: Lab, names: LoadName[]): Promise<void> {
  await cacheBootstrap(lab, { uplink: 'stdin' });
  const rows = [['Load', ...COLUMNS, 'Bridge peak RSS, MB']];
  for (const load of names.map(name => LOADS[name])) {
    await using(openAdapter(lab, { uplink: 'stdin' }), async conversation => {
      await timeReply(lab, conversation);
      for (const size of [load.size, load.size * 10]) {
        const cost = await costOf(conversation.run, () => load.apply(lab, conversation, size));
        rows.push([`${size.toLocaleString('en-US')} ${load.unit}`, ...cost.map(format)]);
      }
    });
  }
  printTable('Growth', rows);
}

export async function playTurns(
  lab: Lab,
  conversation: AdapterConversation,
  turns: number,
): Promise<void> {
  for (let turn = 1; turn <= turns; turn++) {
    await timeReply(lab, conversation);
    if (turn % TURNS_PER_COMPACTION !== 0) continue;
    await lab.model.load('A summary.');
    await conversation.compact();
  }
}

async function costOf(run: string, action: () => Promise<unknown>): Promise<number[]> {
  const before = readMeters(run);
  const ms = await time(action);
  const after = readMeters(run);
  const cpu = (['openCodeMs', 'bridgeMs', 'hostMs'] as const).map(key => after[key] - before[key]);
  return [ms, ...cpu, after.bridgePeakMb];
}

function readMeters(
  run: string,
): Record<'openCodeMs' | 'bridgeMs' | 'hostMs' | 'bridgePeakMb', number> {
  const usage = readUsage(run);
  const bridge = usage.filter(({ role }) => role === 'relay' || role === 'daemon');
  const { user, system } = process.cpuUsage();
  return {
    openCodeMs: sum(usage, ({ role, cpuMs }) => (role === 'opencode' ? cpuMs : 0)),
    bridgeMs: sum(bridge, ({ cpuMs }) => cpuMs),
    hostMs: (user + system) / 1000,
    bridgePeakMb: sum(bridge, ({ peakRssMb }) => peakRssMb),
  };
}
