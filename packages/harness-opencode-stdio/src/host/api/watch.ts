import type { UIMessageChunk } from 'ai';
import { OpenCodeStdioSettingsError } from '../../opencode-stdio-errors.ts';
import { endsTurn } from '../../protocol/turn-event.ts';
import { sleep } from '../../wire/clock.ts';
import { UiChunks } from '../stream/ui-chunks.ts';
import { observe, type ObserverOptions } from '../transport/observer.ts';
import { waitForJournalCommand } from '../transport/sandbox.ts';
import { toObserver, type SessionTarget } from './target.ts';

/** When a reader is this many characters behind, its connection is closed until it has caught up. */
const MAX_BUFFERED = 8 * 1024 * 1024;
const CHUNK_OVERHEAD = 64;
const RETRY_MS = 1000;

export type WatchTurnOptions = SessionTarget & {
  /** Default: the latest turn. A session with no turn gives no chunks. */
  turnId?: string;
  /** Ends the stream when the turn waits for an answer, as `useChat` expects. */
  endAtPause?: boolean;
  /** The `cursor` in the metadata of a message that ended at a pause. The chunks then continue it. */
  after?: number;
  abortSignal?: AbortSignal;
};

/** A turn from its start to its end, as the chunks of one UI message whose id is the turn's. */
export function watchTurn(options: WatchTurnOptions): ReadableStream<UIMessageChunk> {
  const { turnId, endAtPause = false, after = 0, abortSignal } = options;
  if (!Number.isSafeInteger(after) || after < 0) {
    throw new OpenCodeStdioSettingsError({
      message: "`after` must be the `cursor` from a message's metadata.",
    });
  }
  const cancelled = new AbortController();
  const signal = AbortSignal.any([cancelled.signal, ...(abortSignal ? [abortSignal] : [])]);
  let turn = turnId;
  let chunks: UiChunks | undefined;
  let received = 0;

  /** Resolves when the turn is over, or when there is no point in staying connected. */
  function read(
    observer: ObserverOptions,
    controller: ReadableStreamDefaultController<UIMessageChunk>,
  ): Promise<'over' | 'behind' | { journalBytes: number }> {
    return observe(observer, {
      signal,
      request: () => ({ type: 'watch', turn, after: received, endsAtPause: endAtPause }),
      onFrame(frame, finish) {
        if (frame.type === 'watching') {
          turn = frame.turn;
          if (turn === undefined) return finish('over');
          chunks ??= new UiChunks({ turn, after, endAtPause }, it => controller.enqueue(it));
        } else if (frame.type === 'event') {
          chunks?.add((received = frame.seq), frame.event);
          if (endsTurn(frame.event)) finish('over');
          else if ((controller.desiredSize ?? 0) < -MAX_BUFFERED) finish('behind');
        } else if (frame.type === 'progress') {
          // Each piece of live output replaces the last, so a reader that is behind can skip one.
          if ((controller.desiredSize ?? 0) > -MAX_BUFFERED) chunks?.showProgress(frame);
        } else if (frame.type === 'caught-up') {
          if (frame.isPaused) chunks?.pause(received);
          finish(frame.isPaused ? 'over' : frame);
        }
      },
    });
  }

  return new ReadableStream(
    {
      async pull(controller) {
        const observer = await toObserver(options);
        for (let outcome; (outcome = await read(observer, controller)) !== 'behind';) {
          if (outcome === 'over') return controller.close();
          await untilJournalGrows(observer, { turn: turn ?? '', ...outcome }, signal);
        }
      },
      cancel: reason => cancelled.abort(reason),
    },
    { highWaterMark: 1, size: sizeOf },
  );
}

const sizeOf = (chunk: UIMessageChunk): number =>
  CHUNK_OVERHEAD + ('delta' in chunk ? chunk.delta.length : JSON.stringify(chunk).length);

/** No daemon works on the turn, and a watcher must not keep one alive, so a shell waits in its place. */
async function untilJournalGrows(
  { sandbox, stateDir, clock }: ObserverOptions,
  journal: { turn: string; journalBytes: number },
  abortSignal: AbortSignal,
): Promise<void> {
  const command = waitForJournalCommand(stateDir, journal);
  for (;;) {
    const [wait] = await Promise.allSettled([sandbox.run({ command, abortSignal })]);
    // After a failure the next connection finds out what is wrong, and retries or reports it.
    if (wait.status === 'rejected' || wait.value.exitCode !== 0)
      return sleep(RETRY_MS, clock, abortSignal);
    if (!wait.value.stdout.includes('unchanged')) return;
  }
}
