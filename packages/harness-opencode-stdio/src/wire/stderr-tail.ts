const TAIL_LENGTH = 4000;

/** Keeps the end of a process's stderr, which is where it says why it failed. */
export class StderrTail {
  #text = '';

  add(text: string): void {
    this.#text = (this.#text + text).slice(-TAIL_LENGTH);
  }

  /** `message`, followed by the tail if there is one. */
  explain(message: string): string {
    const tail = this.#text.trim();
    return tail ? `${message}\nThe end of its stderr:\n${tail}` : message;
  }
}
