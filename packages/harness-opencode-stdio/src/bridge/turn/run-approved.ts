import type { ToolPart } from '@opencode-ai/sdk/v2/client';
import { resultFor, type CallEvent } from '../../protocol/turn-event.ts';
import type { PromptPart, TurnSetup } from '../../protocol/turn-setup.ts';
import { unwrap } from '../opencode/failures.ts';
import { createSession } from '../opencode/open-session.ts';
import { OWN_MODELS, OWN_PROVIDER, type Script } from '../opencode/own-model.ts';
import { TURN_ENDED } from '../opencode/plugin-rpc.ts';
import { IDLE_LISTENER, type OpenCodeListener } from '../opencode/listener.ts';
import type { Prepared, Supervisor } from '../opencode/supervisor.ts';
import { describeOutcome, toNativeCall, toToolCall } from '../opencode/tool-calls.ts';
import type { TurnLog } from '../store/turn-state.ts';
import { ruleOn } from '../tools/policy.ts';
import { untilHalted } from './halt.ts';
import type { TurnChanges } from './turn-changes.ts';

export interface RunApprovedOptions {
  supervisor: Supervisor;
  prepared: Prepared;
  log: TurnLog;
  setup: TurnSetup;
  changes: TurnChanges;
  /** Aborts when the turn is cut short. */
  signal: AbortSignal;
}

/**
 * Runs a call that was approved after the OpenCode that wanted it had ended. The plugin's own model
 * makes the call, in a session that is thrown away, so the real model has no say in what runs.
 * Gives the files that the call returned.
 */
export async function runApproved(
  call: CallEvent,
  options: RunApprovedOptions,
): Promise<PromptPart[]> {
  const { supervisor, prepared, log, setup, changes, signal } = options;
  const { client } = prepared.openCode;
  const script = toNativeCall(call) satisfies Script;
  if (signal.aborted) return [];
  const sessionID = await createSession(client);

  let ended: ToolPart | undefined;
  const listener: OpenCodeListener = {
    ...IDLE_LISTENER,
    beforeModelCall: ({ openCodeSessionId }) => openCodeSessionId === sessionID && !signal.aborted,
    onToolProgress: ({ output }) => log.showProgress(call.callId, output),
    async gate({ openCodeSessionId, callId, tool, args }) {
      const isTheCall =
        openCodeSessionId === sessionID &&
        tool === script.tool &&
        JSON.stringify(args) === JSON.stringify(script.input);
      // A link may have been changed while the approval was pending.
      const ruling = await ruleOn({ ...script, repeats: 1 }, setup, supervisor.layout);
      if (ruling.type === 'refuse') return ruling;
      if (isTheCall) await changes.beforeTool({ openCodeSessionId, callId }, script);
      if (isTheCall && !signal.aborted) log.append({ type: 'run', callId: call.callId });
      return isTheCall && !signal.aborted ? { type: 'run' } : TURN_ENDED;
    },
    onEvent({ type, properties }) {
      if (type === 'permission.asked' && properties.sessionID === sessionID) {
        void client.permission.reply({ requestID: properties.id, reply: 'once' });
      }
      if (type !== 'message.part.updated' || properties.part.type !== 'tool') return;
      const { part } = properties;
      if (part.sessionID !== sessionID || ended) return;
      const events = describeOutcome(call, toToolCall(part));
      if (events.length > 0) ended = part;
      if (ended) changes.afterTool(toToolCall(part));
      for (const event of events) log.append(event);
    },
  };

  const modelID = script.tool === 'apply_patch' ? OWN_MODELS.patching : OWN_MODELS.plain;
  await supervisor.withListener(prepared.openCode, listener, () => {
    const prompt = client.session.prompt({
      sessionID,
      model: { providerID: OWN_PROVIDER, modelID },
      parts: [{ type: 'text', text: JSON.stringify(script) }],
    });
    const scratch = { ...prepared, openCodeSessionId: sessionID };
    return untilHalted(unwrap(prompt, 'run an approved call'), scratch, signal, supervisor);
  });
  if (!ended) log.append(resultFor(call, 'It was approved, but OpenCode did not run it.', true));
  if (signal.aborted) return [];

  await unwrap(client.session.delete({ sessionID }), 'delete a session');
  const files = ended?.state.status === 'completed' ? (ended.state.attachments ?? []) : [];
  return files.map(({ mime, url, filename }) => ({ type: 'file', mime, url, filename }));
}
