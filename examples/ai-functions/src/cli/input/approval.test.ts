import { beforeEach, expect, it, vi } from 'vitest';
import { askApproval, isGranted } from './approval.ts';

const NOTHING = { allowed: [], allowedPatterns: [], flags: {} };

const bash = (command, hints = {}) => ({
  toolName: 'bash',
  input: { command },
  providerMetadata: { 'opencode-stdio': hints },
});
const npmTest = bash('npm test', { allowPatterns: ['npm test *'] });

const type = (call, ...lines) =>
  askApproval(call, {
    terminal: { ask: async () => lines.shift() },
    grants: NOTHING,
    signal: new AbortController().signal,
  });

beforeEach(() => {
  const write = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  return () => write.mockRestore();
});

it.each([
  [['Y'], { approved: true }],
  [[''], { approved: false }],
  [[], { approved: false }],
  [['no'], { approved: false }],
  [['No, use pnpm'], { approved: false, reason: 'use pnpm' }],
  [['n yes later'], { approved: false, reason: 'yes later' }],
  [['nice', 'yes please', 'n'], { approved: false }],
])('takes the answers %j', async (lines, decision) => {
  expect(await type(npmTest, ...lines)).toEqual(decision);
});

it.each([
  [bash('npm test sum', { allowPatterns: ['npm test *'] }), true],
  [bash('npm test; rm a', { allowPatterns: ['npm test *', 'rm *'] }), false],
  [bash('npm test > file'), false],
  [bash('npm test --update', { askedByRule: true }), false],
])('after "p" for npm test, rules on %j: %s', async (call, expected) => {
  const { grants } = await type(npmTest, 'p');
  expect(isGranted(call, grants)).toBe(expected);
});

it('grants only the same call after "a"', async () => {
  const { grants } = await type(npmTest, 'a');
  const longer = bash('npm test sum', { allowPatterns: ['npm test *'] });
  expect([npmTest, longer].filter(call => isGranted(call, grants))).toEqual([npmTest]);
});

it('offers no "always" for a call that --ask names', async () => {
  expect(await type(bash('git push', { askedByRule: true }), 'a', 'p')).toEqual({
    approved: false,
  });
});

it('does not let --yes approve a call that --ask names', () => {
  const calls = [npmTest, bash('git push', { askedByRule: true })];
  const grants = { ...NOTHING, flags: { yes: true } };
  expect(calls.filter(call => isGranted(call, grants))).toEqual([npmTest]);
});
