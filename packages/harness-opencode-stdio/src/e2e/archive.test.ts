import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import {
  exportSession,
  importSession,
  readChanges,
  readHistory,
  rewind,
} from '@ai-sdk/harness-opencode-stdio';
import { call } from '@ai-sdk/test-kit';
import { Output } from 'ai';
import { expect, it } from 'vitest';
import { bash, createRig, task } from './rig.ts';
import { treeOf } from './work-tree.ts';

const settings = { trackChanges: true };
const FIXTURE = join(import.meta.dirname, '__fixtures__/archive-v1.json.gz');
const MCP_SERVER = join(import.meta.dirname, '__fixtures__/mcp-server.mjs');
const withoutIds = turns => turns.map(({ id: _id, ...turn }) => turn);

it(
  'moves a session to another sandbox and path, and forks it at an earlier turn',
  { tags: 'smoke' },
  async () => {
    const [source, target] = [
      await createRig({ settings }),
      await createRig({ settings, uplink: 'files' }),
    ];
    const key = source.model.env.ANTHROPIC_API_KEY;
    for (const rig of [source, target]) rig.write('a', 'start\n');
    const original = await source.open();
    source.model.script(
      { reasoning: 'Hm.', toolCalls: [task('Help')] },
      { toolCalls: [bash('echo one >> a')] },
      'Helped.',
      { toolCalls: [call('read', { filePath: `${source.workDir}/a` })] },
      'First.',
      { failure: { status: 401, message: `Bad ${key}` } },
      { toolCalls: [bash("printf '\\0\\1' > b")] },
      { toolCalls: [call('StructuredOutput', { value: 7 })] },
    );
    await source.ask(original, 'One');
    await source.ask(original, 'Two');
    await source.ask(original, 'Three', { by: source.createAgent({ output: Output.json() }) });
    const turns = await readHistory({ session: original });

    const archive = await exportSession({ session: original });
    const moved = await target.open();
    await importSession({ session: moved, archive });

    expect(gunzipSync(archive).toString()).not.toContain(key);
    expect(treeOf(target.workDir)).toBe(treeOf(source.workDir));
    expect(withoutIds(await readHistory({ session: moved }))).toEqual(withoutIds(turns));
    expect(await readChanges({ session: moved })).toEqual(await readChanges({ session: original }));
    target.model.script('Carrying on.');
    expect((await target.ask(moved, 'Four')).text).toBe('Carrying on.');
    expect(target.lastRequest().text).toMatch(/One.*Helped.*First.*Three.*Four/);
    expect(
      [source.workDir, `${target.workDir}/a`].map(path => target.lastRequest().text.includes(path)),
    ).toEqual([false, true]);

    const early = await exportSession({ session: original, turnId: turns[0].id });
    const fork = await source.open();
    await importSession({ session: fork, archive: early, files: false });
    source.model.script('Another way.');
    await source.ask(fork, 'Instead');
    expect(source.lastRequest().text).toMatch(/^(?!.*Three).*First.*Instead/);
  },
);

it("hides an MCP server's token also from a daemon that has run no turn", async () => {
  const token = 'token-of-the-test';
  const server = {
    type: 'local',
    command: [process.execPath, MCP_SERVER],
    environment: { API_TOKEN: token },
  };
  const rig = await createRig({ settings: { mcpServers: { server } } });
  rig.model.script({ toolCalls: [bash(`echo ${token}`)] }, 'Done.');
  let session = await rig.open();
  expect((await rig.ask(session, 'Go')).text).toBe('Done.');
  session = await rig.open({ resumeFrom: await session.stop() });

  const json = gunzipSync(await exportSession({ session })).toString();

  expect([json.includes('echo [redacted]'), json.includes(token)]).toEqual([true, false]);
});

it('refuses a bad archive with nothing changed, and then opens one of version 1', async () => {
  const rig = await createRig({ settings });
  const session = await rig.open();
  const archive = readFileSync(FIXTURE);
  const json = gunzipSync(archive).toString();
  const attempt = bytes => importSession({ session, archive: bytes });

  await expect(attempt(archive)).rejects.toThrow(/do not fit the work directory/);
  rig.write('a', 'start\n');
  rig.write('.gitignore', '*.db');
  rig.write('b/mine.db', 'rows');
  await expect(attempt(archive)).rejects.toThrow(/b is in the way/);
  rmSync(join(rig.workDir, 'b'), { recursive: true });
  const start = treeOf(rig.workDir);
  await expect(attempt(archive.subarray(0, -9))).rejects.toThrow(/damaged/);
  await expect(attempt(gzipSync(json.replace('"finished"', '"odd"')))).rejects.toThrow(
    /damaged.*turns\.0\.status/,
  );
  await expect(attempt(gzipSync(json.replace('"version":1', '"version":3')))).rejects.toThrow(
    /Upgrade the adapter/,
  );
  await expect(attempt(gzipSync(Buffer.alloc(129 * 2 ** 20)))).rejects.toThrow(/limit of 128 MiB/);
  for (const path of ['../escaped', '.git/config', '.harness-state/x']) {
    await expect(attempt(gzipSync(json.replace('a/b b/b', `a/${path} b/${path}`)))).rejects.toThrow(
      /do not fit/,
    );
  }
  expect([
    treeOf(rig.workDir),
    existsSync(join(rig.workspace, 'escaped')),
    await readHistory({ session }),
  ]).toEqual([start, false, []]);

  await attempt(archive);
  await expect(attempt(archive)).rejects.toThrow(/already has turns/);
  await rewind({ session, turnId: (await readHistory({ session }))[2].id });
  rig.model.script('Hello.');
  await rig.ask(session, 'Hi');
  expect([rig.read('a'), rig.exists('b'), rig.lastRequest().text]).toEqual([
    'start\none\n',
    false,
    expect.stringMatching(/^(?!.*Three).*First/),
  ]);
});

it('answers and rewinds after an import from a sandbox whose clock is ahead', async () => {
  const rig = await createRig();
  rig.model.script('Imported reply.', 'Taken back.', 'Last.');
  const source = await rig.open();
  await rig.ask(source, 'One');
  const json = JSON.parse(gunzipSync(await exportSession({ session: source })).toString());
  for (const message of json.sessions[0].messages) {
    const info = JSON.parse(message.data);
    info.time.created = message.created += 3_600_000;
    message.data = JSON.stringify(info);
  }
  await source.detach();
  const session = await rig.open();
  await importSession({ session, archive: gzipSync(JSON.stringify(json)) });

  expect((await rig.ask(session, 'Two')).text).toBe('Taken back.');
  await rewind({ session, turnId: (await readHistory({ session }))[1].id, files: false });
  await rig.ask(session, 'Three');

  expect(rig.lastRequest().text.match(/Imported reply|Taken back/g)).toEqual(['Imported reply']);
});

it('opens an archive of version 2, with a turn that was unfinished', async () => {
  const rig = await createRig({ settings });
  const session = await rig.open();
  rig.write('a', 'start\n');
  const archive = readFileSync(FIXTURE.replace('-v1', '-v2'));

  await importSession({ session, archive });

  const turns = await readHistory({ session });
  expect(turns.map(({ status }) => status)).toEqual(['finished', 'finished', 'aborted']);
  expect([rig.read('a'), rig.read('b')]).toEqual(['start\none\n', 'two\n']);
  await rewind({ session, turnId: turns[1].id });
  expect(rig.exists('b')).toBe(false);
});
