import { readdirSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  OpenCodeStdioConnectionError,
  OpenCodeStdioRuntimeError,
} from '@ai-sdk/harness-opencode-stdio';
import { call, HABITS } from '@ai-sdk/test-kit';
import { tool } from 'ai';
import { describe, expect, it, vi } from 'vitest';
import { z } from 'zod';
import { askAndDecide, bash, createRig, UPLINKS, watch } from './rig.ts';

const WORDS = Array.from({ length: 40 }, (_, at) => `${at}:작업😀\u2028`).join('');
/** These could also harm the start of a daemon, or lose its answer to `destroy`. */
const LIFECYCLE_HABITS = [
  'times commands out',
  'kills only the first process',
  'waits for children that hold stdout',
  'runs each spawn twice',
  'cuts stdout with exit code 0',
  'fails stdout',
  'writes files slowly',
];

it.each(
  HABITS.filter(
    habit => !['has a simulated shell', 'ignores stdin', 'rejects stdin'].includes(habit),
  ),
)('a sandbox that %s changes nothing', async habit => {
  const echo = vi.fn(({ text }) => text);
  const tools = { echo: tool({ inputSchema: z.object({ text: z.string() }), execute: echo }) };
  const rig = await createRig({
    habit,
    ownSandbox: LIFECYCLE_HABITS.includes(habit),
    agent: { tools, permissionMode: 'allow-reads', debug: { enabled: true } },
  });
  rig.model.script(
    {
      content: WORDS,
      delayMs: 10,
      chunkSize: 8,
      toolCalls: [call('echo', { text: '한\u2028😀' }), bash('echo x >> log')],
    },
    { content: WORDS, delayMs: 10 },
  );

  const session = await rig.open();
  const turn = await askAndDecide(rig, session, 'Say 한\u2028😀');
  // Ends a relay, which is when some habits show.
  await rig.open({ resumeFrom: await session.detach() });

  expect(turn).toMatchObject({ error: undefined, text: WORDS + WORDS });
  expect(turn.results.map(part => part.toolName)).toEqual(['echo', 'bash']);
  expect([echo.mock.results.map(({ value }) => value), rig.read('log')]).toEqual([
    ['한\u2028😀'],
    'x\n',
  ]);
  expect(rig.lastRequest().text).toContain('Say 한\u2028😀');
  expect([rig.processes('daemon').length, rig.processes('opencode').length]).toEqual([1, 1]);
  expect(JSON.stringify(rig.logs)).not.toContain(rig.model.env.ANTHROPIC_API_KEY);
  expect(rig.timesMisbehaved()).toBeGreaterThan(0);
});

describe('faults', () => {
  it.each(UPLINKS)(
    'are invisible over %s when they hit the relay or its stream, however often',
    async uplink => {
      const rig = await createRig({ uplink });
      const faults = [
        ...Array(4)
          .fill([
            () => rig.kill('relay'),
            ...['end', 'error'].map(how => () => rig.observed.breakStdout(how)),
          ])
          .flat(),
        // It takes six seconds to notice, whichever way the host writes.
        ...(uplink === 'stdin' ? [() => rig.observed.breakStdout('silence')] : []),
      ];
      const gates = faults.map(() => Promise.withResolvers());
      rig.model.script(
        ...gates.map(({ promise }, at) => ({
          content: `<${at}|${at}>`,
          chunkSize: `<${at}|`.length,
          pause: { after: `<${at}|`, until: promise },
          toolCalls: [bash(`echo ${at}`)],
        })),
        'End',
      );
      const stream = watch(await rig.agent.stream({ session: await rig.open(), prompt: 'Go' }));

      for (const [at, fault] of faults.entries()) {
        await expect.poll(stream.text).toContain(`<${at}|`);
        fault();
        gates[at].resolve();
      }

      const turn = await stream.done;
      expect(turn.text).toBe(`${faults.map((_, at) => `<${at}|${at}>`).join('')}End`);
      expect(turn.results.map(part => Number(part.output.output))).toEqual([...faults.keys()]);
      expect(rig.logs.filter(log => log.subsystem === 'opencode-stdio.reconnect')).toHaveLength(
        faults.length,
      );
    },
  );

  it.each([
    ['opencode', /OpenCode was killed by SIGKILL/],
    ['daemon', /daemon in the sandbox was killed/],
  ])(
    'end the turn with an error when the %s is killed, and the next turn works',
    async (role, message) => {
      const rig = await createRig();
      rig.model.script('Remember me.', { toolCalls: [bash('sleep 300')] }, 'Back.');
      const session = await rig.open();
      await rig.ask(session, 'Hi');
      const stream = watch(await rig.agent.stream({ session, prompt: 'Sleep' }));
      await expect.poll(() => rig.isRunning('sleep 300')).toBe(true);

      rig.kill(role);

      const { error } = await stream.done;
      expect(error.message).toMatch(message);
      expect(OpenCodeStdioRuntimeError.isInstance(error)).toBe(true);
      await expect.poll(() => rig.isRunning('sleep 300')).toBe(false);
      expect((await rig.ask(session, 'Hello?')).text).toBe('Back.');
      expect(rig.lastRequest().text).toContain('Remember me.');
      expect(rig.processes('opencode')).toHaveLength(1);
    },
  );
});

it('leaves no orphan when the daemon is killed with no host attached', async () => {
  const rig = await createRig();
  rig.model.script({ toolCalls: [bash('sleep 300')] });
  const session = await rig.open();
  await rig.agent.stream({ session, prompt: 'Sleep' });
  await expect.poll(() => rig.isRunning('sleep 300')).toBe(true);
  await session.suspendTurn();

  expect(rig.kill('daemon')).toBe(1);

  await expect.poll(() => rig.processes()).toEqual([]);
});

it('gives up with an error when the sandbox is gone', async () => {
  const rig = await createRig({ settings: { reconnectTimeoutMs: 1000 } });
  let reachable = true;
  const spawn = options =>
    reachable ? rig.sandbox.spawn(options) : Promise.reject(new Error('410 Gone'));
  rig.model.script(
    { content: 'Half', pause: { after: 'Half', until: new Promise(() => undefined) } },
    'Back.',
  );
  const session = await rig.open({ sandboxSession: { ...rig.sandbox, spawn } });
  const stream = watch(await rig.agent.stream({ session, prompt: 'Hi' }));
  await expect.poll(stream.text).toBe('Half');

  reachable = false;
  rig.kill('relay');

  const { error } = await stream.done;
  expect(OpenCodeStdioConnectionError.isInstance(error)).toBe(true);
  expect(error.cause.message).toBe('410 Gone');
  reachable = true;
  expect((await rig.ask(session, 'Hi')).text).toBe('Back.');
});

it.runIf(process.platform === 'linux')(
  'ends the turn with an error when the journal meets a full disk',
  async () => {
    const rig = await createRig({ ownSandbox: true });
    const rest = Promise.withResolvers();
    rig.model.script(
      {
        content: 'Half done',
        chunkSize: 4,
        pause: { after: 'Half', until: rest.promise },
        toolCalls: [bash('touch x')],
      },
      'Back.',
    );
    const session = await rig.open();
    const stream = watch(await rig.agent.stream({ session, prompt: 'Hi' }));
    await expect.poll(stream.text).toBe('Half');

    // Every write to /dev/full fails as one to a full disk does.
    const [journal] = rig.journalFiles();
    rmSync(journal);
    symlinkSync('/dev/full', journal);
    rest.resolve();

    const turn = await stream.done;
    expect([turn.text, turn.error.message]).toEqual([
      'Half',
      expect.stringMatching(/disk is full/),
    ]);
    expect((await rig.ask(session, 'Hi')).text).toBe('Back.');
    expect(rig.exists('x')).toBe(false);
  },
);

it('gives up when only the writes fail, and leaves no late write on the disk', async () => {
  const rig = await createRig({ uplink: 'files', settings: { reconnectTimeoutMs: 2000 } });
  let broken = false;
  // Slower than a heartbeat. It lands in an inbox that nobody reads, and is reported as failed.
  const writeTextFile = async options => {
    if (!broken) return rig.sandbox.writeTextFile(options);
    await sleep(1200);
    await rig.sandbox.writeTextFile({
      ...options,
      path: options.path.replace('/inbox/', '/inbox/late-'),
    });
    throw new Error('502 Bad Gateway');
  };
  rig.model.script({
    content: 'Half',
    pause: { after: 'Half', until: new Promise(() => undefined) },
  });
  const session = await rig.open({ sandboxSession: { ...rig.sandbox, writeTextFile } });
  const stream = watch(await rig.agent.stream({ session, prompt: 'Hi' }));
  await expect.poll(stream.text).toBe('Half');

  broken = true;
  rig.kill('relay');

  expect((await stream.done).error.cause.message).toBe('502 Bad Gateway');
  await expect.poll(() => readdirSync(join(rig.stateDir(), 'inbox'))).toEqual([]);
  broken = false;
});
