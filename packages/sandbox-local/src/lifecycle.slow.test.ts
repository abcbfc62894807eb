import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { HarnessCapabilityUnsupportedError } from '@ai-sdk/harness';
import type { Experimental_SandboxSession } from '@ai-sdk/provider-utils';
import { expect, it, onTestFinished, vi } from 'vitest';
import type { LocalSandboxSession } from './index.ts';
import { AWKWARD_TEXT } from './testing/command-cases.ts';
import { createSleeper, createTestSession, inOtherProcess, output } from './testing/helpers.ts';
import { onEveryTarget } from './testing/targets.ts';

onEveryTarget(createSubject => {
  it('has no ports, and a restricted view that cannot stop it', async () => {
    const session = await createTestSession((await createSubject()).provider);
    expect(session.ports).toEqual([]);
    await expect(session.getPortEndpoint({ port: 80 })).rejects.toSatisfy(error =>
      HarnessCapabilityUnsupportedError.isInstance(error),
    );
    expect(session.restricted()).not.toHaveProperty('stop');
  });

  it('keeps sandboxes apart whatever their ids', async () => {
    const { provider } = await createSubject();
    const ids = ['../../a', '..\\..\\a', '', AWKWARD_TEXT.repeat(20)];
    const sessions = await Promise.all(
      ids.map(sessionId => createTestSession(provider, { sessionId })),
    );
    for (const session of sessions)
      await session.writeTextFile({ path: 'id', content: session.id });
    const stored = sessions.map(async session => session.readTextFile({ path: 'id' }));
    expect(await Promise.all(stored)).toEqual(ids);
  });

  it('stops everything of its own and nothing of a neighbour', async () => {
    const { provider } = await createSubject();
    const [session, other] = [await createTestSession(provider), await createTestSession(provider)];
    const [daemon, bare, neighbour] = [createSleeper(), createSleeper(), createSleeper()];
    await output(other, neighbour.detachedCommand);
    const child = await session.spawn({
      command: `${daemon.detachedCommand}; env -i ${bare.command}; :`,
    });
    await expect.poll(bare.isRunning).toBe(true);
    expect(await daemon.isRunning()).toBe(true);

    await session.stop();
    await session.stop();
    expect(await child.wait()).toEqual({ exitCode: 137 });
    expect([await daemon.isRunning(), await bare.isRunning()]).toEqual([false, false]);
    expect(await neighbour.isRunning()).toBe(true);
    await expect(session.run({ command: ':' })).rejects.toMatchObject({ code: 'stopped' });
  });

  it('stops a command that was still starting', async () => {
    const session = await createTestSession((await createSubject()).provider);
    const [child] = await Promise.all([
      session.spawn({ command: createSleeper().command }),
      session.stop(),
    ]);
    expect(await child.wait()).toEqual({ exitCode: 137 });
  });

  it('outlives its creator, is stopped from elsewhere, and resumes with its files', async () => {
    const { provider, settings } = await createSubject();
    const sessionId = 'shared';
    const daemon = createSleeper();
    await inOtherProcess({
      settings,
      sessionId,
      command: `echo kept > file; ${daemon.detachedCommand}`,
    });
    const session = await provider.resumeSession({ sessionId });
    onTestFinished(async () => session.destroy());
    expect(await output(session, 'ps -ax -o command=')).toContain(daemon.command);

    await inOtherProcess({ settings, sessionId, resume: true, command: ':', finish: 'stop' });
    expect(await daemon.isRunning()).toBe(false);
    const resumed = await provider.resumeSession({ sessionId });
    expect(await resumed.readTextFile({ path: 'file' })).toBe('kept\n');
  });

  it('leaves nothing to resume after destroy', async () => {
    const { provider, settings } = await createSubject();
    const session = await createTestSession(provider, { sessionId: 'gone' });
    await output(session, 'mkdir -p locked/in && chmod 500 locked');
    await session.destroy();
    expect(await readdir(join(settings.root, provider.providerId, 'sandboxes'))).toEqual([]);
    await expect(provider.resumeSession({ sessionId: 'gone' })).rejects.toThrow(
      'Sandbox "gone" does not exist',
    );
  });

  it('bootstraps once per identity, and edits stay out of the cache', async () => {
    const { provider } = await createSubject();
    const onFirstCreate = vi.fn<(session: Experimental_SandboxSession) => Promise<void>>(
      async session => {
        await session.writeTextFile({ path: '.harness-bootstrap/tool/bin', content: 'tool ' });
        await output(session, 'printf "seed " > seed; printf home > ~/rc');
      },
    );
    const show = 'cat .harness-bootstrap/tool/bin seed ~/rc';
    const first = await createTestSession(provider, { identity: 'a', onFirstCreate });
    await output(first, 'echo edit >> seed; echo edit >> ~/rc');
    await first.destroy();

    const second = await createTestSession(provider, { identity: 'a', onFirstCreate });
    expect(await output(second, show)).toBe('tool seed home');
    expect(await output(second, 'find .harness-bootstrap -type f')).toBe('');
    expect(onFirstCreate).toHaveBeenCalledTimes(1);

    await createTestSession(provider, { identity: 'b', onFirstCreate });
    expect(await output(await createTestSession(provider, { onFirstCreate }), show)).toBe(
      'tool seed home',
    );
    expect(onFirstCreate).toHaveBeenCalledTimes(3);
  });

  it('bootstraps once when several processes start together', async () => {
    const { settings } = await createSubject();
    const request = { settings, bootstrap: 'echo ready > seed', command: 'cat seed' };
    const outputs = await Promise.all(
      ['a', 'b', 'c'].map(sessionId =>
        inOtherProcess({ ...request, sessionId, finish: 'destroy' }),
      ),
    );
    expect(outputs.toSorted()).toEqual(['bootstrapped\nready\n', 'ready\n', 'ready\n']);
  });

  it('keeps nothing of a failed bootstrap', async () => {
    const { provider } = await createSubject();
    const daemon = createSleeper();
    const failure = new Error('install failed');
    const failing = provider.createSession({
      identity: 'a',
      async onFirstCreate(session) {
        await output(session, `touch half; ${daemon.detachedCommand}`);
        throw failure;
      },
    });
    await expect(failing).rejects.toBe(failure);
    expect(await daemon.isRunning()).toBe(false);

    const session = await createTestSession(provider, {
      identity: 'a',
      onFirstCreate: async first => first.writeTextFile({ path: 'whole', content: '' }),
    });
    expect(await output(session, 'ls')).toBe('whole\n');
  });

  it('stops an orphan whose environment tells nothing', async () => {
    const session = await createTestSession((await createSubject()).provider);
    const orphan = createSleeper();
    await output(session, `env -i ${orphan.command} >/dev/null 2>&1 &`);
    await expect.poll(orphan.isRunning).toBe(true);
    await session.stop();
    expect(await orphan.isRunning()).toBe(false);
  });

  it.each(['.harness-bootstrap', '../home/.ai-sdk-harness/.harness-bootstrap'])(
    'installs into %s once for all identities, and prunes what is unused',
    async place => {
      const { provider, settings } = await createSubject();
      let installs = 0;
      // As the framework does it.
      async function onFirstCreate(session: Experimental_SandboxSession): Promise<void> {
        const dir = join((await output(session, 'pwd')).trim(), place, 'tool');
        const path = `${dir}/.bootstrap-1a.ok`;
        if ((await session.readTextFile({ path })) !== null) return;
        await session.writeTextFile({ path: `${dir}/bin`, content: `install ${++installs}` });
        await session.writeTextFile({ path, content: '' });
      }
      const create = (identity: string): Promise<LocalSandboxSession> =>
        createTestSession(provider, { identity, onFirstCreate });
      const [first, ...others] = await Promise.all([create('a'), create('b'), create('b')]);
      const inodes = await Promise.all(
        [first, ...others].map(session => output(session, `ls -i ${place}/tool/bin`)),
      );
      expect([installs, new Set(inodes).size]).toEqual([1, 1]);

      await first.stop();
      expect(await provider.pruneBootstraps()).toEqual([]);
      await first.destroy();
      expect(await provider.pruneBootstraps()).toHaveLength(1);
      expect(await output(others[0], `cat ${place}/tool/bin`)).toBe('install 1');
      for (const session of others) await session.destroy();
      await provider.pruneBootstraps();
      expect(await readdir(join(settings.root, provider.providerId, 'bootstraps'))).toEqual([]);
    },
  );

  it('gives a whole sandbox or none when creating, resuming and destroying race', async () => {
    const { provider, settings } = await createSubject();
    const sessionId = 'raced';
    const daemon = createSleeper();
    for (let round = 0; round < 2; round++) {
      const doomed = await provider.createSession({ sessionId });
      const use = async (opening: Promise<LocalSandboxSession>): Promise<void> => {
        const session = await opening.catch((error: { code?: string }) => {
          if (error.code !== 'not-found') throw error;
        });
        // It may be destroyed at any moment.
        await Promise.allSettled([
          session?.run({ command: `mkdir -p ~/a b; ${daemon.command} >/dev/null 2>&1 &` }),
        ]);
      };
      const recreating = round % 2 === 1 ? [use(provider.createSession({ sessionId }))] : [];
      await Promise.all([
        use(provider.resumeSession({ sessionId })),
        doomed.destroy(),
        use(provider.resumeSession({ sessionId })),
        ...recreating,
      ]);
      if (recreating.length > 0) await doomed.destroy();
      expect(await readdir(join(settings.root, provider.providerId, 'sandboxes'))).toEqual([]);
      expect(await daemon.isRunning()).toBe(false);
    }
  });
});
