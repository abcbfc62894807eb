import type { TurnSetup } from '../../protocol/turn-setup.ts';
import type { Conversation } from '../store/session-record.ts';
import { describeModelError, unwrap } from '../opencode/failures.ts';
import type { OpenCodeListener, Prepared, Supervisor } from '../opencode/supervisor.ts';
import { Translator } from './translator.ts';

/** Resolves when the session is idle again. Only with `thenContinue` does a turn go on afterwards. */
export async function summarize(
  { openCode, openCodeSessionId, model }: Prepared,
  { thenContinue }: { thenContinue: boolean },
): Promise<void> {
  await unwrap(
    openCode.client.session.summarize({
      sessionID: openCodeSessionId,
      providerID: model.providerID,
      modelID: model.id,
      auto: thenContinue,
    }),
    'compact the session',
  );
}

export async function compactBetweenTurns(options: {
  supervisor: Supervisor;
  conversation: Conversation;
  setup: TurnSetup;
  instructions: string | undefined;
}): Promise<void> {
  const { supervisor, conversation } = options;
  if (conversation.state.sessionId === undefined) return;
  const prepared = await supervisor.prepare(options.setup, conversation);
  const translator = new Translator({ openCodeSessionId: prepared.openCodeSessionId });

  const listener: OpenCodeListener = {
    gate: () => Promise.resolve({ type: 'refuse', reason: 'No tool runs during a compaction.' }),
    compactionInstructions: () => options.instructions,
    continuesAfterCompaction: () => false,
    onEvent(event) {
      for (const item of translator.translate(event)) {
        if (item.type !== 'compaction') continue;
        conversation.state.compactions.push({ ...item, trigger: 'manual' });
      }
    },
  };
  await supervisor.withListener(listener, () => summarize(prepared, { thenContinue: false }));

  conversation.save();
  const error = translator.lastReply?.error;
  if (error) throw describeModelError(error, prepared.model);
}
