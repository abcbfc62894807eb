import type { ProviderConfig } from '@opencode-ai/sdk/v2/client';
import { OWN_MODELS, type Script } from '../opencode/own-model.ts';

interface ChatMessage {
  role: string;
  content: string | { text: string }[];
}

/** A provider that is answered in this process. Its model makes the one tool call that the prompt spells out. */
export function ownProvider(): ProviderConfig {
  return {
    npm: '@ai-sdk/openai-compatible',
    options: { baseURL: 'http://opencode-stdio.invalid', fetch: answer },
    models: Object.fromEntries(Object.values(OWN_MODELS).map(id => [id, {}])),
  };
}

function answer(_url: unknown, init: { body: string }): Promise<Response> {
  const { messages } = JSON.parse(init.body) as { messages: ChatMessage[] };
  const hasCalled = messages.some(({ role }) => role === 'tool');
  const choice = hasCalled
    ? { delta: { content: 'Done.' }, finish_reason: 'stop' }
    : { delta: { tool_calls: [scriptedCall(messages)] }, finish_reason: 'tool_calls' };
  const body = `data: ${JSON.stringify({ choices: [choice] })}\n\ndata: [DONE]\n\n`;
  return Promise.resolve(new Response(body, { headers: { 'content-type': 'text/event-stream' } }));
}

function scriptedCall(messages: ChatMessage[]): object {
  const { content = '' } = messages.find(({ role }) => role === 'user') ?? {};
  // In plan mode OpenCode adds a reminder as a second part.
  const text = typeof content === 'string' ? content : (content[0]?.text ?? '');
  const { tool, input } = JSON.parse(text) as Script;
  return { index: 0, id: 'call_own', function: { name: tool, arguments: JSON.stringify(input) } };
}
