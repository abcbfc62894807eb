import { styleText } from 'node:util';
import { createLogUpdate } from 'log-update';
import { plain } from '../../lib/plain-text.ts';
import { MarkdownStream } from './markdown.ts';

type Style = Parameters<typeof styleText>[0];

const LIVE_LENGTH = 400;
const DIFF_STYLES: Record<string, Style> = { '+': 'green', '-': 'red', '@': 'cyan' };

const isTerminal = (stream: NodeJS.WriteStream): boolean =>
  stream.isTTY && process.env.TERM !== 'dumb';

/** The model's text goes to stdout and all else to stderr, so that the answer can be piped. */
export class Screen {
  readonly #live = createLogUpdate(process.stderr, { showCursor: true });
  readonly #markdown = new MarkdownStream();
  #unfinishedLine: NodeJS.WriteStream | undefined;

  answer(delta: string): void {
    const text = plain(delta);
    if (!isTerminal(process.stdout)) return this.#write(process.stdout, text);
    this.#write(process.stdout, this.#markdown.push(text));
    this.showLive(this.#markdown.pending.slice(-LIVE_LENGTH).trim());
  }

  thought(delta: string): void {
    this.#write(process.stderr, paint(plain(delta), ['dim', 'italic']));
  }

  line(text: string, style?: Style): void {
    this.endLine();
    if (text) this.#write(process.stderr, `${paint(plain(text), style)}\n`);
  }

  diff(text: string): void {
    for (const line of text.split('\n'))
      this.line(line, DIFF_STYLES[/^(?: {2})?(.)/.exec(line)?.[1] ?? ''] ?? 'dim');
  }

  /** Replaces what was last shown in this way, and goes when anything else is written. */
  showLive(text: string): void {
    if (!isTerminal(process.stderr)) return;
    this.#unfinishedLine?.write('\n');
    this.#unfinishedLine = undefined;
    this.#live(paint(plain(text), 'dim'));
  }

  endLine(): void {
    this.#write(process.stdout, this.#markdown.finish());
    this.#clearLive();
    this.#unfinishedLine?.write('\n');
    this.#unfinishedLine = undefined;
  }

  #clearLive(): void {
    if (isTerminal(process.stderr)) this.#live.clear();
  }

  #write(stream: NodeJS.WriteStream, text: string): void {
    if (text === '') return;
    this.#clearLive();
    if (this.#unfinishedLine !== stream) this.#unfinishedLine?.write('\n');
    stream.write(text);
    this.#unfinishedLine = text.endsWith('\n') ? undefined : stream;
  }
}

function paint(text: string, style: Style | undefined): string {
  return style && text ? styleText(style, text, { stream: process.stderr }) : text;
}
