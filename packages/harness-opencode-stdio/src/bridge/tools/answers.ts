import type { FrameOf } from '../../opencode-stdio-bridge-protocol.ts';
import type { PromptPart } from '../../protocol/turn-setup.ts';
import { defer, type Deferred } from '../../wire/deferred.ts';

export type Answer = FrameOf<'tool-result' | 'approval'>;

/** Pairs the host's answers with whoever waits for them. */
export class Answers {
  readonly #waiting = new Map<string, Deferred<Answer | undefined>>();

  /** Resolves with `undefined` when the turn ends first. */
  waitFor(askId: string): Promise<Answer | undefined> {
    const answer = defer<Answer | undefined>();
    this.#waiting.set(askId, answer);
    return answer.promise;
  }

  deliver(answer: Answer): void {
    const askId = answer.type === 'approval' ? answer.approvalId : answer.callId;
    this.#waiting.get(askId)?.resolve(answer);
    this.#waiting.delete(askId);
  }

  abandon(): void {
    for (const waiting of this.#waiting.values()) waiting.resolve(undefined);
    this.#waiting.clear();
  }
}

export function textOf(output: unknown): string {
  return typeof output === 'string' ? output : JSON.stringify(output ?? null);
}

export function contentOf(result: { output: unknown; content?: PromptPart[] }): PromptPart[] {
  return result.content ?? [{ type: 'text', text: textOf(result.output) }];
}

export function denialText(reason: string | undefined): string {
  return `The user denied this tool call${reason ? `: ${reason}` : '.'}`;
}
