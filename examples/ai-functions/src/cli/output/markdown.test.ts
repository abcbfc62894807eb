import { stripVTControlCharacters } from 'node:util';
import { expect, it } from 'vitest';
import { MarkdownStream } from './markdown.ts';

it.each([
  ['It is **done**.\n\n# Next\nRun `a &#39;b`', 'It is done.\n\nNext\n\nRun a &#39;b\n'],
  ['1. a\n   - *b*\n     - c\n2. d\n\n- [x] e\n', '1. a\n   - b\n     - c\n2. d\n\n- [x] e\n'],
  ['a&#13;b&#x202e;c', 'abc\n'],
  ...[
    '```\nx = *a* &#39;\n\n\ty\n```\n',
    '~~~\nx = *a*\n~~~\n',
    '<script src="a.js"></script>\n',
    'See ![a diagram](a.png)\n',
  ].map(kept => [kept, kept]),
])('renders %j alike however it is split', (markdown, expected) => {
  for (const pieces of [[markdown], markdown.split('')]) {
    const stream = new MarkdownStream();
    const text = pieces.map(piece => stream.push(piece)).join('') + stream.finish();
    expect(stripVTControlCharacters(text)).toBe(expected);
  }
});
