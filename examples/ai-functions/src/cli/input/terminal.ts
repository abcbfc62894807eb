import { openSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { ReadStream } from 'node:tty';
import type { Interrupts } from '../interrupts.ts';

const CTRL_C = 3;
const TYPE_AHEAD_MS = 50;

/** The keyboard, even when stdin is a pipe. `undefined` when nobody would see a question. */
export function openTerminal(interrupts: Interrupts): Terminal | undefined {
  if (!process.stderr.isTTY) return undefined;
  if (process.stdin.isTTY) return new Terminal(process.stdin, interrupts);
  try {
    return new Terminal(new ReadStream(openSync('/dev/tty', 'r')), interrupts);
  } catch (error) {
    // The process has no controlling terminal.
    if ((error as NodeJS.ErrnoException).code === 'ENXIO') return undefined;
    throw error;
  }
}

/**
 * From its first question on it holds the keyboard in raw mode. So Ctrl-C is a key and not a signal
 * to npm as well, and what is typed between questions is dropped and cannot approve anything.
 */
export class Terminal {
  readonly #input: ReadStream;
  readonly #history: string[] = [];

  constructor(input: ReadStream, interrupts: Interrupts) {
    this.#input = input;
    input.pause().on('data', (keys: Buffer) => keys.includes(CTRL_C) && interrupts.pressCtrlC());
    input.on('error', () => interrupts.quit('SIGHUP'));
  }

  /** A line, or the lines of a paste. `undefined` after Ctrl-D or an abort. */
  async ask(
    prompt: string,
    signal: AbortSignal,
    { recall = false } = {},
  ): Promise<string | undefined> {
    if (!this.#input.isRaw) {
      this.#hold();
      await sleep(TYPE_AHEAD_MS);
    }
    if (signal.aborted) return undefined;

    const history = recall ? this.#history : [];
    const editor = createInterface({
      input: this.#input,
      output: process.stderr,
      prompt,
      history,
      signal,
    });
    const lines: string[] = [];
    // The lines of a paste arrive in one go.
    editor.on('line', line => lines.push(line) === 1 && setImmediate(() => editor.close()));
    const closed = new Promise(resolve => editor.once('close', resolve));
    editor.prompt();
    await closed;
    this.#hold();

    if (lines.length === 0 || editor.line) process.stderr.write('\n');
    return lines.length === 0 ? undefined : [...lines, editor.line].join('\n').trim();
  }

  close(): void {
    if (this.#input.isRaw) this.#input.setRawMode(false);
    this.#input.destroy();
  }

  #hold(): void {
    this.#input.setRawMode(true).resume();
  }
}
