import type { Event } from '@opencode-ai/sdk/v2/client';
import { funnel } from 'remeda';
import type { ToolProgress } from '../opencode/plugin-rpc.ts';

type DeltaEvent = Extract<Event, { type: 'message.part.delta' }>;

/** Deltas that follow another within this time travel as one, since each wakes every process on its way. */
const MERGE_WINDOW_MS = 25;

const PROGRESS_INTERVAL_MS = 200;

const FORWARDED_TYPES: ReadonlySet<Event['type']> = new Set([
  'message.updated',
  'message.part.updated',
  'permission.asked',
  'question.asked',
  'session.compacted',
  'session.error',
  'session.status',
]);

/**
 * Sends the daemon the events that it needs, in order, and as few of them as it can. Sent from the
 * plugin's hook, they arrive ahead of the prompt's response, so a turn's end needs no further request.
 */
export class EventForwarder {
  readonly #send: (event: Event) => void;
  readonly #sendProgress: (progress: ToolProgress) => void;
  readonly #runningTools = new Map<string, ReturnType<typeof createThrottle>>();
  #pendingDelta: DeltaEvent | undefined;
  #lastDeltaAt = -Infinity;
  #timer: NodeJS.Timeout | undefined;

  constructor(send: (event: Event) => void, sendProgress: (progress: ToolProgress) => void) {
    this.#send = send;
    this.#sendProgress = sendProgress;
  }

  push(event: Event): void {
    if (event.type === 'message.part.delta') return this.#pushDelta(event);
    if (!FORWARDED_TYPES.has(event.type) || this.#sendAsProgress(event)) return;
    this.flush();
    this.#send(event);
  }

  flush(): void {
    if (!this.#pendingDelta) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#send(this.#pendingDelta);
    this.#pendingDelta = undefined;
    this.#lastDeltaAt = performance.now();
  }

  #pushDelta(event: DeltaEvent): void {
    if (this.#pendingDelta?.properties.partID === event.properties.partID) {
      this.#pendingDelta.properties.delta += event.properties.delta;
    } else {
      this.flush();
      this.#pendingDelta = { ...event, properties: { ...event.properties } };
    }
    const wait = this.#lastDeltaAt + MERGE_WINDOW_MS - performance.now();
    if (wait <= 0) this.flush();
    else this.#timer ??= setTimeout(() => this.flush(), wait);
  }

  /**
   * A running shell command repeats its whole input and output with every chunk that it prints. So after
   * a tool's first update only its output is sent, throttled. Gives whether the event was handled so.
   */
  #sendAsProgress(event: Event): boolean {
    if (event.type !== 'message.part.updated') return false;
    const { part } = event.properties;
    // Every update of a running `task` is forwarded, because one of them names the subagent's session.
    if (part.type !== 'tool' || part.tool === 'task') return false;
    if (part.state.status !== 'running') {
      this.#runningTools.get(part.id)?.cancel();
      this.#runningTools.delete(part.id);
      return false;
    }
    const throttle = this.#runningTools.get(part.id);
    const output: unknown = part.state.metadata?.output;
    if (!throttle) this.#runningTools.set(part.id, createThrottle(this.#sendProgress));
    else if (typeof output === 'string' && output !== '')
      throttle.call({ partId: part.id, output });
    return throttle !== undefined;
  }
}

/** Sends the first update at once, and then the latest one at each interval. */
function createThrottle(send: (progress: ToolProgress) => void): {
  call: (progress: ToolProgress) => void;
  cancel: () => void;
} {
  return funnel(send, {
    reducer: (_earlier: ToolProgress | undefined, latest: ToolProgress) => latest,
    minGapMs: PROGRESS_INTERVAL_MS,
    triggerAt: 'both',
  });
}
