import { expect, it } from 'vitest';
import { redact } from '../../protocol/failure.ts';
import { redactArchive } from './redact-archive.ts';

function exportWith(secret, { events = [], part = {} }) {
  const parts = [{ id: 'prt', created: 1, data: JSON.stringify(part) }];
  const { turns, sessions } = redactArchive(
    {
      turns: [{ prompt: [], events }],
      sessions: [{ id: 'ses', messages: [{ id: 'msg', created: 1, data: '{}', parts }] }],
    },
    text => redact(text, [secret]),
  );
  return { events: turns[0].events, part: JSON.parse(sessions[0].messages[0].parts[0].data) };
}

it("leaves a tool's name and its input's keys alone when a password occurs in them", () => {
  const input = { postgres_url: 'postgres', name: 'postgres' };
  const hidden = { postgres_url: '[redacted]', name: '[redacted]' };
  const { events, part } = exportWith('postgres', {
    events: [{ type: 'call', name: 'postgres_query', input: JSON.stringify(input) }],
    part: { type: 'tool', tool: 'postgres_query', state: { input } },
  });

  expect(events).toEqual([{ type: 'call', name: 'postgres_query', input: JSON.stringify(hidden) }]);
  expect(part).toEqual({ type: 'tool', tool: 'postgres_query', state: { input: hidden } });
});

it('finds a secret that JSON has to escape', () => {
  const { part } = exportWith('pass"word\\1', {
    part: { type: 'text', text: 'Use pass"word\\1.' },
  });
  expect(part.text).toBe('Use [redacted].');
});
