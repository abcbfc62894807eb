import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, readlinkSync, statSync } from 'node:fs';
import { HarnessAgent } from '@ai-sdk/harness/agent';
import { createOpenCodeStdio } from '@ai-sdk/harness-opencode-stdio';
import { call } from '@ai-sdk/test-kit';
import { tool } from 'ai';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { CLAUDE, collect, createRig, UPLINKS, watch } from './rig.ts';

const weather = tool({
  inputSchema: z.object({ city: z.string() }),
  execute: ({ city }) => ({ city, degrees: 21 }),
});

describe('a turn', () => {
  it.each([
    ['stdin', { ownSandbox: true }],
    ['a sandbox that rejects stdin', { habit: 'rejects stdin' }],
    [
      'a sandbox that ignores stdin, under an awkward root of over 108 bytes',
      {
        habit: 'ignores stdin',
        rootName: `my dir/작업 it's $x {env:HOME} 100%/${'long'.repeat(30)}`,
      },
    ],
  ])('gives the same result with %s', async (_name, options) => {
    const rig = await createRig({
      ...options,
      agent: { tools: { weather }, instructions: 'Speak like a pirate.' },
    });
    rig.model.script(
      {
        reasoning: 'Look first.',
        content: 'Looking.',
        toolCalls: [call('bash', { command: 'echo hi > a.txt; echo made; exit 3' })],
        usage: { input_tokens: 100, output_tokens: 7 },
      },
      {
        toolCalls: [call('weather', { city: 'Seoul' })],
        usage: { input_tokens: 120, output_tokens: 3 },
      },
      { content: 'It is 21 degrees.', usage: { input_tokens: 130, output_tokens: 9 } },
      'Second answer.',
    );
    const session = await rig.open();

    const turn = await rig.ask(session, 'What is the weather?');

    expect(turn.error).toBeUndefined();
    expect(turn.parts.map(part => part.type).filter(type => !/-delta$|^raw$/.test(type))).toEqual(
      `start start-step reasoning-start reasoning-end text-start text-end tool-call tool-result finish-step
       start-step tool-call tool-result finish-step start-step text-start text-end finish-step finish`.split(
        /\s+/,
      ),
    );
    expect(turn.reasoning).toBe('Look first.');
    expect(await turn.result.text).toBe('It is 21 degrees.');
    expect(turn.results.map(part => part.output)).toEqual([
      { output: 'made\n', exitCode: 3 },
      { city: 'Seoul', degrees: 21 },
    ]);
    expect(
      turn.steps.map(step => [step.finishReason, step.usage.inputTokens, step.response.modelId]),
    ).toEqual([
      ['tool-calls', 100, CLAUDE],
      ['tool-calls', 120, CLAUDE],
      ['stop', 130, CLAUDE],
    ]);
    expect(turn.finish).toMatchObject({
      finishReason: 'stop',
      totalUsage: { inputTokens: 350, outputTokens: 19 },
    });
    expect(rig.read('a.txt')).toBe('hi\n');
    expect(readdirSync(rig.workDir)).toEqual(['a.txt']);
    expect(statSync(rig.stateDir()).mode & 0o777).toBe(0o700);
    expect(rig.model.requests).toHaveLength(3);
    expect(rig.lastRequest().text).toContain('Speak like a pirate.');
    expect(rig.lastRequest().headers['x-api-key']).toBe(rig.model.env.ANTHROPIC_API_KEY);

    expect((await rig.ask(session, 'And again?')).text).toBe('Second answer.');
    expect(rig.lastRequest().text).toContain('It is 21 degrees.');
  });

  it(
    'streams text before the response is complete, and listens on no port',
    { tags: 'smoke' },
    async () => {
      const rig = await createRig();
      const rest = Promise.withResolvers();
      rig.model.script({
        content: 'first second',
        chunkSize: 6,
        pause: { after: 'first', until: rest.promise },
      });
      const stream = watch(await rig.agent.stream({ session: await rig.open(), prompt: 'Go' }));

      await expect.poll(stream.text).toBe('first ');
      expect(['daemon', 'opencode'].map(role => rig.processes(role).length)).toEqual([1, 1]);
      expect(listeningSockets(rig.processes().map(({ pid }) => pid))).toEqual([]);
      // The scripted model listens in this process, which shows that the check can see a listener.
      expect(listeningSockets([process.pid])).not.toEqual([]);

      rest.resolve();
      expect((await stream.done).text).toBe('first second');
    },
  );

  it("runs on a provider's sandbox with any session id, and on OpenCode's default model", async () => {
    const rig = await createRig({ ownSandbox: true });
    rig.model.script('Hello.');
    const agent = new HarnessAgent({
      harness: createOpenCodeStdio(rig.harnessSettings),
      sandbox: rig.observed.provider,
      sandboxConfig: { workDir: 'work' },
    });
    const session = await agent.createSession({ sessionId: "../it's a $(id)" });

    const turn = await collect(await agent.stream({ session, prompt: 'Hi' }));
    await session.destroy();

    expect(turn.text).toBe('Hello.');
    expect(turn.steps[0].response.modelId).toBe(
      `anthropic/${JSON.parse(rig.lastRequest().text).model}`,
    );
  });

  it("runs on a caller's basic sandbox session", async () => {
    const rig = await createRig({ ownSandbox: true });
    rig.model.script('Hello.');
    const session = await rig.open({ sandboxSession: rig.sandbox.restricted() });
    expect((await rig.agent.generate({ session, prompt: 'Hi' })).text).toBe('Hello.');
  });

  it('makes no sandbox call with stdin, and one write per prompt or tool result with files', async () => {
    for (const [uplink, writes] of [
      ['stdin', []],
      ['files', ['writeTextFile', 'writeTextFile']],
    ]) {
      const rig = await createRig({ uplink, agent: { tools: { weather } } });
      rig.model.script({ toolCalls: [call('weather', { city: 'Busan' })] }, 'Mild.');
      const session = await rig.open();
      rig.observed.calls.length = 0;
      await rig.ask(session, 'Weather?');
      expect(rig.observed.calls).toEqual(writes);
    }
  });
});

describe('ending a turn', () => {
  it.each(UPLINKS)(
    'aborts a shell command and a model call over %s, and the next turn is clean',
    async uplink => {
      const rig = await createRig({ uplink });
      const session = await rig.open();
      const never = new Promise(() => undefined);
      rig.model.script(
        { toolCalls: [call('bash', { command: 'sleep 30; touch x' })] },
        { content: 'partial answer', chunkSize: 7, pause: { after: 'partial', until: never } },
        'Clean.',
      );

      const shell = new AbortController();
      const first = watch(
        await rig.agent.stream({ session, prompt: 'Sleep', abortSignal: shell.signal }),
      );
      await expect.poll(() => rig.isRunning('sleep 30')).toBe(true);
      shell.abort();
      expect((await first.done).parts.at(-1).type).toBe('abort');
      await expect.poll(() => rig.processes('other')).toEqual([]);
      expect(rig.model.requests).toHaveLength(1);

      const modelCall = new AbortController();
      const second = watch(
        await rig.agent.stream({ session, prompt: 'Talk', abortSignal: modelCall.signal }),
      );
      await expect.poll(second.text).toBe('partial');
      modelCall.abort();
      await second.done;
      await expect.poll(() => rig.lastRequest().cancelled).toBe(true);

      const third = await rig.ask(session, 'Again');
      expect(third).toMatchObject({ text: 'Clean.', calls: [], results: [], toolErrors: [] });
      expect(rig.exists('x')).toBe(false);
    },
  );

  it('leaves no process when destroyed during a shell command', { tags: 'smoke' }, async () => {
    const rig = await createRig();
    const command = 'setsid sleep 301 & env -i sleep 302 & echo $! > unmarked.pid; sleep 300';
    rig.model.script({ toolCalls: [call('bash', { command })] });
    const session = await rig.open();
    const stream = watch(await rig.agent.stream({ session, prompt: 'Sleep' }));
    await expect.poll(() => rig.isRunning('sleep 300')).toBe(true);
    const stateDir = rig.stateDir();
    // With no environment, only its id can find this one. A dead process may linger unreaped.
    const unmarked = () =>
      spawnSync('ps', ['-o', 'command=', '-p', rig.read('unmarked.pid').trim()]).stdout.toString();
    await expect.poll(unmarked).toBe('sleep 302\n');

    await session.destroy();

    expect(rig.processes()).toEqual([]);
    expect(unmarked()).not.toBe('sleep 302\n');
    expect(statSync(stateDir, { throwIfNoEntry: false })).toBeUndefined();
    expect((await stream.done).error.message).toMatch(/ended during the turn/);
  });
});

it('aborts a turn that has only just been sent', async () => {
  const rig = await createRig();
  const session = await rig.open();
  rig.model.otherwise(({ text }) =>
    text.includes('Second') ? 'Clean.' : new Promise(() => undefined),
  );

  const early = await rig.ask(session, 'Zeroth', { abortSignal: AbortSignal.abort() });
  const controller = new AbortController();
  const first = watch(
    await rig.agent.stream({ session, prompt: 'First', abortSignal: controller.signal }),
  );
  controller.abort();

  expect([early, await first.done].map(turn => turn.parts.at(-1).type)).toEqual(['abort', 'abort']);
  expect((await rig.ask(session, 'Second')).text).toBe('Clean.');
});

/** The listening TCP sockets and all UDP sockets that these processes hold. */
function listeningSockets(pids) {
  if (process.platform === 'darwin') {
    const table = execFileSync('lsof', ['-nP', '-p', pids.join(',')], { encoding: 'utf8' });
    return table.split('\n').filter(line => /\(LISTEN\)| UDP /.test(line));
  }
  const held = pids.flatMap(pid =>
    readdirSync(`/proc/${pid}/fd`)
      .map(fd => `/proc/${pid}/fd/${fd}`)
      .filter(path => statSync(path, { throwIfNoEntry: false })?.isSocket())
      .map(path => readlinkSync(path)),
  );
  return ['tcp', 'tcp6', 'udp', 'udp6']
    .filter(table => statSync(`/proc/net/${table}`, { throwIfNoEntry: false }))
    .flatMap(table =>
      readFileSync(`/proc/net/${table}`, 'utf8')
        .split('\n')
        .map(line => line.trim().split(/\s+/))
        .filter(([, , , state]) => table.startsWith('udp') || state === '0A'),
    )
    .filter(columns => held.includes(`socket:[${columns[9]}]`));
}
