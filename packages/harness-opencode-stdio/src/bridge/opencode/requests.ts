// What a turn asks of one of OpenCode's sessions.
import type { PromptPart } from '../../protocol/turn-setup.ts';
import { messageOfError, unwrap } from './failures.ts';
import type { Prepared } from './open-session.ts';
import { OWN_MODELS, OWN_PROVIDER, type Script } from './own-model.ts';

/** Resolves when the session is idle again or, with `noReply`, as soon as the message is stored. */
export async function sendPrompt(
  { openCode, openCodeSessionId: sessionID, modelRef: model }: Prepared,
  options: {
    parts: PromptPart[];
    noReply: boolean;
    variant: string | undefined;
    outputSchema: Record<string, unknown> | undefined;
  },
): Promise<void> {
  const { parts, noReply, variant, outputSchema: schema } = options;
  const format = schema && ({ type: 'json_schema', schema } as const);
  await unwrap(
    openCode.client.session.prompt({ sessionID, model, variant, format, noReply, parts }),
    'run the prompt',
  );
}

/** Prompts a subagent's session as OpenCode's `task` tool does, and gives what that tool would. */
export async function promptSubagent(
  { openCode: { client }, openCodeSessionId: sessionID }: Prepared,
  parts: PromptPart[],
): Promise<{ output: unknown; isError: boolean }> {
  const { agent, model } = await unwrap(client.session.get({ sessionID }), 'find a subagent');
  const request = client.session.prompt({
    sessionID,
    agent,
    model: model && { providerID: model.providerID, modelID: model.id },
    variant: model?.variant === 'default' ? undefined : model?.variant,
    parts,
  });
  const reply = await unwrap(request, 'resume a subagent');
  if (reply.info.error) {
    const output = `Subagent failed (task_id: ${sessionID}): ${messageOfError(reply.info.error)}`;
    return { output, isError: true };
  }
  const text = reply.parts.findLast(part => part.type === 'text')?.text ?? '';
  const output = `<task id="${sessionID}" state="completed">\n<task_result>\n${text}\n</task_result>\n</task>`;
  return { output: { output }, isError: false };
}

/** Has the plugin's own model make one call, and resolves when that call has ended. */
export async function runScript(
  { openCode, openCodeSessionId: sessionID }: Prepared,
  script: Script,
): Promise<void> {
  const modelID = script.tool === 'apply_patch' ? OWN_MODELS.patching : OWN_MODELS.plain;
  const request = openCode.client.session.prompt({
    sessionID,
    model: { providerID: OWN_PROVIDER, modelID },
    parts: [{ type: 'text', text: JSON.stringify(script) }],
  });
  await unwrap(request, 'run an approved call');
}

/** Resolves when the session is idle again. Only with `thenContinue` does a turn go on afterwards. */
export async function summarize(
  { openCode, openCodeSessionId: sessionID, modelRef }: Prepared,
  { thenContinue: auto }: { thenContinue: boolean },
): Promise<void> {
  await unwrap(
    openCode.client.session.summarize({ sessionID, ...modelRef, auto }),
    'compact the session',
  );
}

export function requestAbort({ openCode, openCodeSessionId }: Prepared): Promise<unknown> {
  return openCode.client.session.abort({ sessionID: openCodeSessionId });
}

export async function deleteSession({ openCode, openCodeSessionId }: Prepared): Promise<void> {
  await unwrap(
    openCode.client.session.delete({ sessionID: openCodeSessionId }),
    'delete a session',
  );
}
