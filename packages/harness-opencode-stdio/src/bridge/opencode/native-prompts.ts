// Answers the prompts that OpenCode raises itself, each of which would hang the turn otherwise.
import type { Event, OpencodeClient } from '@opencode-ai/sdk/v2/client';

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

/** The gate has weighed both of these already, with links followed and across steps. */
const SETTLED_BY_GATE = ['external_directory', 'doom_loop'];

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
  const message = SETTLED_BY_GATE.includes(properties.permission)
    ? undefined
    : await answerer.answerPermission(source, properties.permission);
  const reply = message === undefined ? 'once' : 'reject';
  await client.permission.reply({ requestID, reply, message });
}
