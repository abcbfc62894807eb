import type { TurnSetup } from '../../protocol/turn-setup.ts';
import type { SessionLog } from '../store/session-log.ts';
import type { Conversation } from '../store/session-state.ts';
import { describeModelError } from '../opencode/failures.ts';
import { IDLE_LISTENER, type OpenCodeListener } from '../opencode/listener.ts';
import { summarize } from '../opencode/requests.ts';
import type { Supervisor } from '../opencode/supervisor.ts';
import { Translator, type Translated } from '../opencode/translator.ts';
import { MessageRecorder } from './message-recorder.ts';
import { ProgressWatch } from './progress-watch.ts';
import { UsageMeter } from './usage-meter.ts';

export const BAD_SUMMARY =
  'The summary of a compaction was empty or cut off, so the conversation was kept as it is.';

export async function compactBetweenTurns(options: {
  supervisor: Supervisor;
  sessionLog: SessionLog;
  conversation: Conversation;
  setup: TurnSetup;
  instructions: string | undefined;
}): Promise<void> {
  const { supervisor, sessionLog, conversation } = options;
  // The compaction belongs to the turn before it, so that rewinding that turn takes it back too.
  const turn = conversation.turns.at(-1);
  if (!turn || conversation.openCodeSessionId === undefined) return;
  const prepared = await supervisor.prepare(options.setup, { sessionLog, conversation });
  const messages = new MessageRecorder(sessionLog, turn, { hasFile: false });
  const translator = new Translator({ openCodeSessionId: prepared.openCodeSessionId });

  const progress = new ProgressWatch();
  const meter = new UsageMeter(usage =>
    sessionLog.note({ type: 'compaction-billed', turn: turn.id, usage }),
  );
  // Only one call and its retries are allowed. After an unusable summary, OpenCode would otherwise go
  // on to make ordinary calls, without end.
  let mayCall = true;
  let wasRefused = false;

  const record = (item: Translated): void => {
    if (item.type === 'usage') meter.settle(item.openCodeSessionId, item.usage);
    if (item.type === 'retry') mayCall = progress.hasTriesLeft(item.openCodeSessionId);
    if (item.type === 'compaction-message') messages.noteCompactionMessage(item.messageId);
    if (item.type !== 'compaction' || !translator.hasWholeSummary) return;
    const { messageId, summary, tokensBefore } = item;
    messages.keepCompaction(messageId, {
      type: 'compaction',
      trigger: 'manual',
      summary,
      tokensBefore,
    });
  };
  const listener: OpenCodeListener = {
    ...IDLE_LISTENER,
    beforeModelCall({ openCodeSessionId, model }) {
      meter.noteCall(openCodeSessionId, model);
      wasRefused ||= !mayCall;
      mayCall = false;
      return !wasRefused;
    },
    onResponse(report) {
      progress.noteResponse(report);
      if (report.tokens) meter.estimate(report.openCodeSessionId, report.tokens);
    },
    compactionInstructions: () => options.instructions,
    onEvent: event => translator.translate(event).forEach(record),
  };
  await supervisor.withListener(prepared.openCode, listener, () =>
    summarize(prepared, { thenContinue: false }),
  );

  sessionLog.flush();
  if (translator.failure && !wasRefused)
    throw describeModelError(translator.failure, prepared.model);
  if (!translator.hasWholeSummary) throw progress.unusable(BAD_SUMMARY);
}
