// A scripted AI SDK model, for `languageModel`.
import { MockLanguageModelV3, MockLanguageModelV4 } from 'ai/test';

export const say = (text, kind = 'text', providerMetadata) => [
  { type: `${kind}-start`, id: kind },
  { type: `${kind}-delta`, id: kind, delta: text },
  { type: `${kind}-end`, id: kind, providerMetadata },
];

/** Writes the input three characters at a time, and uses one id for every call, as some providers do. */
export function use(toolName, value) {
  const input = JSON.stringify(value);
  return [
    { type: 'tool-input-start', id: 'call_0', toolName },
    ...input.match(/.{1,3}/gs).map(delta => ({ type: 'tool-input-delta', id: 'call_0', delta })),
    { type: 'tool-input-end', id: 'call_0' },
    { type: 'tool-call', toolCallId: 'call_0', toolName, input },
  ];
}

/** Each reply is a text, an error to throw, or a list of parts and of promises to wait for. */
export function createMockModel(replies, { spec = 'v4', ...identity } = {}) {
  const Mock = spec === 'v4' ? MockLanguageModelV4 : MockLanguageModelV3;
  async function* play(parts) {
    for (const part of parts) {
      if (part instanceof Promise) await part;
      else yield part;
    }
    const unified = parts.some(part => part.type === 'tool-call') ? 'tool-calls' : 'stop';
    const usage = { inputTokens: { total: 1000, noCache: 1000 }, outputTokens: { total: 100 } };
    yield { type: 'finish', finishReason: { unified, raw: unified }, usage };
  }
  return new Mock({
    ...identity,
    doStream() {
      const reply = replies.shift() ?? new Error('The script has no reply left.');
      if (reply instanceof Error) return Promise.reject(reply);
      const parts = typeof reply === 'string' ? say(reply) : reply.flat();
      return Promise.resolve({ stream: ReadableStream.from(play(parts)) });
    },
  });
}
