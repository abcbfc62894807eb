import { MIN_SECRET_LENGTH, redact, type Failure } from '../../protocol/failure.ts';
import {
  findSecret,
  matches,
  takeFingerprint,
  type Fingerprint,
} from '../../protocol/fingerprint.ts';
import type { TurnSetup } from '../../protocol/turn-setup.ts';
import type { SessionLog } from '../store/session-log.ts';

/**
 * The secrets that OpenCode has been given, which it may quote in an error, its log or its history.
 * A later daemon must hide them too, so the session's log keeps a fingerprint of each.
 */
export class Secrets {
  readonly #values = new Set<string>();
  /** The secrets that only the host knows, or that only an earlier daemon was told. */
  #unknown: Fingerprint[] = [];
  #sessionLog: SessionLog | undefined;

  /** Called once the session's log is open, which is before any secret is learned. */
  rememberIn(sessionLog: SessionLog): void {
    this.#sessionLog = sessionLog;
    this.#unknown = [...sessionLog.state.fingerprints];
  }

  learn({
    secrets,
    providers,
    fingerprints = [],
  }: Pick<TurnSetup, 'secrets' | 'providers' | 'fingerprints'>): void {
    for (const secret of [...secrets, ...providers.flatMap(({ key }) => key ?? [])]) {
      if (secret.length < MIN_SECRET_LENGTH || this.#values.has(secret)) continue;
      if (!this.#unknown.some(fingerprint => matches(fingerprint, secret)))
        this.#sessionLog?.note({ type: 'secret-given', fingerprint: takeFingerprint(secret) });
      this.#add(secret);
    }
    for (const fingerprint of fingerprints) {
      if (this.#covers(fingerprint)) continue;
      this.#sessionLog?.note({ type: 'secret-given', fingerprint });
      this.#unknown.push(fingerprint);
    }
  }

  hide(text: string): string {
    for (const fingerprint of this.#unknown) {
      const secret = findSecret(fingerprint, text);
      if (secret !== undefined) this.#add(secret);
    }
    // The longest first, so that a secret which holds another is hidden whole.
    return redact(
      text,
      [...this.#values].sort((a, b) => b.length - a.length),
    );
  }

  hideIn(failure: Failure): Failure {
    const responseBody = failure.responseBody && this.hide(failure.responseBody);
    return { ...failure, message: this.hide(failure.message), responseBody };
  }

  #covers(fingerprint: Fingerprint): boolean {
    return (
      this.#unknown.some(({ digest }) => digest === fingerprint.digest) ||
      [...this.#values].some(secret => matches(fingerprint, secret))
    );
  }

  #add(secret: string): void {
    this.#values.add(secret);
    this.#unknown = this.#unknown.filter(fingerprint => !matches(fingerprint, secret));
  }
}
