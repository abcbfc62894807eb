import { redact, type Failure } from '../../protocol/failure.ts';
import type { TurnSetup } from '../../protocol/turn-setup.ts';

/** The secrets that OpenCode has been given, which it may quote in an error or in its log. */
export class Secrets {
  readonly #values = new Set<string>();

  learn({ secrets, providers }: Pick<TurnSetup, 'secrets' | 'providers'>): void {
    for (const secret of [...secrets, ...providers.flatMap(({ key }) => key ?? [])]) {
      this.#values.add(secret);
    }
  }

  hide(text: string): string {
    return redact(text, this.#values);
  }

  hideIn(failure: Failure): Failure {
    const responseBody = failure.responseBody && this.hide(failure.responseBody);
    return { ...failure, message: this.hide(failure.message), responseBody };
  }
}
