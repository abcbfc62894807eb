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
  ['text/plain', 'data:text/plain;charset=windows-1252,%E9'],
  ['text/plain', 'data:,é'],
  ['Text/CSV; charset=windows-1252', Buffer.from([0xe9])],
  ['text/plain;charset="utf-16le"', Buffer.from('\ufeffé', 'utf16le')],
  ['application/vnd.ms-excel', Buffer.from('é')],
  ['video/mp2t', Buffer.from('é')],
  ['application/octet-stream', Buffer.from('é')],
  ['', Buffer.from('é')],
  ['text/csv', Buffer.from('\ufeffé', 'utf16le')],
  ['text/csv; charset=utf-8', Buffer.from('\ufeffé', 'utf16le').swap16()],
  ['text/csv; charset=windows-1252', 'data:text/csv;base64,6Q=='],
  ['text', { type: 'text', text: 'é' }],
])('reads a %s file as text', (mediaType, data) => {
  expect(convert({ data, mediaType, filename: 'a"b' }).text).toBe(
    '<file name="a\\"b">\né\n</file>',
  );
});

it.each([
  [
    { mediaType: 'application/vnd.ms-excel', data: Buffer.from([0xe9]) },
    /not utf-8 text.*charset=/,
  ],
  [{ mediaType: 'text/plain; charset=klingon', data: Buffer.from('a') }, /"klingon" is not/],
  [
    { mediaType: 'application/zip', data: Buffer.from('PK\x03\x04\0') },
    /binary file.*no model takes/,
  ],
  [
    { mediaType: 'application/pdf', data: new Uint8Array(105e6), filename: 'a.pdf' },
    /a\.pdf.*over the limit/,
  ],
  [{ mediaType: 'text/plain', data: Buffer.from('ab', 'utf16le') }, /not utf-8 text/],
  [{ mediaType: 'text/plain', data: 'plain words' }, /must be base64 or a URL/],
  [{ mediaType: 'image/png', data: new URL('file:///etc/passwd') }, /from a file: URL/],
  [{ mediaType: 'image/png', data: { openai: 'file-1' } }, /file reference/],
])('explains a file that it cannot use (%#)', (part, message) => {
  expect(() => convert(part)).toThrow(message);
});

it('reads text that begins as a bitmap does, and finds an image behind a vague label', () => {
  expect(
    convert({ data: Buffer.from('BMI,age'), mediaType: 'application/vnd.ms-excel' }).text,
  ).toContain('BMI');
  expect(convert({ data: PNG, mediaType: 'application/octet-stream' }).mime).toBe('image/png');
});
