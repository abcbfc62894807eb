import { expect, it } from 'vitest';
import { readOptions } from './options.ts';

it.each([
  'https://me:secret@example.com/app.git',
  'https://secret@example.com/app.git',
  'http://secret@example.com/app.git',
])('refuses the repository %s without repeating its secret', WEB_REPOSITORY => {
  expect(() => readOptions({ WEB_REPOSITORY })).toThrow('credential helper');
  expect(() => readOptions({ WEB_REPOSITORY })).not.toThrow('secret');
});

it.each([
  'https://example.com/app.git',
  'ssh://git@example.com/app.git',
  'git@example.com:app.git',
])('takes the repository %s', WEB_REPOSITORY => {
  expect(readOptions({ WEB_REPOSITORY }).settings.repository).toBe(WEB_REPOSITORY);
});
