// A deploy in mid-turn. The fixture is the adapter's build of commit 13f2328, with its bridge inside.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { readHistory } from '@ai-sdk/harness-opencode-stdio';
import { createLocalSandbox, isBubblewrapAvailable } from '@ai-sdk/sandbox-local';
import { call, requireProgram } from '@ai-sdk/test-kit';
import { tool } from 'ai';
import { expect, it, vi } from 'vitest';
import { z } from 'zod';
import { approve, bash, createRig, metadataOf, viaJson, watch } from './rig.ts';

// Inside this package, so that it finds its dependencies.
const cache = join(import.meta.dirname, '../../node_modules/.cache');
mkdirSync(cache, { recursive: true });
const build = readFileSync(join(import.meta.dirname, '__fixtures__/release-1/index.js.gz'));
writeFileSync(join(cache, 'release-1.mjs'), gunzipSync(build));
const release = await import(join(cache, 'release-1.mjs'));

it(
  "opens the first release's sandbox with no network, by reusing its OpenCode",
  { timeout: 600_000 },
  async context => {
    requireProgram(context, 'bubblewrap', await isBubblewrapAvailable());
    const rig = await createRig({ ownSandbox: true });
    const options = {
      sandbox: createLocalSandbox({
        ...rig.localSettings,
        isolation: 'bubblewrap',
        network: false,
        env: { ...rig.localSettings.env, npm_config_offline: 'false' },
      }),
    };
    const settings = { openCodePath: undefined, modelTransport: 'host' };
    const harness = release.createOpenCodeStdio({ ...rig.harnessSettings, ...settings });
    const [old, by] = [
      rig.createAgent({ ...options, harness }),
      rig.createAgent({ ...options, settings }),
    ];
    rig.model.script('Before.', 'After.');
    let session = await rig.open({ sandboxSession: undefined }, old);
    await rig.ask(session, 'One', { by: old });

    session = await rig.open({ sandboxSession: undefined, resumeFrom: await session.stop() }, by);

    expect((await rig.ask(session, 'Two', { by })).text).toBe('After.');
    expect(rig.lastRequest().text).toContain('Before.');
  },
);

it.each([
  ['sandbox', 'stdin'],
  ['host', 'files'],
])(
  "finishes a turn with the first release's daemon, with modelTransport '%s' over %s",
  async (modelTransport, uplink) => {
    const execute = vi.fn(() => 'looked up');
    const tools = { lookup: tool({ inputSchema: z.object({}), execute }) };
    const rig = await createRig({
      ownSandbox: true,
      uplink,
      settings: { modelTransport },
      agent: { tools, permissionMode: 'allow-reads' },
    });
    const old = rig.createAgent({ harness: release.createOpenCodeStdio(rig.harnessSettings) });
    const rest = Promise.withResolvers();
    rig.model.script(
      {
        content: 'one 작업 ',
        chunkSize: 4,
        pause: { after: 'one ', until: rest.promise },
        toolCalls: [call('lookup', {})],
      },
      { toolCalls: [bash('echo x >> log')] },
      'three',
      'Next.',
    );
    let session = await rig.open({}, old);
    const stream = watch(await old.stream({ session, prompt: 'Go' }));
    await expect.poll(stream.text).toBe('one ');
    const suspending = session.suspendTurn();
    const first = await stream.done;
    rest.resolve();
    const continueFrom = viaJson(await suspending);
    const daemons = rig.processes('daemon');

    session = await rig.open({ continueFrom });
    const second = await rig.proceed(session);
    const end = await rig.proceed(session, approve(second.approvals[0]));

    expect(first.text + second.text + end.text).toBe('one 작업 three');
    expect([execute.mock.calls.length, rig.read('log'), metadataOf(end.finish).redriven]).toEqual([
      1,
      'x\n',
      false,
    ]);
    expect(rig.processes('daemon')).toEqual(daemons);

    expect((await rig.ask(session, 'More')).text).toBe('Next.');
    expect(rig.lastRequest().text).toMatch(/looked up.*three/);
    expect(rig.processes('daemon').map(({ pid }) => pid === daemons[0].pid)).toEqual([false]);
  },
);

it('runs a call that the first release left waiting for approval, and has it in the history', async () => {
  const rig = await createRig({ ownSandbox: true, agent: { permissionMode: 'allow-reads' } });
  const old = rig.createAgent({ harness: release.createOpenCodeStdio(rig.harnessSettings) });
  rig.model.script({ toolCalls: [bash('echo $((6 * 7)) | tee -a log')] }, 'Done.');
  let session = await rig.open({}, old);
  const { approvals } = await rig.ask(session, 'Go', { by: old });
  const continueFrom = viaJson(await session.suspendTurn());
  rig.kill();

  session = await rig.open({ continueFrom });
  const end = await rig.proceed(session, approve(approvals[0]));

  expect([end.text, rig.read('log')]).toEqual(['Done.', '42\n']);
  const turns = await readHistory({ session });
  expect(turns.map(({ status }) => status)).toEqual(['finished']);
  expect(JSON.stringify(turns[0].messages)).toMatch(/"tool-result".*"42\\n".*Done/);
});
