import type { FrameOf } from '../../opencode-stdio-bridge-protocol.ts';
import { createLineSplitter } from '../os/line-splitter.ts';
import type { AttachedHost } from './attached-host.ts';
import type { Journal } from '../store/journal.ts';

/** A result that the attached host has sent and still has, and its bytes in the journal. */
export interface OwnResult {
  frame: FrameOf<'own-result'>;
  start: number;
  end: number;
}

/**
 * Sends a turn's events after the host's cursor, and then each new one, until `signal` aborts.
 * They are read from the journal as the connection drains, so a slow host costs no memory.
 */
export async function follow(options: {
  host: AttachedHost;
  journal: Journal;
  /** In the journal's order. Each is taken out once it is passed. */
  ownResults: Set<OwnResult>;
  request: FrameOf<'follow'>;
  signal: AbortSignal;
}): Promise<void> {
  const { host, journal, ownResults, signal } = options;
  const { subscription, turn, after } = options.request;
  const { state } = journal;
  host.send({
    type: 'following',
    subscription,
    modelId: state.modelId,
    unanswered: state.unanswered.filter(({ seq }) => seq <= after).map(({ call }) => call),
    answered: [...state.answered],
  });

  let seq = -1;
  const split = createLineSplitter(line => {
    if (++seq <= after) return;
    // A journal line is the frame without its first two members.
    host.writer.send(`{"type":"event","turn":"${turn}",${line.toString('utf8', 1)}`);
  });

  const shown = new WeakSet<object>();
  for (let position = 0; !signal.aborted;) {
    const own = [...ownResults].find(({ frame }) => frame.turn === turn);
    if (own?.start === position) {
      ownResults.delete(own);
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
    } else if (state.ended) {
      return;
    } else if (next) {
      // Only now, so that a call has come before its output.
      const [callId, progress] = next;
      shown.add(progress);
      host.send({ type: 'progress', turn, callId, output: progress.output });
      await host.writer.drained();
    } else {
      await journal.nextAppend(signal);
    }
  }
}
