import type { Config } from '@opencode-ai/sdk/v2/client';
import { REHEARSAL_MODEL } from '../opencode/own-model.ts';

const usage = { input_tokens: 1, output_tokens: 1 };

const REPLY = [
  { type: 'message_start', message: { id: 'rehearsal', role: 'assistant', usage } },
  { type: 'content_block_start', index: 0, content_block: { type: 'text', text: '' } },
  { type: 'content_block_delta', index: 0, delta: { type: 'text_delta', text: 'Ready.' } },
  { type: 'content_block_stop', index: 0 },
  { type: 'message_delta', delta: { stop_reason: 'end_turn' }, usage },
  { type: 'message_stop' },
];

function answer(): Promise<Response> {
  const body = REPLY.map(event => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join(
    '',
  );
  return Promise.resolve(new Response(body, { headers: { 'content-type': 'text/event-stream' } }));
}

/** The hooks for the throwaway turn that warms OpenCode up. Its model is answered here, and no event reaches the daemon. */
export function rehearsalHooks(): object {
  const { providerID, modelID } = REHEARSAL_MODEL;
  return {
    config(config: Config) {
      const options = { apiKey: 'none', baseURL: 'http://opencode-stdio.invalid', fetch: answer };
      const provider = { [providerID]: { options, models: { [modelID]: {} } } };
      Object.assign(config, {
        enabled_providers: [providerID],
        provider,
        mcp: {},
        instructions: [],
        share: 'disabled',
        snapshot: false,
      });
    },
  };
}
