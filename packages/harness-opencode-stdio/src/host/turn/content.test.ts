import { expect, it } from 'vitest';
import { toPromptParts } from './content.ts';

const PNG = Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex');
const convert = part => toPromptParts({ role: 'user', content: [{ type: 'file', ...part }] })[0];
const base64 = PNG.toString('base64');

it.each([
  ['bytes', PNG],
  ['an ArrayBuffer', new Uint8Array(PNG).buffer],
  ['base64', base64],
  ['a data URL', `data:image/png;base64,${base64}`],
  ['a tagged URL', { type: 'url', url: new URL(`data:image/png;base64,${base64}`) }],
])('takes an image as %s, and trusts its bytes over its label', (_name, data) => {
  expect(convert({ data, mediaType: 'image/jpeg' })).toMatchObject({
    mime: 'image/png',
    url: `data:image/png;base64,${base64}`,
  });
});

it.each([
  ['text/plain', Buffer.from('\ufeffé')],
  ['application/json', 'data:,%C3%A9'],
  ['Text/CSV; charset=windows-1252', Buffer.from([0xe9])],
  ['text/plain;charset="utf-16le"', Buffer.from('\ufeffé', 'utf16le')],
  ['text', { type: 'text', text: 'é' }],
])('reads a %s file as text', (mediaType, data) => {
  expect(convert({ data, mediaType, filename: 'a"b' }).text).toBe(
    '<file name="a\\"b">\né\n</file>',
  );
});

it.each([
  [
    { mediaType: 'text/plain', data: Buffer.from('\ufeffé', 'utf16le') },
    /not utf-8 text.*charset=utf-16le/,
  ],
  [{ mediaType: 'text/plain', data: Buffer.from('ab', 'utf16le') }, /not utf-8 text/],
  [{ mediaType: 'text/plain', data: 'plain words' }, /must be base64 or a URL/],
  [{ mediaType: 'image/png', data: new URL('file:///etc/passwd') }, /from a file: URL/],
  [{ mediaType: 'image', data: Buffer.from('??') }, /full `mediaType`/],
  [{ mediaType: 'image/png', data: { openai: 'file-1' } }, /file reference/],
])('explains a file that it cannot use (%#)', (part, message) => {
  expect(() => convert(part)).toThrow(message);
});
