import { addAbortListener } from 'node:events';
import type { HarnessV1PromptControl, HarnessV1StreamPart } from '@ai-sdk/harness';
import { OpenCodeStdioConnectionError } from '../../opencode-stdio-errors.ts';
import { messageOf } from '../../protocol/failure.ts';
import { toResultContent } from '../prompt/content.ts';
import type { DaemonClient } from '../transport/daemon-client.ts';
import type { Request } from '../transport/outbox.ts';
import type { TurnReader } from './turn-reader.ts';

/** The handle through which the framework answers, steers and aborts one slice of a turn. */
export function createTurnControl(options: {
  turn: string;
  emit: (part: HarnessV1StreamPart) => void;
  reader: TurnReader;
  client: DaemonClient;
  abortSignal: AbortSignal | undefined;
  /** Called after each answer, which can come after the slice was suspended. */
  afterAnswer: () => Promise<void>;
}): HarnessV1PromptControl {
  const { turn, emit, reader, client, abortSignal } = options;

  const onUnconfirmed = (cause: unknown): void => {
    const message =
      'The abort could not be delivered, so the turn may still be running. ' +
      `The next contact with the sandbox ends it first. ${messageOf(cause)}`;
    // Once the signal has fired, the framework shows any error in the stream as a plain abort.
    emit({ type: 'raw', rawValue: { type: 'abort-unconfirmed', message } });
    reader.fail(new OpenCodeStdioConnectionError({ message, cause }));
  };
  const abort = (): void =>
    reader.unlessPaused(() => {
      reader.freeze();
      client
        .request({ type: 'abort', turn })
        .then(() => reader.fail(abortSignal?.reason), onUnconfirmed);
    });
  // A signal that has fired already is acted on at once, before any model request is served.
  if (abortSignal?.aborted) abort();
  else if (abortSignal) {
    const listener = addAbortListener(abortSignal, abort);
    void Promise.allSettled([reader.done]).then(() => listener[Symbol.dispose]());
  }

  // A rejection would make the framework submit again, so a failure ends the turn instead.
  const deliver = async (acknowledged: Promise<unknown>): Promise<void> => {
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
        // `output` is left out beside `content`, because it holds the same files.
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
      // An answer that has been through JSON or a form may have `null` for no reason.
      return deliver(
        client.request(
          { type: 'approval', turn, approvalId, approved, reason: reason ?? undefined },
          'The approval',
        ),
      );
    },

    async submitUserMessage(text) {
      await client.request({ type: 'steer', turn, text }, 'The message');
    },
  };
}
