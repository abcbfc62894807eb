import { expect, it } from 'vitest';
import { repairRequest } from './request-repair.ts';

const thinking = { type: 'adaptive' };
const chat = { model: 'anthropic/claude-x', tool_choice: 'required' };
const converse = { toolConfig: { toolChoice: { any: {} } } };
const hosted = options => ({ toolChoice: { type: 'required' }, providerOptions: { p: options } });
const repair = (request, modelId) =>
  JSON.parse(repairRequest(JSON.stringify(request), { strippedTools: [], modelId }));

it.each([
  [{ thinking, tool_choice: { type: 'any' } }, { tool_choice: { type: 'auto' } }],
  [{ ...chat, reasoning_effort: 'high' }, { tool_choice: 'auto' }],
  [{ ...chat, reasoning: { max_tokens: 2000 } }, { tool_choice: 'auto' }],
  [
    { ...converse, additionalModelRequestFields: { thinking } },
    { toolConfig: { toolChoice: { auto: {} } } },
  ],
  [hosted({ reasoningConfig: thinking }), { toolChoice: { type: 'auto' } }],
  [hosted({ reasoningEffort: 'high' }), { toolChoice: { type: 'auto' } }, '/claude-x@host'],
])('forces no tool on a thinking Claude: %j', (request, change, modelId) => {
  expect(repair(request, modelId)).toEqual({ ...request, ...change });
});

it.each([
  chat,
  { ...chat, reasoning_effort: 'none' },
  { ...chat, reasoning: { enabled: false } },
  { ...chat, model: 'gpt-5', reasoning_effort: 'high' },
  { thinking: { type: 'disabled' }, tool_choice: { type: 'any' } },
  converse,
])('still forces the tool in %j', request => {
  expect(repair(request)).toEqual(request);
});
