import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { SUGGESTIONS } from '../shared/suggestions.ts';
import { parseChat } from './chats.ts';

const fixture = name =>
  readFileSync(join(import.meta.dirname, `../e2e/__fixtures__/${name}.json`), 'utf8');

it.each([
  ['chat-v1', 'Hello'],
  ['chat-v2', SUGGESTIONS.fix],
  ['run-v2', SUGGESTIONS.soak],
])('keeps every message of %s until the session has been asked', (name, title) => {
  const { messages } = JSON.parse(fixture(name));
  expect(parseChat('id', fixture(name))).toMatchObject({ title, unchecked: messages });
});

it('gives back a prompt that version 2 had not sent, and looks after its turn', () => {
  const entry = { ...JSON.parse(fixture('chat-v2')), turn: 'running', unsent: { prompt: 'Next' } };
  expect(parseChat('id', JSON.stringify(entry))).toMatchObject({ draft: 'Next', isSettled: false });
});

it('reads an entry of version 3 whole', () => {
  const { version: _version, ...chat } = JSON.parse(fixture('chat-v3'));
  expect(parseChat(chat.id, fixture('chat-v3'))).toEqual(chat);
});

it.each([
  ['', 'cannot be read'],
  ['null', 'cannot be read'],
  ['{"version":4}', 'newer version'],
])('refuses the entry %j', (entry, message) => {
  expect(() => parseChat('id', entry)).toThrow(message);
});
