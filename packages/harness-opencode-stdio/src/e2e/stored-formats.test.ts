// Each fixture is what a release left behind: a state directory with its lifecycle state, or a store.
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { gunzipSync } from 'node:zlib';
import { readChanges, readHistory, readStatus, rewind } from '@ai-sdk/harness-opencode-stdio';
import { tool } from 'ai';
import { expect, it } from 'vitest';
import { z } from 'zod';
import { MapStore } from '../testing/map-store.ts';
import { approve, createRig } from './rig.ts';
import { sh } from './work-tree.ts';

async function openFixture(name, options) {
  const fixture = join(import.meta.dirname, '__fixtures__', name);
  const rig = await createRig({ ownSandbox: true, ...options });
  await (await rig.open()).stop();
  const stateDir = rig.stateDir();
  rmSync(stateDir, { recursive: true });
  cpSync(join(fixture, 'state-directory'), stateDir, { recursive: true });
  const history = join(stateDir, 'opencode/history.db');
  writeFileSync(history, gunzipSync(readFileSync(`${history}.gz`)));
  // The fixture was made in a sandbox at another path.
  const database = new DatabaseSync(history);
  database.prepare('UPDATE session SET directory = ?').run(rig.workDir);
  database.close();
  return { rig, fixture, read: file => JSON.parse(readFileSync(join(fixture, file), 'utf8')) };
}

it.each([
  [1, 30],
  [2, 40],
])('replays, continues and rewinds a session of version %i', async (version, inputTokens) => {
  const lookup = tool({ inputSchema: z.object({}), execute: expect.unreachable });
  const { rig, read } = await openFixture(`state-v${version}`, { agent: { tools: { lookup } } });

  const replay = await rig.proceed(await rig.open({ continueFrom: read('continue-turn.json') }));

  expect(replay.reasoning + replay.text).toBe('Thinking.Patching.Done: 작업 ✓');
  expect(replay.calls.map(part => part.toolName)).toEqual([
    'compaction',
    'lookup',
    'apply_patch',
    'fileChange',
  ]);
  expect(replay.finish).toMatchObject({ finishReason: 'stop', totalUsage: { inputTokens } });
  expect(rig.model.requests).toEqual([]);

  rig.model.script('Still here.', 'Rewound.');
  const session = await rig.open({ resumeFrom: read('resume-session.json') });
  expect((await rig.ask(session, 'Hi')).text).toBe('Still here.');
  expect(rig.lastRequest().text).toMatch(/A summary.*Done: 작업 ✓/);

  const turns = await readHistory({ session });
  expect(turns.map(({ status }) => status)).toEqual(['finished', 'finished', 'finished']);
  expect(turns.reduce((sum, turn) => sum + turn.usage.inputTokens, 0)).toBeGreaterThanOrEqual(50);
  expect(JSON.stringify(turns[1].messages)).toMatch(
    /Patching.*"lookup".*"apply_patch".*Done: 작업 ✓/,
  );
  await rewind({ session, turnId: turns[1].id, files: false });
  await rig.ask(session, 'Hi');
  expect(rig.lastRequest().text).not.toContain('Done: 작업');
  expect(await readHistory({ session })).toHaveLength(2);
});

it('runs the call that version 1 left waiting, after a migration that was cut off', async () => {
  const { rig, fixture, read } = await openFixture('state-v1-paused', {
    agent: { permissionMode: 'allow-reads' },
  });
  const continueFrom = read('continue-turn.json');
  // Replacing this file is the migration's last step.
  await (await rig.open({ continueFrom })).detach();
  rig.kill();
  cpSync(join(fixture, 'state-directory/session.json'), join(rig.stateDir(), 'session.json'));
  rig.model.script('Done.');

  const session = await rig.open({ continueFrom });
  const end = await rig.proceed(session, approve(continueFrom.pendingToolApprovals[0]));

  expect(end.text).toBe('Done.');
  expect(rig.read('log')).toBe('42\n');
  expect(rig.lastRequest().text).toMatch(/First done.*Second/);
  const turns = await readHistory({ session });
  expect(turns.map(({ status }) => status)).toEqual(['finished', 'finished']);
  expect(JSON.stringify(turns[1].messages)).toMatch(/"tool-result".*"42\\n".*Done/);
});

it.for([2, 3])(
  'keeps the open approval, the cost, the snapshots and the rewind of version %i',
  { tags: 'smoke' },
  async version => {
    const { rig, read } = await openFixture(`state-v${version}-paused`, {
      settings: { trackChanges: true },
      agent: { permissionMode: 'allow-reads' },
    });
    rig.write('a', 'start\none\n');
    rig.write('b', 'two\n');
    rig.model.script('Done.');
    const continueFrom = read('continue-turn.json');
    const session = await rig.open({ continueFrom });
    const turns = await readHistory({ session });
    expect(turns.map(({ status, costUsd }) => [status, costUsd])).toEqual([
      ['finished', 0.00021],
      ['finished', 0.00021],
      ['running', 0.000105],
    ]);

    await rig.proceed(session, approve(continueFrom.pendingToolApprovals[0]));

    expect(rig.read('log')).toBe('42\n');
    expect(rig.lastRequest().text.match(/First done|Second done|Rewound|Third/g)).toEqual([
      'First done',
      'Second done',
      'Third',
    ]);
    expect((await readChanges({ session, turnId: turns[1].id })).files).toMatchObject([
      { path: 'b', change: 'create' },
    ]);
    await rewind({ session, turnId: turns[0].id });
    expect(rig.read('a')).toBe('start\n');
    expect(['b', 'log'].filter(rig.exists)).toEqual([]);
  },
);

it('restores the files, commits and open approval of a store of version 1', async () => {
  const sessionStore = new MapStore();
  const fixture = readFileSync(join(import.meta.dirname, '__fixtures__/store-v1.json'), 'utf8');
  for (const [key, base64] of Object.entries(JSON.parse(fixture)))
    sessionStore.values.set(key, Buffer.from(base64, 'base64'));
  const rig = await createRig({ ownSandbox: true, settings: { sessionStore, trackChanges: true } });
  rig.model.script('Done.');

  const session = await rig.rejoin();
  const [approval] = (await readStatus({ session })).waitingFor;
  await rig.proceed(session, approve(approval));

  expect(['a', 'b', 'notes'].map(rig.read)).toEqual(['start\none\ntwo\n', 'new\n', 'mine\n']);
  expect(sh(rig.workDir, 'git branch --show-current; git log --format=%s')).toBe(
    'fix\nfix\nchange\n',
  );
  expect(rig.lastRequest().text).toMatch(/One.*Helped.*First done.*Two/);
  await rewind({ session, turnId: (await readHistory({ session }))[0].id });
  expect(rig.read('a')).toBe('start\n');
});
