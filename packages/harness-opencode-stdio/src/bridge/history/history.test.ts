import { gunzipSync, gzipSync } from 'node:zlib';
import { describe, expect, it, vi } from 'vitest';
import { exportSession, importSession, readHistory, redo, rewind } from '../../index.ts';
import { bash, createMemoryRig } from '../../testing/memory-rig.ts';
import { PRICE_PER_CALL } from '../../testing/stand-in-opencode.ts';

// Real compression takes real time, during which the fake clock would run on.
vi.mock('node:zlib', async original => {
  const zlib = await original();
  return { ...zlib, gzip: (data, done) => done(null, zlib.gzipSync(data)) };
});

const promptOf = turn => turn.messages[0].content[0].text;

async function afterTurns(prompts, options) {
  const rig = createMemoryRig({ model: () => 'Yes.', ...options });
  const host = await rig.open();
  for (const prompt of prompts) await rig.finish(host.ask(prompt));
  const history = (of = host) => rig.time.settle(readHistory(of));
  return { ...rig, host, history, settle: promise => rig.time.settle(promise) };
}

describe('redo', () => {
  async function afterRewinds() {
    const rig = await afterTurns(['One', 'Two', 'Three']);
    const { session } = rig.host;
    for (const { id: turnId } of (await rig.history()).slice(1).reverse())
      await rig.settle(rewind({ session, turnId, files: false }));
    return { ...rig, session, prompts: async () => (await rig.history()).map(promptOf) };
  }

  it('undoes one rewind at a time, the last one first', async () => {
    const { session, settle, prompts } = await afterRewinds();
    await settle(redo({ session }));
    expect(await prompts()).toEqual(['One', 'Two']);
    await settle(redo({ session }));
    expect(await prompts()).toEqual(['One', 'Two', 'Three']);
    await expect(settle(redo({ session }))).rejects.toThrow(/no rewind to redo/);
  });

  it('gives the model back the turns that were redone, and no others', async () => {
    const rig = await afterRewinds();
    await rig.settle(redo({ session: rig.session }));
    await rig.finish(rig.host.ask('Four'));
    expect(JSON.stringify(rig.requests.at(-1))).toMatch(/^(?!.*Three).*Two/);
  });

  it.each([
    ['a prompt', rig => rig.finish(rig.host.ask('Four'))],
    ['a compaction', rig => rig.settle(rig.session.compact())],
  ])('is refused after %s', async (_name, goOn) => {
    const rig = await afterRewinds();
    await goOn(rig);
    await expect(rig.settle(redo({ session: rig.session }))).rejects.toThrow(/no rewind to redo/);
  });

  it('changes nothing in a dry run', async () => {
    const { session, settle, prompts } = await afterRewinds();
    await settle(redo({ session, dryRun: true }));
    expect(await prompts()).toEqual(['One']);
  });

  it('refuses to both overwrite and keep conflicts', async () => {
    const { session } = await afterRewinds();
    await expect(redo({ session, force: true, keepConflicts: true })).rejects.toThrow(/only one/);
  });
});

describe('rewind', () => {
  it('makes a prompt wait that is sent while it is under way, and keeps that prompt', async () => {
    const rig = await afterTurns(['One', 'Two']);
    const { session } = rig.host;
    const [, second] = await rig.history();
    // The compaction keeps the rewind waiting for long enough.
    void session.compact();
    await rig.time.advance(10);
    const rewinding = rewind({ session, turnId: second.id, files: false });

    await rig.finish(rig.host.ask('Three'));
    await rig.settle(rewinding);

    expect((await rig.history()).map(promptOf)).toEqual(['One', 'Three']);
    expect(rig.requests.at(-1)).not.toContain('Two');
  });

  it("keeps the earlier turns for the model when OpenCode's ids have wrapped around", async () => {
    const rig = createMemoryRig({ model: () => 'Yes.' });
    const host = await rig.open();
    rig.sandbox.ids = 900_000;
    await rig.finish(host.ask('One'));
    rig.sandbox.ids = 100;
    await rig.finish(host.ask('Two'));
    const [, second] = await rig.time.settle(readHistory(host));

    await rig.time.settle(rewind({ session: host.session, turnId: second.id, files: false }));
    await rig.finish(host.ask('Three'));

    expect(rig.requests.at(-1).match(/One|Two|Three/g)).toEqual(['One', 'Three']);
  });

  it('takes back a turn whose daemon died, but only with force', async () => {
    const rig = await afterTurns([], { model: () => ({ calls: [bash('long', 60_000)] }) });
    const saved = await rig.settle(rig.host.session.detach());
    const lost = await rig.open(saved);
    lost.ask('Go');
    await rig.time.until(() => rig.sandbox.ran.length > 0);
    await rig.settle(lost.session.detach());
    rig.sandbox.killDaemon();
    const host = await rig.open(saved);
    const options = {
      session: host.session,
      turnId: (await rig.history(host))[0].id,
      files: false,
    };

    await expect(rig.settle(rewind(options))).rejects.toThrow(/interrupted.*abortTurn/);
    await rig.settle(rewind({ ...options, force: true }));

    expect(await rig.history(host)).toEqual([]);
  });
});

it('says that a turn has failed on a full disk, also to a later daemon', async () => {
  const rig = await afterTurns([], { model: () => ({ text: 'a b c d e f', ms: 100 }) });
  const slice = rig.host.ask('Go');
  await rig.time.until(() => slice.text !== '');
  rig.sandbox.diskFault = name => name === 'appendFileSync' && 'ENOSPC';
  await rig.finish(slice);
  const failed = { status: 'failed', error: expect.stringContaining('disk is full') };
  expect(await rig.history()).toMatchObject([failed]);

  rig.sandbox.diskFault = () => undefined;
  const host = await rig.open(await rig.settle(rig.host.session.stop()));

  expect(await rig.history(host)).toMatchObject([failed]);
});

describe('the cost of a compaction between turns', () => {
  const total = turns => turns.reduce((sum, turn) => sum + turn.costUsd, 0);

  it('is in the history at once, and only once after the next turn', async () => {
    const rig = await afterTurns(['One']);
    await rig.settle(rig.host.session.compact());
    expect(total(await rig.history())).toBe(2 * PRICE_PER_CALL);
    await rig.finish(rig.host.ask('Two'));
    expect(total(await rig.history())).toBe(3 * PRICE_PER_CALL);
  });

  it('is in an archive', async () => {
    const rig = await afterTurns(['One']);
    await rig.settle(rig.host.session.compact());
    const archive = await rig.settle(exportSession(rig.host));
    const fork = await rig.open();
    await rig.settle(importSession({ session: fork.session, archive }));
    expect(total(await rig.history(fork))).toBe(2 * PRICE_PER_CALL);
  });

  it('is there when its response was cut, so that OpenCode has no figure', async () => {
    const rig = await afterTurns(['One'], {
      model: (_, { isSummary }) => ({ text: 'Yes.', isCut: isSummary }),
    });
    await rig.settle(rig.host.session.compact());
    expect(total(await rig.history())).toBe(2 * PRICE_PER_CALL);
  });

  it('is there when its summary was of no use', async () => {
    const rig = await afterTurns(['One'], {
      model: (_, { isSummary }) => (isSummary ? '' : 'Yes.'),
    });
    await expect(rig.settle(rig.host.session.compact())).rejects.toThrow(/summary/);
    expect(total(await rig.history())).toBe(2 * PRICE_PER_CALL);
  });
});

it('exports an unfinished turn as an aborted one, and lets the turn itself run on', async () => {
  const replies = [{ text: 'So far.', calls: [bash('long', 60_000)] }, 'Done.', 'Forked.'];
  const rig = await afterTurns([], { model: () => replies.shift() });
  const slice = rig.host.ask('Go');
  await rig.time.until(() => rig.sandbox.ran.length > 0);
  const archive = await rig.settle(exportSession(rig.outside()));
  expect((await rig.finish(slice)).text).toBe('So far.Done.');

  const fork = await rig.open();
  await rig.settle(importSession({ session: fork.session, archive }));
  await rig.finish(fork.ask('Carry on'));

  expect((await rig.history(fork)).map(({ status }) => status)).toEqual(['aborted', 'finished']);
  expect(rig.requests.at(-1).match(/Go|So far|Done|Carry on/g)).toEqual([
    'Go',
    'So far',
    'Carry on',
  ]);
});

it('hides a key in an export from outside, whose daemon was never given that key', async () => {
  const settings = { credentialForwarding: () => 'key-in-the-sandbox' };
  const rig = await afterTurns(['Is it key-in-the-sandbox?'], { settings });
  await rig.settle(rig.host.session.stop());

  const json = gunzipSync(await rig.settle(exportSession(rig.outside()))).toString();

  expect(json).toContain('Is it [redacted]?');
  expect(json).not.toContain('key-in-the-sandbox');
});

describe('an archive with millions of empty values', () => {
  async function importWith(turns) {
    const rig = await afterTurns([]);
    const json = gunzipSync(await rig.settle(exportSession(rig.host))).toString();
    const archive = gzipSync(json.replace('"turns":[]', `"turns":[${'{},'.repeat(turns)}{}]`));
    return importSession({ session: rig.host.session, archive });
  }

  it('is refused at its first fault', () =>
    expect(importWith(1_000_000)).rejects.toThrow(/damaged \(at `turns\.0\.id`/));

  it('is refused before it is parsed when it has too many', () =>
    expect(importWith(3_000_000)).rejects.toThrow(/limit of .* JSON values/));
});
