import { expect, it } from 'vitest';
import { parseSettings } from '../opencode-stdio-settings.ts';
import { assertRulesFitTools } from './rules.ts';

const deny = (tool, match) => ({ action: 'deny', tool, match });
const allow = (tool, match) => ({ action: 'allow', tool, match });

it.each([
  [{}, '`rules` must be an array of rules'],
  [['git *'], '`rules.0` must be an object'],
  [[{ action: 'Allow', tool: 'bash' }], "`rules.0.action` must be 'allow', 'ask' or 'deny'"],
  [[{ action: 'deny' }], '`rules.0.tool` is required'],
  [[{ ...deny('bash'), pattern: 'rm *' }], '`rules.0.pattern` is no part of a rule'],
  [[deny('bash', /rm/)], '`rules.0.match` must be a string or a non-empty array'],
  [[deny('bash', [])], '`rules.0.match` must be a string or a non-empty array'],
  [[deny('bash', ' ')], '`rules.0.match` must not be empty'],
  [[deny('Bash')], '`rules.0` can never match "Bash": that tool is named "bash"'],
  [[deny('task', 'explore')], '`rules.0` can never match "task": only bash'],
  [[deny('bash', 'curl * | sh')], 'ruled on alone'],
  [[deny('bash', 'echo * > /etc/*')], 'without its quoting and redirections'],
  [[allow('bash', 'CI=1 npm test')], 'without the assignments'],
  [[deny('bash', 'npm {publish,unpublish} *')], 'give a list of patterns'],
  [[deny('bash', 'time *')], 'a keyword of the shell'],
  [[allow('bash', 'bash -lc *')], '`allow` never covers'],
  [[allow('bash', 'eval *')], '`allow` never covers'],
  [[allow('bash', 'export *')], '`allow` never covers'],
  [[deny('webfetch', 'https://example.com?a=*')], 'a URL looks like'],
  [[deny('edit', './src/'), allow('edit', 'src/*.md')], '`rules.0` covers that'],
  [[deny('read', '/etc/**')], 'relative to the work directory'],
  [[deny('read', 'a/../../b')], 'relative to the work directory'],
  [[deny('read', 'src\\keys')], 'separated by `/`'],
  [[deny('read', '!src/**')], 'nothing can be negated'],
  [[deny('webfetch', 'ftp://example.com/*')], 'a URL looks like'],
  [
    [allow('bash', 'git *'), deny('bash', ['rm *', 'git push *'])],
    '`rules.1` can never match "git push *": `rules.0` covers that',
  ],
  [[allow('*'), deny('bash')], '`rules.1` can never match: `rules.0` covers that'],
  [[deny('edit', 'src/**'), allow('edit', 'src/a.ts')], '`rules.0` covers that'],
])('refuses %j', (rules, message) => {
  expect(() => parseSettings({ rules })).toThrow(message);
});

it.each([
  [[deny('bash', 'git push *'), allow('bash', 'git *'), deny('*')]],
  [[allow('bash', 'git *'), allow('bash', 'git log *'), deny('bash', 'gitk')]],
  [[allow('edit', 'src/*'), deny('edit', 'src/keys/**')]],
  [[deny('bash', ['eval *', 'sh -c *']), allow('bash', 'bash build.sh -c *')]],
  [[deny('edit', 'src'), allow('edit', 'src.md')]],
  [[deny('edit'), allow(['edit', 'write'])]],
  [[deny('*', ['.env', 'https://example.com/?a&b'])]],
])('takes %j', rules => {
  expect(parseSettings({ rules }).rules).toHaveLength(rules.length);
});

const checkTurn = (rule, turn) => () =>
  assertRulesFitTools(parseSettings({ rules: [rule] }).rules, {
    hostTools: ['deploy', 'grep'],
    mcpServers: ['my.notes'],
    ...turn,
  });

it.each([
  [deny('shell'), /`rules.0` can never match "shell": the tools are read, .*deploy.*my_notes_\*/],
  [deny('github_*'), /can never match "github_\*"/],
  [deny('grep', 'src/**'), /the host tool "grep", which takes no `match`/],
  [{ action: 'ask', tool: 'deploy' }, /use the agent's `toolApproval`/],
  [{ action: 'ask', tool: 'dep*' }, /cannot ask about the host tool "deploy"/],
])('refuses %j for the tools of a turn', (rule, message) => {
  expect(checkTurn(rule)).toThrow(message);
});

it.each([
  ['deploy', {}],
  ['my_notes_save', {}],
  ['*_save', {}],
  ['from_a_plugin', { mayHaveOtherTools: true }],
])('takes a rule about %s', (tool, turn) => {
  expect(checkTurn(deny(tool), turn)).not.toThrow();
});
