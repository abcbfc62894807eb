import { expect, it } from 'vitest';
import { SUGGESTIONS } from '../shared/suggestions.ts';
import { replyTo } from './demo-script.ts';

const exchange = (id, input, content) => [
  { role: 'assistant', content: [{ type: 'tool_use', id, input }] },
  { role: 'user', content: [{ type: 'tool_result', tool_use_id: id, content }] },
];

it('does not count a call whose response broke off', () => {
  const messages = [
    { role: 'user', content: [{ type: 'text', text: SUGGESTIONS.soak }] },
    ...exchange('half', {}, 'Tool execution aborted'),
    ...exchange('whole', { command: 'node --test' }, 'round 1: exit 1'),
  ];
  expect(replyTo({ text: JSON.stringify({ messages }) }).content).toBe('Round 2 of 4.');
});
