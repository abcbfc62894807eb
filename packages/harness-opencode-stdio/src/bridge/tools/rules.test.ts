import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { parseSettings } from '../../opencode-stdio-settings.ts';
import { createLayout } from '../store/layout.ts';
import { ruleOn } from './policy.ts';

const root = realpathSync(mkdtempSync(join(tmpdir(), 'rules-')));
afterAll(() => rmSync(root, { recursive: true }));
const layout = createLayout({ workDir: `${root}/work`, stateDir: `${root}/state/main` });
for (const dir of ['.git', '.github', 'src', 'secrets', 'data/keys'])
  mkdirSync(join(layout.workDir, dir), { recursive: true });
writeFileSync(`${layout.workDir}/secrets/key`, '');
symlinkSync('data/keys', `${layout.workDir}/keys`);
symlinkSync('../.github', `${layout.workDir}/src/ci`);
symlinkSync(`${root}/outside`, `${layout.workDir}/src/window`);

const patch = (...lines) => ({
  patchText: ['*** Begin Patch', ...lines, '*** End Patch'].join('\n'),
});
const ruleUnder = (rules, tool, input, setup) =>
  ruleOn(
    { tool, input, repeats: 1 },
    {
      permissionMode: 'allow-reads',
      inactiveTools: [],
      tools: [],
      config: {},
      rules: parseSettings({ rules }).rules,
      ...setup,
    },
    layout,
  );

describe('rules about paths', () => {
  const rules = [
    {
      action: 'deny',
      tool: ['edit', 'write'],
      match: ['.github/**', 'app/(admin)/[id]/*', 'résumé.md'],
    },
    { action: 'deny', tool: ['read', 'grep', 'glob'], match: ['./secrets', 'keys/*.pem'] },
    { action: 'allow', tool: 'edit', match: 'src/**' },
    { action: 'allow', tool: 'write', match: ['docs/', '*.md'] },
  ];
  it.each([
    ['edit', { filePath: 'src/.hidden/a.ts' }, 'run'],
    ['edit', { filePath: `${layout.workDir}/src/a.ts` }, 'run'],
    ['edit', { filePath: 'src/../a.ts' }, 'ask'],
    ['edit', { filePath: 'src/window' }, 'ask'],
    ['edit', { filePath: 'src/ci/test.yml' }, 'refuse'],
    ['write', { filePath: 'docs/a/b.txt' }, 'run'],
    ['write', { filePath: 'a/b.md' }, 'ask'],
    ['write', { filePath: '../a.md' }, 'ask'],
    ['write', { filePath: '.github/a\nb' }, 'refuse'],
    ['write', { filePath: 'app/(admin)/[id]/page.tsx' }, 'refuse'],
    ['write', { filePath: 'résumé.md'.normalize('NFD') }, 'refuse'],
    ['apply_patch', patch('*** Update File: src/a.ts', '*** Add File: a.md'), 'run'],
    ['apply_patch', patch('*** Add File: src/a.ts'), 'ask'],
    ['apply_patch', patch('*** Update File: src/a.ts', '*** Move to: .github/a.ts'), 'refuse'],
    ['apply_patch', patch('*** Delete File: .github/a'), 'refuse'],
    ['read', { filePath: 'secrets/key' }, 'refuse'],
    ['read', { filePath: 'secrets.md' }, 'run'],
    ['task', { prompt: 'Look at @secrets/key' }, 'refuse'],
    ['read', { filePath: 'data/keys/a.pem' }, 'refuse'],
    ['read', { filePath: 'data/keys/a.txt' }, 'run'],
    ['glob', { pattern: 'secrets/*' }, 'refuse'],
    ['glob', { pattern: '*', path: 'src' }, 'run'],
    ['grep', { path: 'data' }, 'refuse'],
    ['grep', { path: 'src' }, 'run'],
    ['grep', {}, 'refuse'],
    ['grep', { path: 'README.md' }, 'refuse'],
  ])('rule on %s %j: %s', async (tool, input, type) => {
    expect(await ruleUnder(rules, tool, input)).toMatchObject({ type });
  });
});

describe('rules about URLs', () => {
  const rules = [
    {
      action: 'deny',
      tool: 'webfetch',
      match: ['https://docs.example.com/private/*', 'evil.test'],
    },
    {
      action: 'allow',
      tool: 'webfetch',
      match: ['https://*.example.com/*', 'http://localhost:*', 'https://bücher.test/é*'],
    },
  ];
  it.each([
    ['https://DOCS.example.com:443/a?b', 'run'],
    ['http://localhost:3000/a', 'run'],
    ['https://bücher.test/été', 'run'],
    ['http://docs.example.com/', 'ask'],
    ['https://docs.example.com:8443/', 'ask'],
    ['https://other.test/.example.com/', 'ask'],
    ['https://a.example.com@other.test/', 'ask'],
    ['http://localhost:1@other.test/', 'ask'],
    ['https://docs.example.com/a/../private/x', 'refuse'],
    ['https://docs.example.com.//%70rivate/x', 'refuse'],
    ['http://user@evil.test:81/x', 'refuse'],
  ])('rule on %s: %s', async (url, type) => {
    expect(await ruleUnder(rules, 'webfetch', { url })).toMatchObject({ type });
  });
});

describe('a rule that allows everything', () => {
  const rules = [{ action: 'allow', tool: '*' }];
  it.each([
    ['runs an MCP tool', 'notes_save', {}, {}, 'run'],
    ["leaves the adapter's files shut", 'read', { filePath: `${layout.stateDir}/a` }, {}, 'refuse'],
    [
      'leaves an inactive tool off',
      'bash',
      { command: 'ls' },
      { inactiveTools: ['bash'] },
      'refuse',
    ],
    [
      'still sends a host tool to the host',
      'find',
      {},
      { tools: [{ name: 'find', schema: {} }] },
      'host',
    ],
  ])('%s', async (_title, tool, input, setup, type) => {
    expect(await ruleUnder(rules, tool, input, setup)).toMatchObject({ type });
  });
});

it('does not allow a command by its text when it runs outside the work directory', async () => {
  const rules = [{ action: 'allow', tool: 'bash', match: 'npm test' }];
  expect(await ruleUnder(rules, 'bash', { command: 'npm test', workdir: 'src/window' })).toEqual({
    type: 'ask',
  });
});

it.each([
  ['websearch', 'webSearch'],
  ['question', 'askUserQuestions'],
  ['notes_save', 'notes_*'],
  ['find', 'find'],
])('denies %s under the name %s, with the reason', async (tool, name) => {
  const setup = { permissionMode: 'allow-all', tools: [{ name: 'find', schema: {} }] };
  expect(
    await ruleUnder([{ action: 'deny', tool: name, reason: 'Not here.' }], tool, {}, setup),
  ).toEqual({
    type: 'refuse',
    reason: 'A rule denies this tool call: Not here.',
  });
});

it.each([
  ['git push', { askedByRule: true }],
  ['git status', { allowPatterns: ['git status *'] }],
])('tells the host why it asks about %s', async (command, hints) => {
  const rules = [{ action: 'ask', tool: 'bash', match: 'git push *' }];
  expect(await ruleUnder(rules, 'bash', { command })).toEqual({ type: 'ask', ...hints });
});
