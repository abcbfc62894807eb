// The scripted model's part. It reads its place from each request, so any number of chats can share it.
import { call, type ModelRequest, type Reply } from '@ai-sdk/test-kit';
import { z } from 'zod';
import { SUGGESTIONS } from '../shared/suggestions.ts';

/** Gives the next reply from the tool results since the prompt. */
type Scene = (results: string[]) => Reply | undefined;

export const EXPLANATION = [
  'A turn belongs to a daemon in the sandbox, and not to the request that started it.',
  'The daemon numbers every event and writes it to a journal before anyone reads it.',
  'A request only follows that journal, through the stdin and stdout of a small relay.',
  'A request may end at any moment, since the journal has all that it has seen.',
  'The next request may land on another server, which starts a relay of its own.',
  'It reads the same events from the journal, so no word is lost and none comes twice.',
  'Reload this page while I write and see for yourself, or press **Stop** to end the turn.',
  'That is the whole trick.',
].join('\n\n');

const SOAK_ROUNDS = 4;

const fix: Scene = results =>
  [
    {
      reasoning: 'The total is probably wrong. I should read the code before I change it.',
      toolCalls: [call('read', { filePath: 'cart.js' })],
    },
    {
      content: '`total` adds each price once and ignores the quantity.',
      toolCalls: [
        call('edit', {
          filePath: 'cart.js',
          oldString: 'sum += item.price;',
          newString: 'sum += item.price * item.quantity;',
        }),
      ],
    },
    { toolCalls: [call('bash', { command: 'node --test --test-reporter=spec' })] },
    results[2]?.includes('pass 1')
      ? { toolCalls: [call('bash', { command: 'git commit -am "Count every unit"' })] }
      : 'I have not seen the test pass.',
    'The test passes: `total` now counts every unit.\n\n| Units | Before | Now |\n| --- | --- | --- |\n| 3 at 4 | 4 | 12 |\n\n' +
      `- [x] Fix \`total\`\n- [x] Run the test\n- [${results[3]?.includes('1 file changed') ? 'x' : ' '}] Commit`,
  ][results.length];

const ask: Scene = ([answer]) => {
  if (answer !== undefined) return `Noted. This is what reached me:\n\n> ${answer}`;
  const options = [
    { label: 'Euro', description: 'Two decimal places' },
    { label: 'Yen', description: 'Whole numbers only' },
  ];
  const question = { header: 'Currency', question: 'Which currency should the shop use?', options };
  return { toolCalls: [call('question', { questions: [question] })] };
};

const explain: Scene = () => ({ content: EXPLANATION, chunkSize: 5, delayMs: 90 });

const soak: Scene = ({ length: done }) => {
  if (done > SOAK_ROUNDS) return 'The test fails in every round, so the bug is real and not flaky.';
  if (done === SOAK_ROUNDS) return { toolCalls: [call('bash', { command: 'cat soak.log' })] };
  const command = `sleep 3; node --test >/dev/null; echo "round ${done + 1}: exit $?" | tee -a soak.log`;
  return {
    content: `Round ${done + 1} of ${SOAK_ROUNDS}.`,
    toolCalls: [call('bash', { command })],
    // This scene is there to be killed in, and the model dies with its server. A response that broke off
    // just after its call would abort that round.
    delayMs: 0,
  };
};

const SCENES: [string, Scene][] = [
  [SUGGESTIONS.fix, fix],
  ['Fix the failing test', fix],
  [SUGGESTIONS.ask, ask],
  [SUGGESTIONS.explain, explain],
  [SUGGESTIONS.soak, soak],
];

const UNSCRIPTED =
  'I am a scripted model and know only the suggested prompts. For a real one, set ' +
  '`ANTHROPIC_API_KEY`, `OPENAI_API_KEY` or `AI_GATEWAY_API_KEY` and start the app again.';

const blockSchema = z.object({
  type: z.string(),
  text: z.string().optional(),
  content: z.unknown().optional(),
  id: z.string().optional(),
  input: z.looseObject({}).optional(),
  tool_use_id: z.string().optional(),
});
const requestSchema = z.object({
  messages: z.array(z.object({ role: z.string(), content: z.array(blockSchema) })),
});

/** How the adapter's message begins when it drives a turn on in a sandbox that was stopped. */
const RESTART_NOTE = 'The environment was restarted';

/** Answers a request in Anthropic's format. */
export function replyTo(request: ModelRequest): Reply {
  const { prompt, results } = readPlace(request);
  const scene = SCENES.find(([known]) =>
    prompt?.toLowerCase().startsWith(known.toLowerCase()),
  )?.[1];
  const reply = scene?.(results) ?? UNSCRIPTED;
  // About what a real model would count, so that the context and the cost look as they would.
  const usage = { input_tokens: Math.round(request.text.length / 4), output_tokens: 50 };
  return {
    chunkSize: 8,
    delayMs: 20,
    usage,
    ...(typeof reply === 'string' ? { content: reply } : reply),
  };
}

function readPlace(request: ModelRequest): { prompt: string | undefined; results: string[] } {
  let prompt: string | undefined;
  let results: string[] = [];
  const { messages } = requestSchema.parse(JSON.parse(request.text));
  // When a response breaks off in a call and is tried again, the half call stays, with no input.
  const halfCalls = messages
    .flatMap(({ content }) => content)
    .flatMap(({ id, input }) => (input && Object.keys(input).length === 0 ? [id] : []));
  for (const { role, content } of messages) {
    if (role !== 'user') continue;
    for (const block of content)
      if (block.type === 'tool_result' && !halfCalls.includes(block.tool_use_id))
        results.push(String(block.content));
    const texts = content.flatMap(({ text }) => text ?? []);
    // When a reply was cut off before it was stored, its prompt and the note are one message.
    const noteAt = texts.findIndex(text => text.startsWith(RESTART_NOTE));
    const given = (noteAt === -1 ? texts : texts.slice(0, noteAt)).at(-1);
    if (given !== undefined) [prompt, results] = [given, []];
    const outcome = noteAt === -1 ? undefined : texts.slice(noteAt).at(-1);
    if (outcome === undefined || outcome.startsWith(RESTART_NOTE)) continue;
    // The note ends with what became of the last call. One that the restart cut off is made again.
    results.pop();
    if (!outcome.includes('restart')) results.push(outcome);
  }
  return { prompt, results };
}
