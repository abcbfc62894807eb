import type { HarnessV1PromptControl } from '@ai-sdk/harness';
import { messageOf } from '../../protocol/failure.ts';
import { settlesWithin, type Clock } from '../../wire/clock.ts';
import { toResultContent } from './content.ts';
import type { DaemonClient, Request } from '../transport/daemon-client.ts';
import type { TurnReader } from './turn-reader.ts';

/** How long an abort waits for the daemon's word that the model call and the shell have stopped. */
const ABORT_CONFIRMATION_MS = 5000;

/** The handle through which the framework answers, steers and aborts one slice of a turn. */
export function createTurnControl(options: {
  turn: string;
  clock: Clock;
  reader: TurnReader;
  client: DaemonClient;
  abortSignal: AbortSignal | undefined;
  /** Called after each answer, which can come after the slice was suspended. */
  afterAnswer: () => Promise<void>;
}): HarnessV1PromptControl {
  const { turn, clock, reader, client, abortSignal } = options;

  const abort = (): void =>
    reader.unlessPaused(() => {
      reader.freeze();
      void settlesWithin(
        client.request({ type: 'abort', turn }),
        ABORT_CONFIRMATION_MS,
        clock,
      ).then(() => reader.fail(abortSignal?.reason));
    });
  if (abortSignal?.aborted) abort();
  abortSignal?.addEventListener('abort', abort, { once: true });
  void Promise.allSettled([reader.done]).then(() =>
    abortSignal?.removeEventListener('abort', abort),
  );

  // A rejection would make the framework submit again, so a failure ends the turn instead.
  const deliver = async (acknowledged: Promise<void>): Promise<void> => {
    await acknowledged.catch((error: unknown) => reader.fail(error));
    await options.afterAnswer();
  };

  return {
    done: reader.done,

    submitToolResult({ toolCallId: callId, output = null, isError = false, toolResult }) {
      reader.noteAnswer(callId, { isToolResult: true });
      const result: Request = { type: 'tool-result', turn, callId, output, isError };
      try {
        const content = toResultContent(toolResult?.output);
        // `output` would carry the same files a second time.
        const frame = content ? { ...result, output: null, content } : result;
        return deliver(client.request(frame, 'The tool result'));
      } catch (error) {
        return deliver(
          client.request({ ...result, output: { error: messageOf(error) }, isError: true }),
        );
      }
    },

    submitToolApproval({ approvalId, approved, reason }) {
      reader.noteAnswer(approvalId, { isToolResult: false });
      return deliver(client.request({ type: 'approval', turn, approvalId, approved, reason }));
    },

    submitUserMessage: async text => client.request({ type: 'steer', turn, text }, 'The message'),
  };
}
