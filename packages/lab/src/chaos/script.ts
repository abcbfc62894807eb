// What the model does in a turn. Turns take the same few plots in rotation.
import type { OpenCodeStdioRule } from '@ai-sdk/harness-opencode-stdio';
import { call, type ModelRequest, type Reply } from '@ai-sdk/test-kit';
import { shuffler } from 'd3-array';
import seedrandom from 'seedrandom';
import { createRandom } from './random.ts';

/** The first turn of each plot is undisturbed, and is what its later turns must equal. */
export const PLOTS = 3;

/** An approval request for a call that holds this word is denied. */
export const FORBIDDEN = 'forbidden';

export const RULE_REASON = 'The notes must stay.';

/** Each decides one call of a turn. The permission mode decides the rest. */
export const RULES: OpenCodeStdioRule[] = [
  { action: 'deny', tool: 'bash', match: 'rm *', reason: RULE_REASON },
  { action: 'allow', tool: 'bash', match: ['sleep *', 'ln -s *'] },
  { action: 'ask', tool: 'write', match: 'asked.*' },
];

const WORDS = [
  'alpha',
  'naïve',
  '작업',
  '🙂',
  '"quoted"',
  'back\\slash',
  'line\n',
  '{"to":"host"}',
];

type Call = [tool: string, input: object];

// Shell commands append, so that one that ran twice shows in the files.
const shell = (word: string): Call => [
  'bash',
  { command: `sleep 0.1; echo ${word} >> ${word}.log; echo ${word} done` },
];
const lookUp = (key: string, delayMs: number): Call => ['lookUp', { key, delayMs }];

export const promptOf = (turn: number): string => `Play turn ${turn}.`;

/** Takes the turn's number out of call ids, so that turns can be compared. */
export const withoutTurn = (text: string): string => text.replace(/turn\d+_/g, '');

export interface Cue {
  turn: number;
  step: number;
  /** The newest message: the prompt, or the results of the last step's calls. */
  heard: string;
}

export function readCue({ text }: ModelRequest): Cue {
  const { messages } = JSON.parse(text) as { messages: { role: string }[] };
  // The prompt of a turn that was aborted before any reply shares a message with the next prompt.
  const prompts = messages.map(message => /^.*Play turn (\d+)\./.exec(JSON.stringify(message)));
  const at = prompts.findLastIndex(Boolean);
  const step = messages.slice(at).filter(({ role }) => role === 'assistant').length;
  const heard = step === 0 ? 'the prompt' : withoutTurn(JSON.stringify(messages.at(-1)));
  return { turn: Number(prompts[at]?.[1]), step, heard };
}

export function replyTo(seed: string, { turn, step }: Cue): Reply {
  const plot = `${seed}/${turn % PLOTS}`;
  const random = createRandom(`${plot}/${step}`);
  const prose = (): string =>
    Array.from({ length: random.between(8, 24) }, (_, at) => `${random.pick(WORDS)}${at} `).join(
      '',
    );
  const calls = stepsOf(plot)[step];
  return {
    reasoning: prose(),
    content: prose(),
    toolCalls: calls?.map(([tool, input], at) => call(tool, input, `turn${turn}_${step}_${at}`)),
    chunkSize: 12,
    delayMs: 8,
  };
}

function stepsOf(plot: string): Call[][] {
  const filePath = 'notes.txt';
  return [
    [['write', { filePath, content: 'one\n' }], lookUp('beside a write', 40)],
    ...shuffler(seedrandom(plot))<Call[]>([
      [['edit', { filePath, oldString: 'one', newString: 'one, two' }]],
      [lookUp('slow', 200), lookUp('quick', 0), lookUp('middling', 80)],
      [shell('first'), lookUp('beside a shell', 60), shell('second')],
      [['publish', { title: 'release' }], lookUp('beside an approval', 30)],
      [
        // A second `ln` would fail, and so show in the results.
        ['bash', { command: 'sleep 0.1 && ln -s notes.txt allowed.txt' }],
        ['bash', { command: 'env rm notes.txt' }],
        ['write', { filePath: 'asked.txt', content: 'approved\n' }],
      ],
      [shell(FORBIDDEN), ['publish', { title: FORBIDDEN }]],
    ]),
  ];
}
