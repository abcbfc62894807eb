const [START, END] = ['\u001B[200~', '\u001B[201~'];
export const MARK_PASTES = '\u001B[?2004h';
export const UNMARK_PASTES = '\u001B[?2004l';

/** An unmarked paste is over when this long passes without more of it. */
const QUIET_MS = 100;
/** Nobody types a line break and more text, or this much text, within one read. */
const UNMARKED = /[\r\n].|^.{1000}/s;
// oxlint-disable-next-line no-control-regex -- The mark of a paste is an escape sequence.
const PARTIAL_START = /\u001B(\[(2(00?)?)?)?$/;

/** Tells pasted text from keys, which the line editor cannot: it takes each line break for Enter. */
export class PasteSplitter {
  readonly #onKeys: (keys: string) => void;
  readonly #onPaste: (text: string) => void;
  #held = '';
  #timer: NodeJS.Timeout | undefined;

  constructor(onKeys: (keys: string) => void, onPaste: (text: string) => void) {
    this.#onKeys = onKeys;
    this.#onPaste = onPaste;
  }

  push(chunk: string): void {
    clearTimeout(this.#timer);
    this.#held += chunk;
    for (let start; (start = this.#held.indexOf(START)) !== -1;) {
      const end = this.#held.indexOf(END, start);
      // A terminal that never ends the paste must not keep the keyboard.
      if (end === -1) return this.#flushAfter(20 * QUIET_MS);
      const [keys, text] = [
        this.#held.slice(0, start),
        this.#held.slice(start + START.length, end),
      ];
      this.#held = this.#held.slice(end + END.length);
      this.#onKeys(keys);
      this.#paste(text);
    }
    if (UNMARKED.test(this.#held) || PARTIAL_START.test(this.#held)) this.#flushAfter(QUIET_MS);
    else this.#flush();
  }

  #flushAfter(ms: number): void {
    this.#timer = setTimeout(() => this.#flush(), ms).unref();
  }

  #flush(): void {
    const held = this.#held;
    this.#held = '';
    if (held.includes(START) || (UNMARKED.test(held) && !/^.*\r\n$/.test(held)))
      this.#paste(held.replace(START, ''));
    else this.#onKeys(held);
  }

  #paste(text: string): void {
    this.#onPaste(text.replaceAll(/\r\n?/g, '\n'));
  }
}
