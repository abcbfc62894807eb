import { once } from 'node:events';
import { openSync } from 'node:fs';
import { createInterface, type Interface } from 'node:readline';
import { PassThrough } from 'node:stream';
import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { ReadStream } from 'node:tty';
import { plain } from '../../lib/plain-text.ts';
import type { Interrupts } from '../interrupts.ts';
import { MARK_PASTES, PasteSplitter, UNMARK_PASTES } from './pastes.ts';

const CTRL_C = '\u0003';
const CTRL_Z = '\u001A';
/** Ctrl-E and Ctrl-U. */
const CLEAR_LINE = '\u0005\u0015';
const PASTE_LABEL = /\[paste \d+: \d+ lines?\]/g;
const SHORT_PASTE = 500;
const TYPE_AHEAD_MS = 50;

/** Lets in the keys that wait in the kernel, so that they cannot answer a question that comes later. */
async function readTypeAhead(): Promise<void> {
  await sleep(TYPE_AHEAD_MS);
  // After a stall the timer fires before any input is read. An immediate runs only after that.
  await setImmediate();
}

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
 * Once it holds the keyboard, that is in raw mode. So Ctrl-C is a key and not a signal to npm as well,
 * and a long paste is not cut. What is typed between questions waits for the chat's prompt, and never
 * answers an approval.
 */
export class Terminal {
  readonly #input: ReadStream;
  readonly #interrupts: Interrupts;
  readonly #history: string[] = [];
  /** Each paste, by the label that stands for it in the line. */
  readonly #pastes = new Map<string, string>();
  #question: { editor: Interface; keys: PassThrough; isChat: boolean } | undefined;
  #typedAhead = '';
  #isHeld = false;

  constructor(input: ReadStream, interrupts: Interrupts) {
    this.#input = input;
    this.#interrupts = interrupts;
    const splitter = new PasteSplitter(
      keys => this.#onKeys(keys),
      text => this.#onPaste(text),
    );
    input
      .setEncoding('utf8')
      .pause()
      .on('data', (chunk: string) => splitter.push(chunk));
    input
      .on('error', () => interrupts.quit('SIGHUP'))
      .on('end', () => this.#question?.editor.close());
  }

  hold(): void {
    this.#isHeld = true;
    this.#input.setRawMode(true).resume();
    process.stderr.write(MARK_PASTES);
  }

  /** A line, with any pastes in it. `undefined` after Ctrl-D or an abort. */
  async ask(
    prompt: string,
    signal: AbortSignal,
    { isChat = false } = {},
  ): Promise<string | undefined> {
    const mayHaveUnread = !this.#isHeld || !isChat;
    if (!this.#isHeld) this.hold();
    if (mayHaveUnread) await readTypeAhead();
    if (signal.aborted) return undefined;

    const keys = new PassThrough();
    const history = isChat ? this.#history : [];
    const editor = createInterface({
      input: keys,
      output: process.stderr,
      terminal: true,
      prompt,
      history,
      signal,
    });
    this.#question = { editor, keys, isChat };
    let answer: string | undefined;
    editor.once('line', line => {
      answer = line;
      editor.close();
    });
    const closed = once(editor, 'close');
    editor.prompt();
    if (isChat) {
      editor.write(this.#typedAhead);
      this.#typedAhead = '';
    }
    await closed;
    this.#question = undefined;

    if (answer === undefined) process.stderr.write('\n');
    return answer?.replaceAll(PASTE_LABEL, label => this.#pastes.get(label) ?? label).trim();
  }

  close(): void {
    if (this.#isHeld) this.#release();
    this.#input.destroy();
  }

  #release(): void {
    process.stderr.write(UNMARK_PASTES);
    this.#input.setRawMode(false);
  }

  /** Stops the whole job, npm included, as the terminal would outside raw mode. It returns after `fg`. */
  #suspend(): void {
    this.#release();
    process.kill(0, 'SIGTSTP');
    this.hold();
    this.#question?.editor.prompt(true);
  }

  #onKeys(keys: string): void {
    const question = this.#question;
    if (keys.includes(CTRL_C)) {
      if (question?.isChat && question.editor.line) question.keys.write(CLEAR_LINE);
      else this.#interrupts.pressCtrlC();
    } else if (keys.includes(CTRL_Z)) {
      // A slow link delivers it in one read with the keys around it.
      this.#onKeys(keys.replaceAll(CTRL_Z, ''));
      this.#suspend();
    } else if (question) {
      question.keys.write(keys);
    } else {
      this.#typedAhead += plain(keys).replaceAll(/\s/g, ' ');
    }
  }

  #onPaste(text: string): void {
    const lines = text.trimEnd().split('\n').length;
    const isShort = text.length < SHORT_PASTE && plain(text) === text && !/[\n\t]/.test(text);
    const shown = isShort
      ? text
      : `[paste ${this.#pastes.size + 1}: ${lines} line${lines === 1 ? '' : 's'}]`;
    if (!isShort) this.#pastes.set(shown, text);
    this.#onKeys(shown);
  }
}
