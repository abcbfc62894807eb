import { constants } from 'node:os';

/** Turns whatever would kill the program into an abort, so that it can end its sandbox first. */
export class Interrupts {
  readonly #program = new AbortController();
  #turn: AbortController | undefined;
  #exitCode: number | undefined;

  get signal(): AbortSignal {
    return this.#program.signal;
  }

  get exitCode(): number | undefined {
    return this.#exitCode;
  }

  /** A repeated signal changes nothing: npm forwards the Ctrl-C that the terminal has already sent. */
  listenForSignals(): void {
    for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
      process.on(name, () => this.quit(name));
    }
  }

  /** A reader that goes away, as `head` does, ends the program quietly. */
  listenForClosedOutput(): void {
    for (const stream of [process.stdout, process.stderr]) {
      stream.on('error', () => this.quit('SIGPIPE'));
    }
  }

  quit(name: NodeJS.Signals): void {
    this.#exitCode ??= 128 + constants.signals[name];
    this.#program.abort();
  }

  pressCtrlC(): void {
    if (this.#turn) this.#turn.abort();
    else this.quit('SIGINT');
  }

  /** While `turn` runs, the Ctrl-C key aborts only that. */
  async contain<T>(turn: (signal: AbortSignal) => Promise<T>): Promise<T> {
    this.#turn = new AbortController();
    try {
      return await turn(AbortSignal.any([this.signal, this.#turn.signal]));
    } finally {
      this.#turn = undefined;
    }
  }
}
