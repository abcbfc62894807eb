import type { HarnessV1StreamPart } from '@ai-sdk/harness';

/**
 * A part that changes nothing, and calls `onRead` when the framework acts on it.
 *
 * `emit` acknowledges nothing, and the framework may stop reading for good after a host tool call,
 * an approval request or a step. It reads `modelId` only of a `stream-start` that it goes on to
 * process, and ignores all but the first. So a read of this part's `modelId` proves that the
 * framework has not stopped, and that more parts can be emitted.
 */
export function receiptPart(modelId: string | undefined, onRead: () => void): HarnessV1StreamPart {
  return {
    type: 'stream-start',
    get modelId() {
      queueMicrotask(onRead);
      return modelId;
    },
  };
}
