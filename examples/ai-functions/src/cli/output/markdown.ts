import { render } from 'markdansi';
import { marked, type MarkedToken, type Token } from 'marked';

/** Renders Markdown as it streams in, each block once it is whole. */
export class MarkdownStream {
  #pending = '';
  #hasBegun = false;

  /** The text of the block that is still growing. */
  get pending(): string {
    return this.#pending;
  }

  push(text: string): string {
    this.#pending += text;
    if (!text.includes('\n')) return '';
    const lines = this.#pending.slice(0, this.#pending.lastIndexOf('\n') + 1);
    const tokens = marked.lexer(lines);
    const last = tokens.findLastIndex(({ type }) => type !== 'space');
    if (last < 1) return '';
    this.#pending = rawOf(tokens.slice(last)) + this.#pending.slice(lines.length);
    return this.#render(tokens.slice(0, last));
  }

  finish(): string {
    const rest = this.#render(marked.lexer(this.#pending));
    this.#pending = '';
    this.#hasBegun = false;
    return rest;
  }

  #render(tokens: Token[]): string {
    const width = process.stdout.columns || 80;
    const blocks = tokens.map(token => renderBlock(token, width)).filter(Boolean);
    if (blocks.length === 0) return '';
    const gap = this.#hasBegun ? '\n' : '';
    this.#hasBegun = true;
    return gap + blocks.join('\n');
  }
}

const rawOf = (tokens: Token[]): string => tokens.map(({ raw }) => raw).join('');

/** Code stays as it is, to be copied. The library would drop HTML and images, and flatten nested lists. */
function renderBlock(given: Token, width: number): string {
  const token = given as MarkedToken;
  if (token.type === 'space') return '';
  if (token.type === 'checkbox') return token.raw;
  if (token.type === 'list') {
    const items = token.items.map(({ tokens }, at) => {
      const marker = token.ordered ? `${Number(token.start) + at}. ` : '- ';
      const body = tokens.map(inner => renderBlock(inner, width - marker.length)).join('') || '\n';
      return marker + body.replaceAll(/\n(?=.)/g, `\n${' '.repeat(marker.length)}`);
    });
    return items.join('');
  }
  const isKept = ['code', 'html', 'def'].includes(token.type) || token.raw.includes('![');
  const text = isKept
    ? token.raw
    : render(token.raw, { width, hyperlinks: false, tableTruncate: false })
        // An entity can spell one of these.
        .replaceAll(/[\r\f\p{Bidi_Control}]/gu, '');
  return `${text.replace(/^\n+/, '').trimEnd()}\n`;
}
