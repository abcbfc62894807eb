import type { HarnessV1PromptControl } from '@ai-sdk/harness';
import { messageOf } from '../protocol/failure.ts';
import { settlesWithin } from '../wire/deferred.ts';
import { toResultContent } from './content.ts';
import type { Link, Request } from './link.ts';
import type { Slice } from './slice.ts';

/** How long an abort waits for the daemon's word that the model call and the shell have stopped. */
const ABORT_CONFIRMATION_MS = 5000;

/** The handle through which the framework answers, steers and aborts one slice of a turn. */
export function createTurnControl(options: {
  turn: string;
  slice: Slice;
  link: Link;
  abortSignal: AbortSignal | undefined;
  /** Called after each answer, which can come after the slice was suspended. */
  afterAnswer: () => Promise<void>;
}): HarnessV1PromptControl {
  const { turn, slice, link, abortSignal } = options;

  const abort = (): void =>
    slice.whileRead(() => {
      slice.freeze();
      void settlesWithin(link.request({ type: 'abort', turn }), ABORT_CONFIRMATION_MS).then(() =>
        slice.fail(abortSignal?.reason),
      );
    });
  if (abortSignal?.aborted) abort();
  abortSignal?.addEventListener('abort', abort, { once: true });
  void Promise.allSettled([slice.done]).then(() =>
    abortSignal?.removeEventListener('abort', abort),
  );

  // A rejection would make the framework submit again, so a failure ends the turn instead.
  const deliver = async (acknowledged: Promise<void>): Promise<void> => {
    await acknowledged.catch((error: unknown) => slice.fail(error));
    await options.afterAnswer();
  };

  return {
    done: slice.done,

    submitToolResult({ toolCallId: callId, output = null, isError = false, toolResult }) {
      slice.noteAnswer(callId, { isToolResult: true });
      const result: Request = { type: 'tool-result', turn, callId, output, isError };
      try {
        const content = toResultContent(toolResult?.output);
        // `output` would carry the same files a second time.
        const frame = content ? { ...result, output: null, content } : result;
        return deliver(link.request(frame, 'The tool result'));
      } catch (error) {
        return deliver(
          link.request({ ...result, output: { error: messageOf(error) }, isError: true }),
        );
      }
    },

    submitToolApproval({ approvalId, approved, reason }) {
      slice.noteAnswer(approvalId, { isToolResult: false });
      return deliver(link.request({ type: 'approval', turn, approvalId, approved, reason }));
    },

    submitUserMessage: async text => link.request({ type: 'steer', turn, text }, 'The message'),
  };
}
