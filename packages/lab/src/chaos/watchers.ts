// Watches turns from the run's own process, as a dashboard does while hosts come and go.
import { inspect } from 'node:util';
import { watchTurn, type SessionTarget } from '@ai-sdk/harness-opencode-stdio';
import type { UIMessageChunk } from 'ai';
import { waitUntil } from '../wait.ts';
import { withoutTurn } from './script.ts';

const CATCH_UP_MS = 30_000;

/** What one watcher was given. */
export interface View {
  turnId?: string;
  text: string;
  reasoning: string;
  /** The id of each call whose outcome came. */
  outcomes: string[];
  errors: string[];
  hasEnded: boolean;
}

export class Watchers {
  readonly #stops = new Map<View, AbortController>();

  get views(): View[] {
    return [...this.#stops.keys()];
  }

  /** Follows the latest turn from its start. */
  add(target: SessionTarget): void {
    const view: View = { text: '', reasoning: '', outcomes: [], errors: [], hasEnded: false };
    const stop = new AbortController();
    this.#stops.set(view, stop);
    void watchTurn({ ...target, abortSignal: stop.signal })
      .pipeTo(new WritableStream({ write: chunk => note(view, chunk) }))
      .catch((error: unknown) => view.errors.push(inspect(error)))
      .finally(() => (view.hasEnded = true));
  }

  /** Waits for the watchers of turns that are over. One that never ends shows in the comparison. */
  async catchUp(turnIds: string[]): Promise<void> {
    const isBehind = ({ turnId, hasEnded }: View): boolean =>
      !hasEnded && (turnId === undefined || turnIds.includes(turnId));
    await waitUntil(() => !this.views.some(isBehind), CATCH_UP_MS);
  }

  /** Stops and forgets the watchers that are still reading. */
  dropUnfinished(): void {
    for (const [view, stop] of this.#stops) {
      if (view.hasEnded) continue;
      stop.abort();
      this.#stops.delete(view);
    }
  }
}

function note(view: View, chunk: UIMessageChunk): void {
  switch (chunk.type) {
    case 'start':
      view.turnId = chunk.messageId;
      break;
    case 'text-delta':
      view.text += chunk.delta;
      break;
    case 'reasoning-delta':
      view.reasoning += chunk.delta;
      break;
    case 'tool-output-available':
    case 'tool-output-error':
    case 'tool-output-denied':
      if (!('preliminary' in chunk && chunk.preliminary))
        view.outcomes.push(withoutTurn(chunk.toolCallId));
      break;
    case 'error':
      view.errors.push(chunk.errorText);
      break;
    default:
  }
}
