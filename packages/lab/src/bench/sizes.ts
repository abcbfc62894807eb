// What large text and a chatty command cost. Each load has a session of its own.
import { execFileSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { call } from '@ai-sdk/test-kit';
import { median } from 'd3-array';
import {
  cacheBootstrap,
  openAdapter,
  type AdapterConversation,
  type AdapterOptions,
} from './adapter.ts';
import { using, type Lab } from './contestant.ts';
import { format, printTable } from './report.ts';
import { repeat, time, timeHostTool, timeReply, WORD } from './turns.ts';
import { readUsage, type Usage } from './usage.ts';

const SETTLE_MS = 6000;
const LINE = 'a line of output from a test run that has much to say';

export function inSession<Result>(
  lab: Lab,
  use: (conversation: AdapterConversation) => Promise<Result>,
  options?: Partial<AdapterOptions>,
): Promise<Result> {
  return using(openAdapter(lab, { uplink: 'stdin', ...options }), async conversation => {
    await repeat(3, () => timeReply(lab, conversation));
    return use(conversation);
  });
}

async function compareScripts(lab: Lab, megabytes: number): Promise<string[]> {
  const timeOf = async (word: string): Promise<number> =>
    median(
      await repeat(3, () =>
        inSession(lab, conversation =>
          time(() => timeHostTool(lab, conversation, megabytes * 1e6, word)),
        ),
      ),
    ) ?? NaN;
  const [korean, ascii] = [await timeOf('작업 '), await timeOf('worker ')];
  return [
    `A ${megabytes} MB result of Korean words, to ASCII`,
    `${(korean / ascii).toFixed(2)}x`,
    `${format(korean)} ms to ${format(ascii)} ms`,
  ];
}

function measureMemory(lab: Lab, megabytes: number): Promise<string[]> {
  return inSession(lab, async conversation => {
    const read = (field: keyof Omit<Usage, 'role'>): number =>
      readUsage(conversation.run).find(({ role }) => role === 'daemon')?.[field] ?? NaN;
    const before = read('rssMb');
    await timeHostTool(lab, conversation, megabytes * 1e6);
    const growth = read('peakRssMb') - before;
    await sleep(SETTLE_MS);
    return [
      `Growth of the daemon's peak memory, to a ${megabytes} MB result`,
      `${format(growth / megabytes)}x`,
      `${format(read('rssMb') - before)} MB still held after ${SETTLE_MS / 1000} s`,
    ];
  });
}

function measureDisk(lab: Lab, lines: number, pauseMs: number): Promise<string[]> {
  return inSession(lab, async conversation => {
    async function sizeWhenStopped(): Promise<number> {
      const resume = await conversation.stop();
      const bytes = parseInt(
        execFileSync('du', ['-sb', conversation.stateDir], { encoding: 'utf8' }),
      );
      await resume();
      return bytes;
    }
    const before = await sizeWhenStopped();
    const command = `for n in $(seq ${lines}); do echo ${LINE}; sleep ${pauseMs / 1000}; done`;
    await lab.model.load({ toolCalls: [call('bash', { command })] }, WORD);
    await conversation.ask(WORD);
    const growth = (await sizeWhenStopped()) - before;
    return [
      `Growth of the state directory, to ${format(lines)} lines ${pauseMs} ms apart`,
      `${format(growth / lines / (LINE.length + 1))}x`,
      `${format(growth / 1000)} kB`,
    ];
  });
}

export async function measureSizes(lab: Lab): Promise<void> {
  await cacheBootstrap(lab, { uplink: 'stdin' });
  printTable('Sizes', [
    ['Measure', 'Figure', 'Detail'],
    await compareScripts(lab, 2),
    await compareScripts(lab, 20),
    await measureMemory(lab, 12),
    await measureMemory(lab, 50),
    await measureMemory(lab, 120),
    await measureDisk(lab, 1500, 10),
    await measureDisk(lab, 15_000, 1),
  ]);
}
