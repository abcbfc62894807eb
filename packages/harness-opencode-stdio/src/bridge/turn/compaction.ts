import type { TurnSetup } from '../../protocol/turn-setup.ts';
import { NO_USAGE } from '../../protocol/usage.ts';
import type { Conversation } from '../store/session-record.ts';
import { describeModelError, unwrap } from '../opencode/failures.ts';
import { keepThrough, noteLeftover } from '../opencode/leftovers.ts';
import { IDLE_LISTENER, type OpenCodeListener } from '../opencode/listener.ts';
import type { Prepared, Supervisor } from '../opencode/supervisor.ts';
import { ProgressWatch } from './progress-watch.ts';
import { Translator, type Translated } from './translator.ts';

export const BAD_SUMMARY =
  'The summary of a compaction was empty or cut off, so the conversation was kept as it is.';

/** Resolves when the session is idle again. Only with `thenContinue` does a turn go on afterwards. */
export async function summarize(
  { openCode, openCodeSessionId, modelRef }: Prepared,
  { thenContinue }: { thenContinue: boolean },
): Promise<void> {
  await unwrap(
    openCode.client.session.summarize({
      sessionID: openCodeSessionId,
      ...modelRef,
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

  let usage = NO_USAGE;
  let storageError: unknown;
  const progress = new ProgressWatch();
  // After an unusable summary OpenCode would go on to ordinary calls, without end.
  let mayCall = true;
  let wasRefused = false;

  const record = (item: Translated): void => {
    if (item.type === 'usage') usage = item.usage;
    if (item.type === 'retry') mayCall = !progress.check(item.openCodeSessionId);
    if (item.type === 'compaction-message') noteLeftover(conversation, item.messageId);
    if (item.type !== 'compaction' || !translator.hasWholeSummary) return;
    const { messageId, summary, tokensBefore } = item;
    conversation.state.compactions.push({
      type: 'compaction',
      trigger: 'manual',
      summary,
      tokensBefore,
      usage,
    });
    keepThrough(conversation, messageId);
    conversation.save();
  };
  const listener: OpenCodeListener = {
    ...IDLE_LISTENER,
    beforeModelCall() {
      wasRefused ||= !mayCall || storageError !== undefined;
      mayCall = false;
      return !wasRefused;
    },
    onResponse: report => progress.noteResponse(report),
    compactionInstructions: () => options.instructions,
    onEvent(event) {
      try {
        translator.translate(event).forEach(record);
      } catch (error) {
        storageError = error;
      }
    },
  };
  await supervisor.withListener(prepared.openCode, listener, () =>
    summarize(prepared, { thenContinue: false }),
  );

  if (storageError !== undefined) throw storageError;
  if (translator.failure && !wasRefused)
    throw describeModelError(translator.failure, prepared.model);
  if (!translator.hasWholeSummary) throw progress.unusable(BAD_SUMMARY);
}
