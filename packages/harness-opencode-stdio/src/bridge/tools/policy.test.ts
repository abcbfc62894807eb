import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { createLayout } from '../store/layout.ts';
import { ruleOn } from './policy.ts';

const root = realpathSync(mkdtempSync(join(tmpdir(), 'policy-')));
afterAll(() => rmSync(root, { recursive: true }));
const layout = createLayout({ workDir: `${root}/work`, stateDir: `${root}/state/main` });
mkdirSync(layout.workDir);
symlinkSync(layout.stateDir, `${layout.workDir}/door`);
symlinkSync(`${root}/outside`, `${layout.workDir}/window`);

writeFileSync(`${layout.workDir}/latin.txt`, Buffer.from('a\ncafé\n', 'latin1'));
writeFileSync(`${layout.workDir}/wide.txt`, Buffer.from('\ufeffa\n', 'utf16le'));
writeFileSync(`${layout.workDir}/plain.txt`, '\ufeffcafé \ufffd\r\n');
symlinkSync('.env', `${layout.workDir}/settings`);

const SETUP = {
  permissionMode: 'allow-edits',
  inactiveTools: [],
  onlyKnownTools: false,
  config: {},
  tools: [{ name: 'lookup', schema: { type: 'object', required: ['id'] } }],
};
const patch = line => ({ patchText: `*** Begin Patch\n${line}\n*** End Patch` });

it.each([
  ['read', { filePath: 'a.txt' }, { permissionMode: 'allow-reads' }, 'run'],
  ['write', { filePath: 'a.txt' }, { permissionMode: 'allow-reads' }, 'ask'],
  ['write', { filePath: 'a.txt' }, {}, 'run'],
  ['write', { filePath: '.git/hooks/x' }, {}, 'ask'],
  ['read', { filePath: 'window' }, {}, 'ask'],
  ['read', { filePath: '.env' }, { config: { permission: 'allow' } }, 'ask'],
  ['read', { filePath: 'app/.env.local' }, {}, 'ask'],
  ['read', { filePath: 'settings' }, {}, 'ask'],
  ['grep', { path: '.env' }, {}, 'ask'],
  ['read', { filePath: '.env.example' }, {}, 'run'],
  ['read', { filePath: '.env' }, { permissionMode: 'allow-all' }, 'run'],
  ['edit', { filePath: 'latin.txt' }, {}, 'refuse'],
  ['edit', { filePath: 'wide.txt' }, {}, 'refuse'],
  ['edit', { filePath: 'plain.txt' }, {}, 'run'],
  ['edit', { filePath: 'missing.txt' }, {}, 'run'],
  ['apply_patch', patch('*** Update File: latin.txt'), {}, 'refuse'],
  ['apply_patch', patch('*** Update File: wide.txt'), {}, 'refuse'],
  ['apply_patch', patch('*** Delete File: latin.txt'), {}, 'run'],
  ['write', { filePath: 'latin.txt', content: 'b\ncaf\ufffd\n' }, {}, 'refuse'],
  ['write', { filePath: 'latin.txt', content: 'new' }, {}, 'run'],
  ['bash', { command: 'true' }, {}, 'ask'],
  ['bash', { command: 'true' }, { permissionMode: 'allow-all' }, 'run'],
  ['server_tool', {}, {}, 'ask'],
  ['server_tool', {}, { onlyKnownTools: true }, 'refuse'],
  ['read', { filePath: 'door/session.json' }, { permissionMode: 'allow-all' }, 'refuse'],
  ['read', { filePath: 'door/skills/a/SKILL.md' }, {}, 'run'],
  ['write', { filePath: 'door/skills/a/SKILL.md' }, {}, 'refuse'],
  ['grep', { path: '..' }, {}, 'refuse'],
  ['grep', { path: '../no-such-file' }, { permissionMode: 'allow-all' }, 'refuse'],
  ['apply_patch', patch('*** Add File: a'), { inactiveTools: ['write'] }, 'refuse'],
  ['apply_patch', patch('*** Update File: a'), { inactiveTools: ['write'] }, 'run'],
  ['lookup', { id: 1 }, {}, 'host'],
  ['lookup', {}, {}, 'refuse'],
  ['question', { questions: [] }, {}, 'refuse'],
])('rules on %s %j under %j: %s', async (tool, input, setup, expected) => {
  const ruling = await ruleOn({ tool, input, repeats: 1 }, { ...SETUP, ...setup }, layout);
  expect(ruling.type).toBe(expected);
});

it.each([
  [2, 'run'],
  [3, 'ask'],
])('rules on identical call number %i in a row: %s', async (repeats, type) => {
  expect(await ruleOn({ tool: 'glob', input: {}, repeats }, SETUP, layout)).toEqual({ type });
});

it("asks about a loop under 'allow-all' when the config's `doom_loop` says so", async () => {
  const setup = {
    ...SETUP,
    permissionMode: 'allow-all',
    config: { permission: { doom_loop: 'ask' } },
  };
  expect(await ruleOn({ tool: 'glob', input: {}, repeats: 3 }, setup, layout)).toEqual({
    type: 'ask',
  });
});
