import { expect, it } from 'vitest';
import { awsEvent } from '../../e2e/provider-streams.ts';
import { observeResponses } from './response-observer.ts';

/** Sends `bytes` through the observer three at a time, so that every event is split. */
async function observe(bytes, contentType, options) {
  const chunks = Array.from({ length: Math.ceil(bytes.length / 3) }, (_, at) =>
    bytes.subarray(at * 3, at * 3 + 3),
  );
  const respond = async () =>
    new Response(ReadableStream.from(chunks), { headers: { 'content-type': contentType } });
  let report;
  const fetch = observeResponses(respond, { onResponse: given => (report = given), ...options });
  const response = await fetch('http://model.invalid/chat/completions', {
    headers: { 'x-session-affinity': 'ses' },
  });
  const passedOn = Buffer.from(await response.arrayBuffer());
  return { ...report, passedOn };
}
const observeEvent = event =>
  observe(Buffer.from(`data: ${JSON.stringify(event)}\n\n`), 'text/event-stream');

it("counts the tokens in Bedrock's binary stream, and passes it on as it is", async () => {
  const usage = {
    inputTokens: 100,
    outputTokens: 70,
    cacheReadInputTokens: 5,
    cacheWriteInputTokens: 3,
  };
  const bytes = Buffer.concat([
    awsEvent('messageStop', { stopReason: 'tool_use' }),
    awsEvent('metadata', { usage }),
  ]);
  const { tokens, passedOn } = await observe(bytes, 'application/vnd.amazon.eventstream');
  expect(tokens).toEqual({ input: 100, output: 70, reasoning: 0, cacheRead: 5, cacheWrite: 3 });
  expect(passedOn).toEqual(bytes);
});

it.each([
  ['within', 50, 60, 20],
  ['beside', 50, 90, 50],
  ['beside', 4, 44, 4],
])(
  'counts reasoning that a server reports %s %i completion tokens',
  async (_where, completion_tokens, total_tokens, output) => {
    const completion_tokens_details = { reasoning_tokens: 30 };
    const usage = { prompt_tokens: 10, completion_tokens, total_tokens, completion_tokens_details };
    expect((await observeEvent({ usage })).tokens).toMatchObject({
      input: 10,
      output,
      reasoning: 30,
    });
  },
);

const details = { type: 'refusal', explanation: 'Not this.' };
it.each([
  { type: 'message_delta', delta: { stop_reason: 'refusal', stop_details: details } },
  { stopReason: 'refusal', additionalModelResponseFields: { delta: { stop_details: details } } },
  { type: 'finish', providerMetadata: { anthropic: { stopDetails: details } } },
])("reports the provider's explanation of the refusal in %j", async event => {
  expect((await observeEvent(event)).refusal).toBe('Not this.');
});

it.each([
  ['a reason', JSON.stringify({ choices: [{ delta: {}, finish_reason: 'tool_calls' }] })],
  ['no reason', '[DONE]'],
])(
  'joins the pieces of tool calls for a package that needs that, when the stream ends with %s',
  async (_end, last) => {
    const piece = (index, id, name, text) => ({ index, id, function: { name, arguments: text } });
    const pieces = [
      piece(0, 'a', 'read', ''),
      piece(1, 'b', 'bash', '{}'),
      piece(0, undefined, '', '{"x":'),
      piece(0, 'a', '', '1}'),
    ];
    const events = pieces.map(call =>
      JSON.stringify({ choices: [{ delta: { tool_calls: [call] } }] }),
    );
    const bytes = Buffer.from([...events, last].map(data => `data: ${data}\n\n`).join(''));

    const { passedOn } = await observe(bytes, 'text/event-stream', { needsWholeCalls: true });

    const calls = [...String(passedOn).matchAll(/^data: (\{.*)$/gm)].flatMap(
      ([, data]) => JSON.parse(data).choices[0].delta.tool_calls ?? [],
    );
    expect(calls).toEqual([piece(0, 'a', 'read', '{"x":1}'), piece(1, 'b', 'bash', '{}')]);
  },
);

it.each([
  ['left out of', 90, {}, 80],
  ['included in', 60, {}, 50],
  ['left out of', 90, { addsReasoningTokens: true }, 50],
])(
  'gives OpenCode all output tokens when reasoning is %s them: a total of %i, with %j',
  async (_how, total_tokens, quirks, expected) => {
    const completion_tokens_details = { reasoning_tokens: 30 };
    const usage = {
      prompt_tokens: 10,
      completion_tokens: 50,
      total_tokens,
      completion_tokens_details,
    };
    const { passedOn } = await observe(
      Buffer.from(`data: ${JSON.stringify({ usage })}\n\n`),
      'text/event-stream',
      quirks,
    );
    expect(String(passedOn)).toContain(`"completion_tokens":${expected},`);
  },
);
