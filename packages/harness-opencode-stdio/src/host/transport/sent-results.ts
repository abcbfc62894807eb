import type { FrameOf } from '../../opencode-stdio-bridge-protocol.ts';
import { endsTurn } from '../../protocol/turn-event.ts';
import type { Request } from './outbox.ts';

/** Keeps each tool result until its event has come, so that the daemon need not send it back. */
export class SentResults {
  /** Results are kept as JSON, so that each reads the same as if the daemon had sent it back. */
  readonly #byTurn = new Map<string, Map<string, string>>();

  noteSent(command: Request, json: string): void {
    if (command.type === 'prompt') this.#byTurn.clear();
    if (command.type !== 'tool-result') return;
    const sent = this.#byTurn.get(command.turn) ?? new Map<string, string>();
    // The daemon keeps only the first result for a call, so a later one must not replace it here.
    if (!sent.has(command.callId)) this.#byTurn.set(command.turn, sent.set(command.callId, json));
  }

  noteEvent({ turn, event }: FrameOf<'event'>): void {
    if (event.type === 'result') this.#byTurn.get(turn)?.delete(event.callId);
    if (endsTurn(event)) this.#byTurn.delete(turn);
  }

  toEvent({ turn, seq, callId, name, parentCallId }: FrameOf<'own-result'>): FrameOf<'event'> {
    const json = this.#byTurn.get(turn)?.get(callId);
    if (json === undefined) {
      const message = `The daemon refers to a result of "${name}" that this host has not sent.`;
      return {
        type: 'event',
        turn,
        seq,
        event: { type: 'error', failure: { kind: 'state', message } },
      };
    }
    const { output, content, isError } = JSON.parse(json) as FrameOf<'tool-result'>;
    return {
      type: 'event',
      turn,
      seq,
      event: { type: 'result', callId, name, parentCallId, output, content, isError },
    };
  }
}
