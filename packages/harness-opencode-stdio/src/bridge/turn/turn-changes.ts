import { NATIVE_TOOLS } from '../../protocol/tool-catalogue.ts';
import {
  deleteRewound,
  undoUnfinishedMoves,
  type ChangeServices,
} from '../changes/logged-moves.ts';
import { SpanRecorder, type ToolWork } from '../changes/span-recorder.ts';
import type { PromptSource } from '../opencode/native-prompts.ts';
import type { NativeCall } from '../opencode/tool-calls.ts';
import type { Turn } from '../store/session-state.ts';
import { findTargets } from '../tools/paths.ts';

/** These need the permission of a command, since they can carry data out, but they write no file. */
const WEB_TOOLS = ['webfetch', 'websearch'];

const keyOf = ({ openCodeSessionId, callId }: PromptSource): string =>
  `${openCodeSessionId}:${callId}`;

function commandOf({ tool, input: { command, workdir } }: NativeCall): ToolWork['command'] {
  if (tool !== 'bash' || typeof command !== 'string') return undefined;
  return { text: command, dir: typeof workdir === 'string' ? workdir : undefined };
}

/** Records what one run of a turn changes in the work directory. */
export class TurnChanges {
  readonly #services: ChangeServices;
  readonly #turn: Turn;
  readonly #signal: AbortSignal;
  readonly #running = new Map<string, ToolWork>();
  #recorder: SpanRecorder | undefined;
  #baseline: Promise<void> | undefined;

  /** `signal` aborts when the turn is cut short. */
  constructor(services: ChangeServices, turn: Turn, signal: AbortSignal) {
    this.#services = services;
    this.#turn = turn;
    this.#signal = signal;
  }

  /** Called once the work ahead of the turn is done, before OpenCode gets the prompt. */
  async begin({ isTracked }: { isTracked: boolean }): Promise<void> {
    const { sessionLog, tracker } = this.#services;
    const { id: turn, conversation, hasMessages, spans } = this.#turn;
    await undoUnfinishedMoves(this.#services);
    await deleteRewound(this.#services, conversation);
    await this.#endAbandonedSpan();
    // A turn that is redriven stays as it began, since half a record would pass for a whole one.
    if (!spans && (!isTracked || hasMessages)) return;
    await tracker.assertHasGit();
    if (!spans) sessionLog.note({ type: 'tracking-started', turn });
    const recorder = (this.#recorder = new SpanRecorder(tracker, {
      start: span => sessionLog.note({ type: 'span-started', turn, span }),
      end: after => sessionLog.note({ type: 'span-ended', turn, after }),
    }));
    // The first snapshot reads every file, so it is taken while OpenCode starts and the model thinks.
    if (conversation.turns.every(other => !other.spans?.length))
      this.#baseline = recorder.baseline();
  }

  /** Called when the gate has let a call pass. The call does not run before this resolves. */
  async beforeTool(source: PromptSource, call: NativeCall): Promise<void> {
    const kind = NATIVE_TOOLS.get(call.tool)?.kind;
    if (!this.#recorder || kind === 'readonly' || WEB_TOOLS.includes(call.tool)) return;
    const files = kind === 'edit' ? findTargets(call, this.#services.tracker.workDir) : [];
    const work = { files, command: commandOf(call) };
    this.#running.set(keyOf(source), work);
    await this.#recorder.enter(keyOf(source), work);
  }

  /** The host starts its tools only once this has resolved. */
  async beforeHostTools(): Promise<void> {
    await this.#recorder?.beforeHostTools();
  }

  afterHostTool(): void {
    void this.#recorder?.afterHostTool();
  }

  afterTool(source: PromptSource): void {
    // OpenCode reports an aborted command as ended while its processes still run. `finish` comes later.
    if (this.#signal.aborted || !this.#running.delete(keyOf(source))) return;
    void this.#recorder?.leave(keyOf(source));
  }

  /** A call that has passed the gate may yet wait for an approval, and then it is not running. */
  async whilePaused<Result>(source: PromptSource, wait: () => Promise<Result>): Promise<Result> {
    const key = keyOf(source);
    const work = this.#running.get(key);
    if (work) await this.#recorder?.leave(key);
    const result = await wait();
    if (work && this.#running.has(key)) await this.#recorder?.enter(key, work);
    return result;
  }

  /** Resolves once the tools that have ended are recorded, so that what follows is not taken for theirs. */
  async settled(): Promise<void> {
    await this.#recorder?.settled();
  }

  /** A step whose response breaks off reports no end of its calls. */
  afterStep(): void {
    if (this.#signal.aborted) return;
    this.#running.clear();
    void this.#recorder?.close();
  }

  /** Called when OpenCode is idle again, and before the host is told that the turn has finished. */
  async finish(): Promise<void> {
    this.#running.clear();
    await Promise.all([this.#recorder?.close(), this.#baseline]);
  }

  /** A span whose daemon died would otherwise take in all that anyone does from now on. */
  async #endAbandonedSpan(): Promise<void> {
    const { sessionLog, tracker } = this.#services;
    const turn = this.#turn.conversation.turns.findLast(({ spans }) =>
      spans?.some(it => it.before),
    );
    if (!turn || turn.spans?.findLast(({ before }) => before)?.after) return;
    await new SpanRecorder(tracker, {
      start: span => sessionLog.note({ type: 'span-started', turn: turn.id, span }),
      end: after => sessionLog.note({ type: 'span-ended', turn: turn.id, after, isLate: true }),
    }).endAbandoned();
  }
}
