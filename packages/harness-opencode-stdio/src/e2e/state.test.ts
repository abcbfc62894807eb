import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { HarnessAgent } from '@ai-sdk/harness/agent';
import {
  createOpenCodeStdio,
  OpenCodeStdioStateError,
  OpenCodeStdioSupersededError,
} from '@ai-sdk/harness-opencode-stdio';
import { call } from '@ai-sdk/test-kit';
import { stepCountIs, tool } from 'ai';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { answer, approve, CLAUDE, collect, bash, createRig, PIXEL, viaJson, watch } from './rig.ts';

const journalOf = (rig, state) => join(rig.stateDir(), `journal/${state.data.turn.id}.jsonl`);

describe('stored state', () => {
  it('keeps the history through stop, a stop with no turn, and the idle timeout', async () => {
    const rig = await createRig({ ownSandbox: true, settings: { idleTimeoutMs: 1500 } });
    rig.model.script(
      { toolCalls: [bash('sleep 300 >/dev/null 2>&1 &')] },
      'Remember me.',
      'Two.',
      'Three.',
    );
    let session = await rig.open();
    await rig.ask(session, 'Hi');

    const stopped = viaJson(await session.stop());
    expect(rig.processes()).toEqual([]);
    session = await rig.open({
      resumeFrom: viaJson(await (await rig.open({ resumeFrom: stopped })).stop()),
    });
    await rig.ask(session, 'Again');
    expect(rig.lastRequest().text).toMatch(/Remember me.*in the background.* has ended/s);

    const detached = viaJson(await session.detach());
    await expect.poll(() => rig.processes()).toEqual([]);
    expect((await rig.ask(await rig.open({ resumeFrom: detached }), 'Again')).text).toBe('Three.');
    expect(rig.lastRequest().text).toMatch(/Remember me.*Two/);
  });

  it('lets the newest host win, and tells the other', async () => {
    const rig = await createRig();
    const rest = Promise.withResolvers();
    rig.model.script(
      { content: 'Slow', pause: { after: 'Slow', until: rest.promise } },
      'Mine.',
      'Still mine.',
    );
    const resumeFrom = await (await rig.open()).detach();
    const older = await rig.open({ resumeFrom });
    const stream = watch(await rig.agent.stream({ session: older, prompt: 'Hi' }));
    await expect.poll(stream.text).toBe('Slow');

    const newer = await rig.open({ resumeFrom });

    expect(OpenCodeStdioSupersededError.isInstance((await stream.done).error)).toBe(true);
    expect((await rig.ask(newer, 'Hi')).text).toBe('Mine.');
    expect(OpenCodeStdioSupersededError.isInstance((await rig.ask(older, 'Hi')).error)).toBe(true);
    await older.destroy();
    expect((await rig.ask(newer, 'Hi')).text).toBe('Still mine.');
  });
});

it("redrives a turn whose provider's sandbox was stopped under it", async () => {
  const rig = await createRig({ ownSandbox: true });
  const agent = new HarnessAgent({
    harness: createOpenCodeStdio(rig.harnessSettings),
    sandbox: rig.observed.provider,
    model: CLAUDE,
    debug: { enabled: true, level: 'warn' },
    onLog: log => rig.logs.push(log),
  });
  rig.model.script(
    { content: 'Half', pause: { after: 'Half', until: new Promise(() => undefined) } },
    'Whole.',
  );
  const session = await agent.createSession();
  const stream = watch(await agent.stream({ session, prompt: 'Hi' }));
  await expect.poll(stream.text).toBe('Half');

  const resumeFrom = viaJson(await session.stop());
  expect(rig.processes()).toEqual([]);
  const resumed = await agent.createSession({ sessionId: session.sessionId, resumeFrom });
  const end = await collect(await agent.continueStream({ session: resumed }));
  await resumed.destroy();

  expect(await end.result.text).toBe('Whole.');
  expect(end.finish.providerMetadata['opencode-stdio'].redriven).toBe(true);
  expect(rig.logs.map(log => log.subsystem)).toContain('opencode-stdio.redrive');
});

it("keeps a client's files for the model when a turn is redriven", async () => {
  const rig = await createRig({
    agent: { tools: { client: tool({ inputSchema: z.object({ n: z.number() }) }) } },
  });
  rig.model.script({ toolCalls: [call('client', { n: 1 }), call('client', { n: 2 })] }, 'Done.');
  const session = await rig.open();
  const value = [
    { type: 'text', text: 'A photo' },
    { type: 'file-data', mediaType: 'image/png', data: PIXEL },
  ];

  const first = await rig.ask(session, 'Go');
  const second = await rig.proceed(session, answer(first.calls[0], { type: 'content', value }));
  const resumeFrom = await session.detach();
  rig.kill();
  await rig.proceed(
    await rig.open({ resumeFrom }),
    answer(second.calls[0], { type: 'error-text', value: 'No film' }),
  );

  expect(rig.lastRequest().text).toMatch(/returned:.*A photo.*image\/png.*failed:.*No film/);
});

// The adapter learns what the framework has consumed from how it reads `stream-start`. If this
// fails after an upgrade of @ai-sdk/harness, see `receiptPart`.
it('loses no part to stopWhen on one session object, however far OpenCode has run ahead', async () => {
  const rig = await createRig({ agent: { stopWhen: stepCountIs(1) } });
  rig.model.script(
    ...['A', 'B', 'C'].map(content => ({ content, toolCalls: [bash(`echo ${content}`)] })),
    'D',
  );
  const session = await rig.open();

  const slices = [await rig.ask(session, 'Go')];
  await expect.poll(() => rig.model.requests).toHaveLength(4);
  while (session.hasUnfinishedTurn()) slices.push(await rig.proceed(session));

  expect(
    slices.map(slice => slice.text + slice.results.map(part => part.output.output).join()),
  ).toEqual(['AA\n', 'BB\n', 'CC\n', 'D']);
});

it('refuses foreign, damaged and newer state, and a session whose history is gone', async () => {
  const rig = await createRig({ ownSandbox: true });
  rig.model.script('Hello.');
  const session = await rig.open();
  await rig.ask(session, 'Hi');
  const state = viaJson(await session.stop());
  const open = (changes, options) => rig.open({ resumeFrom: { ...state, ...changes }, ...options });

  await expect(open({ harnessId: 'opencode' })).rejects.toThrow(/produced by harness 'opencode'/);
  await expect(open({ data: { ...state.data, version: 4 } })).rejects.toThrow(
    /upgrade the adapter/,
  );
  await expect(open({ data: { version: 1, conversation: '../x' } })).rejects.toThrow(
    /conversation/,
  );
  await expect(open({}, { sessionId: 'another' })).rejects.toThrow(
    /history of this session is not in/,
  );
  await expect.poll(() => readdirSync(join(rig.stateDir(), '..'))).toHaveLength(1);

  const moved = await rig.open(
    { resumeFrom: state },
    rig.createAgent({ sandboxConfig: { workDir: 'moved' } }),
  );
  expect((await rig.ask(moved, 'Hi')).error.message).toMatch(/work and cannot move to .*moved/);
  await expect(open()).rejects.toThrow(/cannot move/);
  await moved.stop();

  const history = join(rig.stateDir(), 'opencode/history.db');
  for (const suffix of ['', '-wal', '-shm']) rmSync(history + suffix, { force: true });
  expect(OpenCodeStdioStateError.isInstance(await open().catch(error => error))).toBe(true);
  writeFileSync(history, '');
  expect((await rig.ask(await open(), 'Hi')).error.message).toMatch(
    /history of this session is gone/,
  );
  expect(rig.model.requests).toHaveLength(1);
});

it('drops a torn journal line, and reports a damaged or shortened journal', async () => {
  const rig = await createRig({ agent: { permissionMode: 'allow-reads' } });
  rig.model.script({ content: 'Before.', toolCalls: [bash('true')] }, 'After.', 'New.');
  const session = await rig.open();
  const paused = await rig.ask(session, 'Go');
  const continueFrom = viaJson(await session.suspendTurn());
  const file = journalOf(rig, continueFrom);
  const intact = readFileSync(file, 'utf8');
  let resumed;
  const continueWith = async journal => {
    rig.kill();
    writeFileSync(file, journal);
    resumed = await rig.open({ continueFrom });
    return rig.proceed(resumed, approve(paused.approvals[0]));
  };

  expect((await continueWith(`${intact}{"seq":99,"event":{"type":"del`)).text).toBe('After.');
  expect(
    (await continueWith(intact.slice(0, intact.indexOf('"approvalId"')))).error.message,
  ).toMatch(/end of this turn's journal was lost/);
  expect((await continueWith(intact.replace('"delta"', '"del\0\0'))).error.message).toMatch(
    /journal .* is damaged/,
  );
  expect((await rig.ask(resumed, 'Again')).text).toBe('New.');
});

describe('a live daemon of another protocol version', () => {
  /** Starts the session's daemon from a copy of the bridge that announces `protocol`. */
  async function suspendUnder(protocol) {
    const rig = await createRig({ ownSandbox: true, agent: { permissionMode: 'allow-reads' } });
    rig.model.script({ toolCalls: [bash('true')] }, 'Done.');
    const session = await rig.open();
    const paused = await rig.ask(session, 'Go');
    const continueFrom = await session.suspendTurn();
    rig.kill();

    const bootstraps = join(rig.workspace, '.harness-bootstrap');
    const other = join(rig.temp, 'runtime');
    cpSync(join(bootstraps, readdirSync(bootstraps)[0], 'runtime'), other, { recursive: true });
    const daemon = readFileSync(join(other, 'daemon.mjs'), 'utf8');
    writeFileSync(
      join(other, 'daemon.mjs'),
      daemon.replaceAll(/protocol: ?3\b/g, `protocol: ${protocol}`).replaceAll('bell-3', 'other'),
    );
    await rig.sandbox.spawn({
      command: 'cd "$STATE" && exec node "$DAEMON" "$STATE" "$WORK"',
      env: { DAEMON: join(other, 'daemon.mjs'), WORK: rig.workDir, STATE: rig.stateDir() },
    });
    await expect.poll(() => readdirSync(join(rig.stateDir(), 'lock')).includes('2')).toBe(true);
    return {
      rig,
      continueFrom,
      approval: approve(paused.approvals[0]),
      daemons: rig.processes('daemon'),
    };
  }

  it('is replaced when it is older, and the turn is redriven', async () => {
    const { rig, continueFrom, approval, daemons } = await suspendUnder(2);
    expect((await rig.proceed(await rig.open({ continueFrom }), approval)).text).toBe('Done.');
    expect(rig.processes('daemon')).toHaveLength(1);
    expect(rig.processes('daemon')).not.toEqual(daemons);
  });

  it('is left alone when it is newer', async () => {
    const { rig, continueFrom, daemons } = await suspendUnder(4);
    await expect(rig.open({ continueFrom })).rejects.toThrow(/speaks protocol 4/);
    expect(rig.processes('daemon')).toEqual(daemons);
    rig.kill();
  });
});
