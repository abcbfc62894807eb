// `notify` and `sessionStore` with the real OpenCode. Their edge cases are tested in memory.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { readChanges, readHistory, readStatus, rewind } from '@ai-sdk/harness-opencode-stdio';
import { isBubblewrapAvailable } from '@ai-sdk/sandbox-local';
import { INSTALLED_OPENCODE, requireProgram } from '@ai-sdk/test-kit';
import { expect, it, onTestFinished } from 'vitest';
import { MapStore } from '../testing/map-store.ts';
import { approve, bash, createRig, task } from './rig.ts';
import { COMMIT, sh, treeOf } from './work-tree.ts';

async function startReceiver(statuses) {
  const received = [];
  const server = createServer((request, response) => {
    void json(request).then(body => {
      received.push({ url: request.url, headers: request.headers, body });
      response.writeHead(statuses.shift() ?? 204).end();
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return { url: `http://127.0.0.1:${server.address().port}/hook?task=1`, received };
}

it(
  'notifies through the network of a bubblewrap sandbox, which never gets the headers',
  { tags: 'smoke' },
  async context => {
    requireProgram(context, 'bubblewrap', await isBubblewrapAvailable());
    const { url, received } = await startReceiver([503]);
    const authorization = 'Bearer token-of-the-receiver';
    const rig = await createRig({
      record: true,
      settings: { modelTransport: undefined, notify: { url, headers: { authorization } } },
      sandbox: { isolation: 'bubblewrap', readOnlyPaths: INSTALLED_OPENCODE.readOnlyPaths },
    });
    const detached = Promise.withResolvers();
    rig.model.script(() => detached.promise.then(() => 'Done.'));
    const session = await rig.open();
    await rig.agent.stream({ session, prompt: 'Go' });
    const resumeFrom = await session.detach();
    detached.resolve();

    await expect.poll(() => received).toHaveLength(2);

    const { turnId } = await readStatus({ sandboxSession: rig.sandbox, sessionId: 'main' });
    expect(received[1]).toMatchObject({ url: '/hook?task=1', headers: { authorization } });
    expect(received[1].body).toEqual({ sessionId: 'main', turnId, state: 'idle' });
    expect(rig.observed.traffic.join('') + JSON.stringify(resumeFrom)).not.toContain(authorization);
    expect((await rig.proceed(await rig.rejoin())).text).toBe('Done.');
  },
);

it(
  'goes on in a new sandbox after one is lost between turns, at an approval and in mid-command',
  { tags: 'smoke', timeout: 300_000 },
  async () => {
    const sessionStore = new MapStore();
    const origin = (await createRig({ ownSandbox: true })).temp;
    sh(origin, `git init -qb main origin && cd origin && echo start > a && ${COMMIT}`);
    const stateOf = ({ workDir }) =>
      treeOf(workDir) + sh(workDir, 'git status --short --branch && git log --format=%H');
    async function openSandbox(agent) {
      const settings = { sessionStore, trackChanges: true };
      const rig = await createRig({ ownSandbox: true, settings, agent });
      sh(rig.workspace, `git clone -q ${origin}/origin work`);
      return [rig, await rig.rejoin({ replayFinished: false })];
    }
    async function replace(lost, agent) {
      lost.kill();
      const [rig, session] = await openSandbox(agent);
      expect(stateOf(rig)).toBe(stateOf(lost));
      return [rig, session];
    }

    let [rig, session] = await openSandbox();
    const work = `git switch -qc fix && echo one >> a && ${COMMIT} && mkdir d && echo new > d/b`;
    rig.model.script(
      { toolCalls: [task('Help')] },
      { toolCalls: [bash(work)] },
      'Helped.',
      'First.',
    );
    await rig.ask(session, 'One');
    const changes = await readChanges({ session });

    [rig, session] = await replace(rig, { permissionMode: 'allow-reads' });
    expect(await readChanges({ session })).toEqual(changes);
    rig.model.script({ toolCalls: [bash('echo two >> a; exec sleep 600')] });
    const [approval] = (await rig.ask(session, 'Two')).approvals;
    expect(rig.lastRequest().text).toMatch(/One.*Helped.*First.*Two/);

    [rig, session] = await replace(rig, { permissionMode: 'allow-reads' });
    await rig.agent.continueStream({ session, ...approve(approval) });
    await expect.poll(() => rig.isRunning('sleep 600')).toBe(true);
    await session.detach();

    [rig, session] = await replace(rig);
    rig.model.script('Second.');
    expect((await rig.proceed(session)).text).toBe('Second.');
    expect(rig.lastRequest().text).toMatch(/First.*Two.*restart interrupted it/);
    expect(rig.read('a')).toBe('start\none\ntwo\n');
    const turns = await readHistory({ session });
    await rewind({ session, turnId: turns[1].id, force: true });
    expect(rig.read('a')).toBe('start\none\n');

    await session.destroy();
    expect([...sessionStore.values.keys()]).toEqual([]);
  },
);
