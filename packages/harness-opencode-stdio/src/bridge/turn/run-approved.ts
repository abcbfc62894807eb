import { resultFor, type CallEvent } from '../../protocol/turn-event.ts';
import type { PromptPart, TurnSetup } from '../../protocol/turn-setup.ts';
import { answerNativePrompt, type PromptAnswerer } from '../opencode/native-prompts.ts';
import { createSession, type Prepared } from '../opencode/open-session.ts';
import { TURN_ENDED } from '../opencode/plugin-rpc.ts';
import { IDLE_LISTENER, type OpenCodeListener } from '../opencode/listener.ts';
import { deleteSession, runScript } from '../opencode/requests.ts';
import type { Supervisor } from '../opencode/supervisor.ts';
import { describeOutcome, toNativeCall } from '../opencode/tool-calls.ts';
import { Translator } from '../opencode/translator.ts';
import type { TurnJournal } from '../store/turn-state.ts';
import { ruleOn } from '../tools/policy.ts';
import { untilHalted } from './halt.ts';
import type { TurnChanges } from './turn-changes.ts';

/** The host's approval covers whatever OpenCode goes on to ask about the call. */
const APPROVE_ALL: PromptAnswerer = {
  answerQuestions: () => undefined,
  answerPermission: () => Promise.resolve(undefined),
};

export interface RunApprovedOptions {
  supervisor: Supervisor;
  prepared: Prepared;
  journal: TurnJournal;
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
  const { supervisor, prepared, journal, setup, changes, signal } = options;
  const { client } = prepared.openCode;
  const script = toNativeCall(call);
  if (signal.aborted) return [];
  const scratchId = await createSession(client);
  const scratch = { ...prepared, openCodeSessionId: scratchId };
  const translator = new Translator({ openCodeSessionId: scratchId });

  /** This is set once the call has ended. */
  let files: PromptPart[] | undefined;
  const listener: OpenCodeListener = {
    ...IDLE_LISTENER,
    beforeModelCall: ({ openCodeSessionId }) => openCodeSessionId === scratchId && !signal.aborted,
    onToolProgress: ({ output }) => journal.showProgress(call.callId, output),
    async gate({ openCodeSessionId, callId, tool, args }) {
      const isTheCall =
        openCodeSessionId === scratchId &&
        tool === script.tool &&
        JSON.stringify(args) === JSON.stringify(script.input);
      // A link may have been changed while the approval was pending.
      const ruling = await ruleOn({ ...script, repeats: 1 }, setup, supervisor.layout);
      if (ruling.type === 'refuse') return ruling;
      if (isTheCall) await changes.beforeTool({ openCodeSessionId, callId }, script);
      if (isTheCall && !signal.aborted) journal.append({ type: 'run', callId: call.callId });
      return isTheCall && !signal.aborted ? { type: 'run' } : TURN_ENDED;
    },
    onEvent(event) {
      void answerNativePrompt(event, client, APPROVE_ALL);
      for (const item of translator.translate(event)) {
        if (item.type !== 'tool' || !item.call.outcome || files) continue;
        files = item.files;
        changes.afterTool(item.call);
        for (const outcome of describeOutcome(call, item.call)) journal.append(outcome);
      }
    },
  };

  await supervisor.withListener(prepared.openCode, listener, () =>
    untilHalted(runScript(scratch, script), scratch, signal, supervisor),
  );
  if (!files)
    journal.append(resultFor(call, 'It was approved, but OpenCode did not run it.', true));
  if (signal.aborted) return [];
  await deleteSession(scratch);
  return files ?? [];
}
