// Responses in each provider's own format. The first has signed reasoning and a call that reads
// `dot.png`, and any later one has the text "Done.".
import { crc32 } from 'node:zlib';

const INPUT = { filePath: 'dot.png' };
const ARGUMENTS = JSON.stringify(INPUT);
const sse = events => events.map(event => `data: ${JSON.stringify(event)}\n\n`).join('');

/** One message of AWS's binary event stream. */
export function awsEvent(type, payload) {
  const number = (value, size = 4) =>
    Buffer.from(value.toString(16).padStart(2 * size, '0'), 'hex');
  const header = (name, value) => [
    number(name.length, 1),
    Buffer.from(name),
    number(7, 1),
    number(value.length, 2),
    Buffer.from(value),
  ];
  const headers = Buffer.concat([
    ...header(':event-type', type),
    ...header(':message-type', 'event'),
  ]);
  const body = Buffer.from(JSON.stringify(payload));
  const withSum = bytes => Buffer.concat([bytes, number(crc32(bytes))]);
  const prelude = withSum(
    Buffer.concat([number(16 + headers.length + body.length), number(headers.length)]),
  );
  return withSum(Buffer.concat([prelude, headers, body]));
}

function anthropicEvents(isFirst) {
  const block = (index, content_block, ...deltas) => [
    { type: 'content_block_start', index, content_block },
    ...deltas.map(delta => ({ type: 'content_block_delta', index, delta })),
    { type: 'content_block_stop', index },
  ];
  const usage = { input_tokens: 10, output_tokens: 5 };
  const thinking = block(
    0,
    { type: 'thinking', thinking: '' },
    { type: 'thinking_delta', thinking: 'THOUGHT' },
    { type: 'signature_delta', signature: 'SIGNED' },
  );
  const call = block(
    1,
    { type: 'tool_use', id: 'call_1', name: 'read', input: {} },
    { type: 'input_json_delta', partial_json: ARGUMENTS },
  );
  const text = block(0, { type: 'text', text: '' }, { type: 'text_delta', text: 'Done.' });
  return [
    { type: 'message_start', message: { id: 'msg', role: 'assistant', usage } },
    ...(isFirst ? [...thinking, ...call] : text),
    { type: 'message_delta', delta: { stop_reason: isFirst ? 'tool_use' : 'end_turn' }, usage },
    { type: 'message_stop' },
  ];
}

function responses(isFirst) {
  const item = (output_index, whole, ...between) => [
    { type: 'response.output_item.added', output_index, item: whole },
    ...between.map(event => ({
      item_id: whole.id,
      output_index,
      summary_index: 0,
      content_index: 0,
      ...event,
    })),
    { type: 'response.output_item.done', output_index, item: whole },
  ];
  const part = { type: 'summary_text', text: 'THOUGHT' };
  const status = 'completed';
  const reasoning = item(
    0,
    { type: 'reasoning', id: 'rs_1', encrypted_content: 'SIGNED', summary: [part], status },
    { type: 'response.reasoning_summary_part.added', part },
    { type: 'response.reasoning_summary_text.delta', delta: 'THOUGHT' },
    { type: 'response.reasoning_summary_part.done', part },
  );
  const call = item(1, {
    type: 'function_call',
    id: 'fc_1',
    call_id: 'call_1',
    name: 'read',
    arguments: ARGUMENTS,
    status,
  });
  const text = item(
    0,
    { type: 'message', id: 'msg_1', role: 'assistant', content: [], status },
    { type: 'response.output_text.delta', delta: 'Done.' },
  );
  const usage = { input_tokens: 10, output_tokens: 5, total_tokens: 15 };
  const response = {
    id: 'resp',
    object: 'response',
    created_at: 1,
    model: 'm',
    output: [],
    status,
    usage,
  };
  return sse([
    { type: 'response.created', response },
    ...(isFirst ? [...reasoning, ...call] : text),
    { type: 'response.completed', response },
  ]);
}

function chat(isFirst) {
  const call = {
    index: 0,
    id: 'call_1',
    type: 'function',
    function: { name: 'read', arguments: ARGUMENTS },
  };
  const deltas = isFirst
    ? [{ reasoning_content: 'THOUGHT' }, { tool_calls: [call] }]
    : [{ content: 'Done.' }];
  return sse([
    ...deltas.map(delta => ({ choices: [{ index: 0, delta }] })),
    {
      choices: [{ index: 0, delta: {}, finish_reason: isFirst ? 'tool_calls' : 'stop' }],
      usage: { prompt_tokens: 10, completion_tokens: 5, total_tokens: 15 },
    },
  ]);
}

function gemini(isFirst) {
  const call = {
    functionCall: { id: 'call_1', name: 'read', args: INPUT },
    thoughtSignature: 'SIGNED',
  };
  const parts = isFirst ? [{ text: 'THOUGHT', thought: true }, call] : [{ text: 'Done.' }];
  const usageMetadata = { promptTokenCount: 10, candidatesTokenCount: 5 };
  return sse([
    { candidates: [{ content: { role: 'model', parts }, finishReason: 'STOP' }], usageMetadata },
  ]);
}

function converse(isFirst) {
  const block = (contentBlockIndex, start, ...deltas) => [
    ...(start ? [['contentBlockStart', { contentBlockIndex, start }]] : []),
    ...deltas.map(delta => ['contentBlockDelta', { contentBlockIndex, delta }]),
    ['contentBlockStop', { contentBlockIndex }],
  ];
  const thinking = block(
    0,
    undefined,
    { reasoningContent: { text: 'THOUGHT' } },
    { reasoningContent: { signature: 'SIGNED' } },
  );
  const call = block(
    1,
    { toolUse: { toolUseId: 'call_1', name: 'read' } },
    { toolUse: { input: ARGUMENTS } },
  );
  const events = [
    ...(isFirst ? [...thinking, ...call] : block(0, undefined, { text: 'Done.' })),
    ['messageStop', { stopReason: isFirst ? 'tool_use' : 'end_turn' }],
    ['metadata', { usage: { inputTokens: 10, outputTokens: 5, totalTokens: 15 } }],
  ];
  return Buffer.concat(events.map(event => awsEvent(...event)));
}

function bedrockMessages(isFirst) {
  const chunks = anthropicEvents(isFirst).map(event => ({ bytes: btoa(JSON.stringify(event)) }));
  return Buffer.concat(chunks.map(chunk => awsEvent('chunk', chunk)));
}

const FORMATS = [
  [/\/messages$|:streamRawPredict$/, isFirst => sse(anthropicEvents(isFirst))],
  [/\/responses$/, responses],
  [/\/chat\/completions$/, chat],
  [/:streamGenerateContent/, gemini],
  [/\/converse-stream$/, converse],
  [/\/invoke-with-response-stream$/, bedrockMessages],
];

/** A reply for the scripted model, in the format of the API that the request has called. */
export const readsThenAnswers = ({ path, text }) => {
  const body = FORMATS.find(([pattern]) => pattern.test(path))[1](!text.includes('dot.png'));
  const contentType =
    typeof body === 'string' ? 'text/event-stream' : 'application/vnd.amazon.eventstream';
  return { page: { contentType, body } };
};
