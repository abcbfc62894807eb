import { createOpenCodeStdio } from '@ai-sdk/harness-opencode-stdio';
import { describe, expect, it } from 'vitest';
import { UsageError } from '../exit-codes.ts';
import { parseOptions } from './options.ts';
import { mergeRules, toAdapterRules } from './rules.ts';

it.each([
  [['--allow', ' '], 'takes a command pattern'],
  [['--deny', '# No'], 'takes a command pattern'],
  [['--allow', 'ls # Fine'], 'Only --deny and --ask take a reason'],
  [['--allow', 'ls *', '--deny', 'ls  *'], "both name 'ls *'"],
  [['--deny', 'curl * | sh'], /^--deny can never match "curl \* \| sh": each command/],
  [['--network', 'nnone'], 'and not "nnone"'],
  [['--network', ''], 'and not ""'],
  [['--network', 'none,example.com'], 'cannot be combined'],
  [['--network', 'https://example.com/docs'], 'no scheme or path'],
  [['--network', 'localhost:80'], 'use --network host'],
  [['--list', '--stop', 'last'], 'each stand alone'],
  [['--stop', 'last', '--background'], 'each stand alone'],
  [['--list', '--network', 'none'], 'each stand alone'],
  [['--demo', '--deny', 'node *'], 'Leave out --demo'],
])('refuses %j', (args, message) => {
  expect(() => parseOptions(args)).toThrow(message);
  expect(() => parseOptions(args)).toThrow(UsageError);
});

it.each([
  [[], undefined],
  [['none'], false],
  [['host'], true],
  [['public'], 'public'],
  [['a.example, *.b.example'], { allow: ['a.example', '*.b.example'] }],
  [['public', 'localhost:5432'], { allow: ['*', 'localhost:5432'] }],
])('reads --network %j', (values, network) => {
  expect(parseOptions(values.flatMap(value => ['--network', value])).network).toEqual(network);
});

describe('rules', () => {
  it.each([
    ['git push * # Ask #ops first', { match: 'git push *', reason: 'Ask #ops first' }],
    ['nix run .#app *', { match: 'nix run .#app *' }],
  ])('reads --deny %s', (text, rule) => {
    expect(parseOptions(['--deny', text]).rules).toEqual([{ action: 'deny', ...rule }]);
  });

  it.each([
    [['deny git push *', 'allow git *']],
    [['allow git status', 'deny git *']],
    [['allow git', 'deny git *']],
    [['deny * --force*', 'ask npm publish *', 'allow git *']],
    [['deny * --force*', 'allow git push *', 'deny git *']],
    [['ask git push *', 'allow npm test *', 'allow git *', 'deny *']],
  ])('puts %j in this order, and the adapter accepts it', order => {
    const flags = order.map(rule => `--${rule.replace(' ', '=')}`);
    const rules = toAdapterRules(mergeRules(parseOptions(flags.toReversed()).rules));

    expect(rules.map(({ action, match }) => `${action} ${String(match)}`)).toEqual(order);
    expect(() => createOpenCodeStdio({ rules })).not.toThrow();
  });

  it('refuses an exception that would get a command past another pattern', () => {
    const { rules } = parseOptions(['--deny=git *', '--allow=git push *', '--ask=* --force*']);
    expect(() => mergeRules(rules)).toThrow(/'git push \*' would get past --ask '\* --force\*'/);
  });

  it('takes an exception beside a pattern that cannot match the same command', () => {
    const { rules } = parseOptions(['--deny=git *', '--allow=git push *', '--ask=npm publish *']);
    expect(mergeRules(rules)).toHaveLength(3);
  });

  it("replaces a session's rule by a new one with the same pattern", () => {
    const saved = parseOptions(['--deny', 'rm *', '--deny', 'curl *']).rules;
    expect(mergeRules(saved, parseOptions(['--allow', 'rm *']).rules)).toEqual([
      { action: 'allow', match: 'rm *' },
      { action: 'deny', match: 'curl *' },
    ]);
  });
});
