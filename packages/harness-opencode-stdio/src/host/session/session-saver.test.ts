import { randomBytes } from 'node:crypto';
import { gunzipSync } from 'node:zlib';
import { tool } from 'ai';
import * as fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { z } from 'zod';
import { exportSession, importSession, OpenCodeStdioStoreError } from '../../index.ts';
import { readHistory, readStatus, redo, rewind } from '../../index.ts';
import { MapStore } from '../../testing/map-store.ts';
import { approve, bash, createMemoryRig } from '../../testing/memory-rig.ts';

const promptOf = turn => turn.messages[0].content[0].text;
const asks = { permissionMode: 'allow-reads' };

async function start({ prompts = [], settings, ...options } = {}) {
  const store = new MapStore();
  const rig = createMemoryRig({
    ...(!options.replies && { model: () => 'Yes.' }),
    settings: { sessionStore: store, ...settings },
    ...options,
  });
  const settle = promise => rig.time.settle(promise);
  const host = await rig.open();
  for (const prompt of prompts) await rig.finish(host.ask(prompt));
  return {
    ...rig,
    store,
    host,
    settle,
    prompts: async of => (await settle(readHistory(of))).map(promptOf),
    /** Loses the sandbox, and rejoins in a new one. */
    restore(state, where) {
      rig.sandbox.replace(where);
      return settle(rig.rejoin(state, { replayFinished: false }));
    },
  };
}

const textOf = store =>
  [...store.values]
    .map(([key, value]) => [key, Buffer.from(value)])
    .map(([key, bytes]) =>
      /-\d+$/.test(key) ? gunzipSync(bytes.subarray(bytes.indexOf('\n') + 1)) : bytes,
    )
    .join('\n');

describe('a session whose sandbox is lost', () => {
  it('between turns goes on with all that its caller has seen', async () => {
    const rig = await start({ prompts: ['One', 'Two'] });
    const host = await rig.restore();
    await rig.finish(host.ask('Three'));

    expect(await rig.prompts(host)).toEqual(['One', 'Two', 'Three']);
    expect(rig.requests.at(-1).match(/One|Two|Three/g)).toEqual(['One', 'Two', 'Three']);
  });

  it('again and again, each time to another path, loses nothing', async () => {
    const rig = await start({ prompts: ['One'] });
    for (const prompt of ['Two', 'Three']) {
      const host = await rig.restore(undefined, { root: `/${prompt}-box` });
      await rig.finish(host.ask(prompt));
    }
    await rig.finish((await rig.restore()).ask('Four'));

    expect(
      rig.requests
        .at(-1)
        .match(/(?<=")(One|Two|Three|Four)/g)
        .join(),
    ).toBe('One,Two,Three,Four');
  });

  it('in mid-command is redriven, and the model is told what was cut off', async () => {
    const rig = await start({ replies: [{ calls: [bash('long', 60_000)] }, 'Done.'] });
    rig.host.ask('Go');
    await rig.time.until(() => rig.sandbox.ran.length > 0);
    await rig.settle(rig.host.session.detach());
    const host = await rig.restore();

    expect((await rig.finish(host.proceed())).text).toBe('Done.');
    expect(rig.requests.at(-1)).toMatch(/Go.*long.*restart interrupted it/);
  });

  it.each(['no state', 'its state'])('at an approval takes the answer, with %s', async given => {
    const rig = await start({ replies: [{ calls: [bash('push')] }, 'Done.'], agent: asks });
    const { approval } = await rig.finish(rig.host.ask('Go'));
    const state = given === 'its state' ? await rig.settle(rig.host.session.detach()) : undefined;
    const host = await rig.restore(state);

    expect((await rig.settle(readStatus(host))).waitingFor).toMatchObject([
      { approvalId: approval.approvalId },
    ]);
    expect((await rig.finish(host.proceed(approve(approval)))).text).toBe('Done.');
    expect(rig.sandbox.ran).toEqual(['push']);
  });

  it("at a step's second approval does not ask about the first again", async () => {
    const rig = await start({ replies: [{ calls: [bash('a'), bash('b')] }, 'Done.'], agent: asks });
    const first = await rig.finish(rig.host.ask('Go'));
    const { approval } = await rig.finish(rig.host.proceed(approve(first.approval)));
    const host = await rig.restore();

    expect((await rig.settle(readStatus(host))).waitingFor).toMatchObject([
      { approvalId: approval.approvalId },
    ]);
  });

  it('at an approval that follows a rewind goes on where its state left off', async () => {
    const replies = ['Yes.', { text: 'Seen.', calls: [bash('push')] }, 'Done.'];
    const rig = await start({ prompts: ['One'], replies, agent: asks });
    const [{ id: turnId }] = await rig.settle(readHistory(rig.host));
    await rig.settle(rewind({ session: rig.host.session, turnId, files: false }));
    const { approval } = await rig.finish(rig.host.ask('Two'));
    const host = await rig.restore(await rig.settle(rig.host.session.detach()));

    expect((await rig.finish(host.proceed(approve(approval)))).text).toBe('Done.');
  });

  it('does not run a host tool again that ended while its host was saving to leave', async () => {
    const ended = Promise.withResolvers();
    const execute = vi.fn(() => ended.promise);
    const rig = await start({
      replies: [{ calls: [{ tool: 'lookup', input: {} }] }, 'Done.', 'Done.'],
      agent: { tools: { lookup: tool({ inputSchema: z.object({}), execute }) } },
    });
    rig.host.ask('Go');
    await rig.time.until(() => execute.mock.calls.length > 0);
    rig.store.before = () => rig.host.clock.sleep(100);
    const leaving = rig.host.session.detach();
    await rig.time.advance(150);
    ended.resolve('found');
    const host = await rig.restore(await rig.settle(leaving));

    expect((await rig.finish(host.proceed())).text).toBe('Done.');
    expect(execute).toHaveBeenCalledOnce();
  });

  it('after a rewind does not get the rewound turn back', async () => {
    const rig = await start({ prompts: ['One', 'Two'] });
    const [, { id: turnId }] = await rig.settle(readHistory(rig.host));
    await rig.settle(rewind({ session: rig.host.session, turnId, files: false }));
    await rig.settle(rig.host.session.detach());
    const host = await rig.restore();
    await rig.finish(host.ask('Three'));

    expect(await rig.prompts(host)).toEqual(['One', 'Three']);
    expect(rig.requests.at(-1)).not.toContain('Two');
  });

  it('has a turn that ended with no host, once anyone has rejoined', async () => {
    const rig = await start({ replies: [{ calls: [bash('long', 5000)] }, 'Done.'] });
    rig.host.ask('Go');
    await rig.time.until(() => rig.sandbox.ran.length > 0);
    await rig.settle(rig.host.session.detach());
    await rig.time.advance(10_000);
    await rig.settle(rig.rejoin());

    expect(await rig.settle(readHistory(await rig.restore()))).toMatchObject([
      { status: 'finished' },
    ]);
  });

  it('under its host goes back to the last save, although the state has seen more', async () => {
    const replies = ['Yes.', { calls: [bash('long', 60_000)] }];
    const rig = await start({ replies, prompts: ['One'], settings: { reconnectTimeoutMs: 2000 } });
    const slice = rig.host.ask('Two');
    await rig.time.until(() => rig.sandbox.ran.length > 0);
    rig.sandbox.replace();
    expect((await rig.finish(slice)).error.message).toMatch(/out of reach/);
    const host = await rig.settle(rig.rejoin(await rig.settle(rig.host.session.detach())));

    expect(host.session.hasUnfinishedTurn()).toBe(false);
    expect(await rig.prompts(host)).toEqual(['One']);
  });

  it('gives the error of the sandbox if the store lacks it too', async () => {
    const rig = await start({ prompts: ['One'] });
    const state = await rig.settle(rig.host.session.detach());
    rig.store.values.clear();

    await expect(rig.restore(state)).rejects.toThrow(/history/);
  });
});

it('keeps the history through any series of prompts, rewinds, redos, imports and losses', () => {
  const step = fc.constantFrom('ask', 'ask', 'rewind', 'redo', 'import', 'save', 'kill', 'lose');
  return fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 4, maxLength: 10 }), async steps => {
      const rig = await start({ prompts: ['P0'] });
      let { host } = rig;
      let canRedo = false;
      for (const [at, name] of [...steps, 'lose', 'ask'].entries()) {
        const { session } = host;
        const turns = await rig.settle(readHistory(host));
        const goBackTo = ({ id }) => rig.settle(rewind({ session, turnId: id, files: false }));
        if (name === 'ask') await rig.finish(host.ask(`P${at + 1}`));
        if (name === 'rewind' && turns.length > 0) await goBackTo(turns.at(-1));
        if (name === 'redo' && canRedo) await rig.settle(redo({ session }));
        if (name === 'import' && turns.length > 0) {
          const archive = await rig.settle(exportSession({ session }));
          await goBackTo(turns[0]);
          await rig.settle(importSession({ session, archive, files: false }));
        }
        if (name === 'kill') rig.sandbox.killDaemon();
        if (name === 'save') host = await rig.open(await rig.settle(session.detach()));
        else canRedo = name === 'rewind' && turns.length > 0;
        if (name !== 'lose') continue;
        const state = await rig.settle(session.detach());
        host = await rig.restore(at % 2 === 0 ? state : undefined);
        expect(await rig.settle(readHistory(host))).toEqual(turns);
      }
      expect(rig.requests.at(-1).match(/\bP\d+/g)).toEqual(await rig.prompts(host));
    }),
    { seed: 1, numRuns: Number(process.env.RUNS ?? 20) },
  );
});

describe('a store that fails', () => {
  const failing = () => Promise.reject(new Error('It is down.'));

  it('ends the stream with its error, and the next save catches up', async () => {
    const rig = await start();
    rig.store.before = failing;
    const { error } = await rig.finish(rig.host.ask('One'));
    expect(OpenCodeStdioStoreError.isInstance(error)).toBe(true);
    expect(error.message).toMatch(/`sessionStore.get` failed .* It is down/);

    rig.store.before = () => undefined;
    await rig.settle(rig.host.session.detach());
    expect(await rig.settle(readHistory(await rig.restore()))).toMatchObject([
      { status: 'finished' },
    ]);
  });

  it('at a pause leaves the approval open for the next host', async () => {
    const rig = await start({ replies: [{ calls: [bash('push')] }, 'Done.'], agent: asks });
    rig.store.before = failing;
    expect((await rig.finish(rig.host.ask('Go'))).error.message).toMatch(/It is down/);

    rig.store.before = () => undefined;
    const host = await rig.settle(rig.rejoin());
    const [approval] = (await rig.settle(readStatus(host))).waitingFor;
    expect((await rig.finish(host.proceed(approve(approval)))).text).toBe('Done.');
  });

  it('makes a detach throw, and the turn runs on', async () => {
    const rig = await start({ replies: [{ calls: [bash('long', 5000)] }, 'Done.'] });
    rig.host.ask('Go');
    await rig.time.until(() => rig.sandbox.ran.length > 0);
    rig.store.before = failing;

    await expect(rig.settle(rig.host.session.detach())).rejects.toThrow(/It is down/);
    expect(rig.sandbox.relays.size).toBe(0);
    await rig.time.until(() => rig.sandbox.said.includes('Done.'));
  });

  it('is never taken for an empty one', async () => {
    const rig = await start({ prompts: ['One'] });
    rig.store.before = failing;

    await expect(rig.restore()).rejects.toThrow(/It is down/);
  });

  it('by never answering is given up on', async () => {
    const rig = await start();
    rig.store.before = () => new Promise(() => undefined);

    expect((await rig.finish(rig.host.ask('One'))).error.message).toMatch(/not answer within/);
  });

  it.each([0, 1, 2])('at write %i of a save still has the save before', async allowed => {
    const rig = await start({ prompts: ['One'] });
    let writes = 0;
    rig.store.before = method => method === 'set' && writes++ >= allowed && failing();
    expect((await rig.finish(rig.host.ask('Two'))).error).toBeDefined();
    rig.store.before = () => undefined;

    const host = await rig.restore();
    expect(await rig.prompts(host)).toEqual(['One']);
    await rig.settle(host.session.destroy());
    expect([...rig.store.values.keys()]).toEqual([]);
  });

  it.each([
    ['lost a page', (values, page) => values.delete(page), /damaged .* a page is missing/],
    [
      'cut a page short',
      (values, page) => values.set(page, values.get(page).slice(0, -9)),
      /damaged/,
    ],
    [
      'turned bytes into text',
      (values, page) => values.set(page, 'text'),
      /must give a Uint8Array/,
    ],
  ])('having %s restores nothing, and says so', async (_what, damage, message) => {
    const rig = await start({ prompts: ['One', 'Two'] });
    damage(
      rig.store.values,
      [...rig.store.values.keys()].find(key => key.endsWith('-0')),
    );

    await expect(rig.restore()).rejects.toThrow(message);
  });
});

it('refuses a stored session of a newer version', async () => {
  const rig = await start({ prompts: ['One'] });
  const head = [...rig.store.values.keys()].find(key => key.endsWith('/head'));
  rig.store.values.set(head, Buffer.from('{"version":2}'));

  await expect(rig.restore()).rejects.toThrow(/version 2.*Upgrade the adapter/);
});

it('does not let an earlier state of the sandbox overwrite the store', async () => {
  const rig = await start({ prompts: ['One'] });
  await rig.settle(rig.host.session.detach());
  const { fs, history } = rig.sandbox;
  await rig.finish((await rig.restore()).ask('Two'));
  rig.sandbox.replace();
  Object.assign(rig.sandbox, { fs, history });

  await expect(rig.settle(rig.rejoin())).rejects.toThrow(/store has a later state/);
  expect(await rig.prompts(await rig.restore())).toEqual(['One', 'Two']);
});

it('does not let the slow save of a displaced host undo a later one', async () => {
  const rig = await start({ prompts: ['One'] });
  let slow;
  rig.store.before = (method, key) =>
    method === 'set' && key.endsWith('-0') && !slow && (slow = Promise.withResolvers()).promise;
  rig.host.ask('Two');
  await rig.time.until(() => slow);
  const next = await rig.settle(rig.rejoin(undefined, { replayFinished: false }));
  await rig.finish(next.ask('Three'));
  slow.resolve();
  await rig.time.advance(1000);

  expect(await rig.prompts(await rig.restore())).toEqual(['One', 'Two', 'Three']);
});

it('saves again when the save of a displaced host lands in the middle of its own', async () => {
  const rig = await start({ prompts: ['One'] });
  const slow = [];
  rig.store.before = (method, key) => {
    if (method === 'set' && key.endsWith('-0') && slow.length < 2)
      return new Promise(resolve => slow.push(resolve));
  };
  rig.host.ask('Two');
  await rig.time.until(() => slow.length === 1);
  const rejoining = rig.rejoin();
  await rig.time.until(() => slow.length === 2);
  for (const resolve of slow) {
    resolve();
    await rig.time.advance(100);
  }
  await rig.settle(rejoining);

  const host = await rig.restore();
  expect(await rig.prompts(host)).toEqual(['One', 'Two']);
  await rig.settle(host.session.destroy());
  expect([...rig.store.values.keys()]).toEqual([]);
});

it('writes no more for the twentieth turn than for the second', async () => {
  const rig = await start({ model: () => randomBytes(2000).toString('hex') });
  const written = [];
  for (let turn = 0; turn < 20; turn++) {
    const before = rig.store.bytesWritten;
    await rig.finish(rig.host.ask('Go'));
    written.push(rig.store.bytesWritten - before);
  }

  expect(written.at(-1)).toBeLessThan(written[1] * 1.2);
});

it('writes nothing for a rejoin and a detach that change nothing', async () => {
  const rig = await start({ prompts: ['One'] });
  await rig.settle(rig.host.session.detach());
  const before = rig.store.bytesWritten;
  await rig.settle((await rig.settle(rig.rejoin())).session.detach());

  expect(rig.store.bytesWritten).toBe(before);
});

it('carries a save of several pages', async () => {
  const prompt = randomBytes(3_000_000).toString('hex');
  const rig = await start({ prompts: [prompt] });

  expect([...rig.store.values.keys()]).toContainEqual(expect.stringMatching(/-2$/));
  expect((await rig.prompts(await rig.restore()))[0] === prompt).toBe(true);
});

it('stores no secret, not even one that the model says in pieces', async () => {
  const secret = 'a key in five pieces';
  const rig = await start({
    replies: [{ text: `It is ${secret}`, calls: [bash(`echo ${secret}`)] }, 'Done.'],
    settings: { credentialForwarding: () => secret },
    prompts: [`Say ${secret}`],
  });
  const turns = await rig.settle(readHistory(await rig.restore()));

  expect(textOf(rig.store)).not.toMatch(/five|a-key-of-the-test/);
  expect(JSON.stringify(turns)).toContain('It is [redacted]');
});

it('stores and exports no key that stays on the host, if the agent comes across it', async () => {
  const key = 'sk-the-same-key-as-in-the-project';
  const rig = await start({
    model: () => `It is ${key}`,
    settings: {
      auth: { ANTHROPIC_API_KEY: key, ANTHROPIC_BASE_URL: 'https://model.invalid' },
      credentialForwarding: () => 'a-placeholder',
    },
    prompts: ['Read .env', 'Again'],
  });
  const archive = gunzipSync(await rig.settle(exportSession(rig.outside()))).toString();
  const log = rig.sandbox.fs.readFileSync(rig.sandbox.layout.logFile, 'utf8');

  for (const text of [textOf(rig.store), archive]) {
    expect(text).not.toContain(key);
    expect(text).toContain('It is [redacted]');
  }
  // One is for the key, and one for its placeholder.
  expect(log.match(/secret-given/g)).toHaveLength(2);
});

it('does not run a waiting call whose input has lost a secret to the store', async () => {
  const rig = await start({
    replies: [{ calls: [bash('login key-in-the-sandbox')] }, 'Done.'],
    settings: { credentialForwarding: () => 'key-in-the-sandbox' },
    agent: asks,
    prompts: ['Go'],
  });
  await rig.finish((await rig.restore()).proceed());

  expect(rig.sandbox.ran).toEqual([]);
  expect(rig.requests.at(-1)).toContain('Make the call again');
});

it('does not run that call either if the daemon dies in the middle of the restore', async () => {
  const rig = await start({
    replies: [{ calls: [bash('login key-in-the-sandbox')] }, 'Done.'],
    settings: { credentialForwarding: () => 'key-in-the-sandbox' },
    agent: asks,
    prompts: ['Go'],
  });
  rig.sandbox.replace();
  const rejoining = rig.rejoin();
  const { fs } = rig.sandbox;
  await rig.time.until(() => fs.existsSync(`${rig.sandbox.layout.stateDir}/saves/known`));
  rig.sandbox.killDaemon();
  await rig.finish((await rig.settle(rejoining)).proceed());

  expect(rig.requests.at(-1)).toContain('Make the call again');
});

it('has the answer of a host that leaves as soon as it has given it', async () => {
  const rig = await start({ replies: [{ calls: [bash('long', 60_000)] }], agent: asks });
  const { approval } = await rig.finish(rig.host.ask('Go'));
  const { agent, session } = await rig.settle(rig.rejoin());
  const answering = agent.continueStream({ session, ...approve(approval) });
  await rig.settle(answering.finally(() => session.detach()));

  expect((await rig.settle(readStatus(await rig.restore()))).waitingFor).toEqual([]);
});

it('warns when a destroyed session could not be deleted from the store', async () => {
  const warn = vi.spyOn(process, 'emitWarning').mockReturnValueOnce();
  const rig = await start({ prompts: ['One'] });
  rig.store.before = () => Promise.reject(new Error('It is down.'));
  await rig.settle(rig.host.session.destroy());

  expect(warn).toHaveBeenCalledWith(expect.stringMatching(/still in its store.*It is down/));
});

it('deletes all of a session that is destroyed, and only that', async () => {
  const rig = await start({ prompts: ['One', 'Two'] });
  rig.store.values.set('another', new Uint8Array());
  await rig.settle(rig.host.session.destroy());

  expect([...rig.store.values.keys()]).toEqual(['another']);
});

it('replaces the stored session when its id is started afresh', async () => {
  const rig = await start({ prompts: ['Old one', 'Old two'] });
  await rig.finish((await rig.open()).ask('New'));

  expect(textOf(rig.store)).not.toContain('Old');
  expect(await rig.prompts(await rig.restore())).toEqual(['New']);
});
