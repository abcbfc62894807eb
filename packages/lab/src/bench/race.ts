// Every contestant plays the same session once a round, alone on the machine.
import { setTimeout as sleep } from 'node:timers/promises';
import { sum } from 'd3-array';
import {
  cacheBootstrap,
  openAdapter,
  type AdapterConversation,
  type AdapterOptions,
} from './adapter.ts';
import { using, type Conversation, type Lab } from './contestant.ts';
import { openStock } from './stock.ts';
import { repeat, time, timeHostTool, timeReply, WORD } from './turns.ts';
import { readUsage, type Usage } from './usage.ts';

const SETUPS = {
  'default-stdin': { uplink: 'stdin', installs: true },
  'default-files': { uplink: 'files', installs: true },
  'path-stdin': { uplink: 'stdin' },
  'path-files': { uplink: 'files' },
  'host-stdin': { uplink: 'stdin', modelTransport: 'host' },
  'model-stdin': { uplink: 'stdin', hostModel: true },
} satisfies Record<string, AdapterOptions>;

export type Setup = keyof typeof SETUPS;
export type Contestant = Setup | 'stock';
export const SETUP_NAMES = Object.keys(SETUPS) as Setup[];

const WARM_UP_TURNS = 2;
const WARM_TURNS = 8;
const SHORT_REPEATS = 3;
const PREPARATION_MS = 3000;

type Measure =
  | 'cold'
  | 'prepared'
  | 'coldCpu'
  | 'warm'
  | 'rss'
  | 'pss'
  | 'deltas'
  | 'hostTool'
  | 'reattach';

export interface Lap {
  contestant: Contestant;
  samples: Partial<Record<Measure, number[]>>;
  /** After the warm turns. */
  usage: Usage[];
}

export async function race(lab: Lab, setups: Setup[], rounds: number): Promise<Lap[]> {
  for (const setup of setups) await cacheBootstrap(lab, SETUPS[setup]);
  const contestants: Contestant[] = ['stock', ...setups];
  const laps: Lap[] = [];
  for (let round = 0; round < rounds; round++) {
    // The order rotates, so that no contestant always follows the same one.
    const first = round % contestants.length;
    for (const contestant of [...contestants.slice(first), ...contestants.slice(0, first)]) {
      const lap = await runLap(lab, contestant);
      if (contestant !== 'stock') lap.samples.prepared = [await timePreparedStart(lab, contestant)];
      laps.push(lap);
    }
  }
  return laps;
}

async function timePreparedStart(lab: Lab, setup: Setup): Promise<number> {
  await lab.model.load(WORD);
  return using(openAdapter(lab, SETUPS[setup]), async conversation => {
    await sleep(PREPARATION_MS);
    const start = performance.now();
    return (await conversation.ask(WORD)) - start;
  });
}

async function runLap(lab: Lab, contestant: Contestant): Promise<Lap> {
  await lab.model.load(WORD);
  const start = performance.now();
  const opening: Promise<Conversation | AdapterConversation> =
    contestant === 'stock' ? openStock(lab) : openAdapter(lab, SETUPS[contestant]);

  return using(opening, async conversation => {
    const cold = (await conversation.ask(WORD)) - start;
    const coldCpu = sum(readUsage(conversation.run), ({ cpuMs }) => cpuMs);
    await repeat(WARM_UP_TURNS, () => timeReply(lab, conversation));
    const warm = await repeat(WARM_TURNS, () => timeReply(lab, conversation));
    const usage = readUsage(conversation.run);
    const samples = {
      cold: [cold],
      coldCpu: [coldCpu],
      warm,
      rss: [sum(usage, ({ rssMb }) => rssMb)],
      pss: [sum(usage, ({ pssMb }) => pssMb)],
      deltas: [await timeReply(lab, conversation, 10_000)],
      ...('detach' in conversation && {
        hostTool: await repeat(SHORT_REPEATS, () => timeHostTool(lab, conversation)),
        reattach: await repeat(SHORT_REPEATS, async () => time(await conversation.detach())),
      }),
    };
    return { contestant, samples, usage };
  });
}
