import type { FrameOf } from '../../opencode-stdio-bridge-protocol.ts';
import { createLineSplitter } from '../os/line-splitter.ts';
import type { Journal } from '../store/journal.ts';
import type { AttachedHost } from './attached-host.ts';

/** A result that the attached host has sent and still has, and its bytes in the journal. */
export interface OwnResult {
  frame: FrameOf<'own-result'>;
  start: number;
  end: number;
}

/**
 * Sends a turn's events after a cursor, and then each new one, until the turn ends or `signal` aborts.
 * They are read from the journal as the connection drains, so a slow reader costs no memory.
 */
export async function follow(options: {
  host: AttachedHost;
  journal: Journal;
  turn: string;
  after: number;
  /** In the journal's order. Each is taken out once it is passed. */
  ownResults?: Set<OwnResult>;
  /** Asked whenever there is nothing more to send. */
  stopsHere?: () => boolean;
  /** Awaited when there is something new, so that more can gather and share a write. */
  gather?: () => Promise<unknown>;
  signal: AbortSignal;
}): Promise<void> {
  const { host, journal, turn, after, ownResults, stopsHere, gather, signal } = options;
  let seq = -1;
  const split = createLineSplitter(line => {
    if (++seq <= after) return;
    // A journal line is the frame without its first two members.
    host.writer.send(`{"type":"event","turn":"${turn}",${line.toString('utf8', 1)}`);
  });

  const shown = new WeakSet<object>();
  for (let position = 0; !signal.aborted;) {
    const own = [...(ownResults ?? [])].find(({ frame }) => frame.turn === turn);
    if (own?.start === position) {
      ownResults?.delete(own);
      if (++seq > after) host.send(own.frame);
      position = own.end;
      continue;
    }
    const chunk = journal.read(position).subarray(0, own && own.start - position);
    position += chunk.length;
    const next = [...journal.progress].find(([, progress]) => !shown.has(progress));
    if (chunk.length > 0) {
      split(chunk);
      await host.writer.drained();
    } else if (journal.state.ended) {
      return;
    } else if (next) {
      // Live output waits until every event has been sent, so that it never comes before its call.
      const [callId, progress] = next;
      shown.add(progress);
      host.send({ type: 'progress', turn, callId, output: progress.output });
      await host.writer.drained();
    } else if (stopsHere?.()) {
      return;
    } else {
      await journal.nextAppend(signal);
      await gather?.();
    }
  }
}
