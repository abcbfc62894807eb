// Replies for the scripted model. They name tools and arguments as OpenCode does.
import { call, type Reply, type ScriptedModel } from '@ai-sdk/test-kit';

export type Replies = Parameters<ScriptedModel['script']>;

export const SCRIPTED_MODEL_ID = 'anthropic/claude-sonnet-4-5';

export function useTool(name: string, input: unknown): Reply {
  return { toolCalls: [call(name, input)] };
}

/** Replies only if the request holds `evidence`, so a script fails when that never reached the model. */
export function onSeeing(evidence: string, reply: Reply): Replies[number] {
  const message = `The scripted model expected to be sent: ${evidence}`;
  return ({ text }) => (text.includes(evidence) ? reply : { failure: { status: 400, message } });
}
