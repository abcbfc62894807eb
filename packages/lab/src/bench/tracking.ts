// What `trackChanges` costs in time and in the daemon's memory.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { call } from '@ai-sdk/test-kit';
import { median, range } from 'd3-array';
import { cacheBootstrap, type AdapterConversation } from './adapter.ts';
import type { Lab } from './contestant.ts';
import { format, printTable } from './report.ts';
import { inSession } from './sizes.ts';
import { time, timeReply, WORD } from './turns.ts';
import { readUsage, type Usage } from './usage.ts';

const FILES_PER_FOLDER = 50;
const COMMANDS_PER_TURN = 5;
const TURNS_PER_ROUND = 4;

const daemonOf = ({ run }: AdapterConversation): Usage | undefined =>
  readUsage(run).find(({ role }) => role === 'daemon');

const repositoryOf = (files: number): string =>
  `git init -q && for d in $(seq ${files / FILES_PER_FOLDER}); do mkdir $d; for f in $(seq ${FILES_PER_FOLDER}); do echo $d $f > $d/$f; done; done
  git add . && git -c user.name=Bench -c user.email=bench@example.com -c gc.auto=0 commit -qm Files`;

/** A turn that runs each command in a step of its own. */
async function timeCommands(
  { model }: Lab,
  conversation: AdapterConversation,
  commands: string[],
): Promise<number> {
  await model.load(...commands.map(command => ({ toolCalls: [call('bash', { command })] })), WORD);
  return time(() => conversation.ask(WORD));
}

/** The two sessions take turns, so that a change in the machine's load meets both alike. */
async function compare(
  sessions: AdapterConversation[],
  { turns, parts }: { turns: number; parts: number },
  timeTurn: (conversation: AdapterConversation) => Promise<number>,
): Promise<string[]> {
  for (const conversation of sessions) await timeTurn(conversation);
  const runs = sessions.map(conversation => ({
    conversation,
    startCpuMs: daemonOf(conversation)?.cpuMs ?? NaN,
    samples: [] as number[],
  }));
  for (let turn = 0; turn < turns; turn++)
    for (const { conversation, samples } of runs) samples.push(await timeTurn(conversation));
  const [on = NaN, off = NaN] = runs.map(({ samples }) => (median(samples) ?? NaN) / parts);
  const [cpuOn = NaN, cpuOff = NaN] = runs.map(
    ({ conversation, startCpuMs }) =>
      ((daemonOf(conversation)?.cpuMs ?? NaN) - startCpuMs) / turns / parts,
  );
  return [
    `${format(on - off)} ms`,
    `${format(on)} ms to ${format(off)} ms, and ${format(cpuOn - cpuOff)} ms more of the daemon's CPU`,
  ];
}

function measureTime(lab: Lab, files: number, turns: number): Promise<string[][]> {
  const prepare = repositoryOf(files);
  const commands = range(COMMANDS_PER_TURN).map(at => `echo more >> 1/${at + 1}`);
  const size = `with ${format(files)} files`;
  const measure = async (
    on: AdapterConversation,
    off: AdapterConversation,
  ): Promise<string[][]> => [
    [
      `Added to a turn that runs no tool, ${size}`,
      ...(await compare([on, off], { turns, parts: 1 }, it => timeReply(lab, it))),
    ],
    [
      `Added to each command, ${size}`,
      ...(await compare([on, off], { turns, parts: commands.length }, it =>
        timeCommands(lab, it, commands),
      )),
    ],
    [
      `Snapshots taken when it is off, ${size}`,
      existsSync(join(off.stateDir, 'changes.git')) ? 'Some' : 'None',
      '',
    ],
  ];
  return inSession(lab, on => inSession(lab, off => measure(on, off), { prepare }), {
    prepare,
    trackChanges: true,
  });
}

function measureMemory(lab: Lab, what: string, command: string): Promise<string[]> {
  const measure = async (conversation: AdapterConversation): Promise<string[]> => {
    await timeCommands(lab, conversation, [command]);
    const { files, patchRefusal } = await conversation.readChanges();
    assert.equal(files.length, 1);
    if (patchRefusal === undefined) await conversation.exportSession();
    await conversation.undo();
    return [
      `The daemon's peak memory, to record, read and rewind ${what}`,
      `${format(daemonOf(conversation)?.peakRssMb)} MB`,
      patchRefusal === undefined ? 'With its patch and an export' : 'The patch is refused',
    ];
  };
  return inSession(lab, measure, { trackChanges: true });
}

export async function measureTracking(lab: Lab, rounds: number): Promise<void> {
  await cacheBootstrap(lab, { uplink: 'stdin' });
  const text = "yes '한 line of text, of which a patch holds many'";
  printTable('Tracking changes', [
    ['Measure', 'Figure', 'Detail'],
    ...(await measureTime(lab, 5000, rounds * TURNS_PER_ROUND)),
    await measureMemory(lab, '16 MB of text', `${text} | head -n 345000 > big`),
    await measureMemory(lab, 'a 150 MB file', 'head -c 150000000 /dev/urandom > big'),
    await measureMemory(lab, 'a 1,000 MB file', 'truncate -s 1000000000 big'),
  ]);
}

/** Apart from the rest, because making its two repositories takes longer than all of that. */
export async function measureLargeRepository(lab: Lab, rounds: number): Promise<void> {
  await cacheBootstrap(lab, { uplink: 'stdin' });
  printTable('Tracking changes in a large repository', [
    ['Measure', 'Figure', 'Detail'],
    ...(await measureTime(lab, 50_000, rounds * TURNS_PER_ROUND)),
  ]);
}
