// Answers the prompts that OpenCode raises itself, each of which would hang the turn otherwise.
import type { Event, OpencodeClient } from '@opencode-ai/sdk/v2/client';
import { isAskedByConfig } from './config/configured-asks.ts';

/** The call that a prompt is about. */
export interface PromptSource {
  openCodeSessionId: string;
  callId: string | undefined;
}

export interface PromptAnswerer {
  /** The labels chosen for each question of the call, or `undefined` to reject them. */
  answerQuestions(source: PromptSource): string[][] | undefined;
  /** Gives the reason if the call may not go on. */
  answerPermission(source: PromptSource, permission: string): Promise<string | undefined>;
}

/** An abort can remove a prompt before its reply arrives, so the reply's status is not checked. */
export async function answerNativePrompt(
  { type, properties }: Event,
  client: OpencodeClient,
  answerer: PromptAnswerer,
): Promise<void> {
  if (type !== 'question.asked' && type !== 'permission.asked') return;
  const { id: requestID, sessionID: openCodeSessionId, tool } = properties;
  const source = { openCodeSessionId, callId: tool?.callID };
  if (type === 'question.asked') {
    const answers = answerer.answerQuestions(source);
    if (answers) await client.question.reply({ requestID, answers });
    else await client.question.reject({ requestID });
    return;
  }
  // If the config cannot be read, asking is the safe side, and the prompt must get its answer.
  const isAsked = await isAskedByConfig(properties, client).catch(() => true);
  const message = isAsked
    ? await answerer.answerPermission(source, properties.permission)
    : undefined;
  const reply = message === undefined ? 'once' : 'reject';
  await client.permission.reply({ requestID, reply, message });
}
