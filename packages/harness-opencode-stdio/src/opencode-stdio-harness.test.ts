import { execFileSync, spawnSync } from 'node:child_process';
import { HarnessCapabilityUnsupportedError } from '@ai-sdk/harness';
import { describe, expect, it, vi } from 'vitest';
import { OpenCodeStdioSettingsError, OpenCodeStdioStateError } from './opencode-stdio-errors.ts';
import { createOpenCodeStdio, openCodeStdio } from './opencode-stdio-harness.ts';
import { approve, bash, createMemoryRig } from './testing/memory-rig.ts';

/** Starts a session on a sandbox that can spawn nothing, and gives the command that it was asked for. */
async function startOnMock({ root = '/box', ...options } = {}) {
  const spawn = vi.fn(() => Promise.reject(new Error('Mocked.')));
  const error = await openCodeStdio
    .doStart({
      sessionId: 'main',
      sessionWorkDir: `${root}/work`,
      sandboxSession: { defaultWorkingDirectory: root, spawn },
      ...options,
    })
    .catch(thrown => thrown);
  return { error, command: spawn.mock.calls[0]?.[0].command };
}

/** The arguments that a real shell hands to the relay for `command`. */
const argumentsOf = command =>
  execFileSync('sh', ['-c', command.replace('exec /bin/sh', "printf '%s\\0'")], {
    encoding: 'utf8',
    env: { HOME: '/home/agent' },
  })
    .split('\0')
    .slice(0, -1);

it('describes itself to the framework', () => {
  expect(openCodeStdio).toMatchObject({
    specificationVersion: 'harness-v1',
    harnessId: 'opencode-stdio',
    supportsBuiltinToolApprovals: true,
    supportsBuiltinToolFiltering: true,
    builtinTools: {
      bash: { commonName: 'bash', toolUseKind: 'bash' },
      webSearch: { nativeName: 'websearch' },
    },
  });
});

it('checks its settings when it is created, and needs no credentials for that', () => {
  expect(() => createOpenCodeStdio({ maxSteps: 0 })).toThrow(OpenCodeStdioSettingsError);
  expect(createOpenCodeStdio({ auth: {} }).harnessId).toBe('opencode-stdio');
});

it('names a program that the relay needs and the sandbox lacks', async () => {
  const { commands } = await openCodeStdio.getBootstrap();
  const script = `node() { :; }; PATH=/nowhere; ${commands[0].command}`;
  const { status, stderr } = spawnSync('sh', ['-c', script], { encoding: 'utf8' });
  expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringContaining("needs 'dd'") });
});

describe('on a mocked sandbox', () => {
  it('passes any path and session id to the bridge as text', async () => {
    const root = `/it's a "$(id)" \`dir\`/작업`;
    const { command } = await startOnMock({ root, sessionId: "../x'; id" });
    expect(argumentsOf(command).slice(1)).toEqual([
      expect.stringMatching(/\/작업\/\.harness-state\/opencode-stdio\/___x___id-[\da-f]{16}$/),
      `${root}/work`,
      '',
    ]);
  });

  it('keeps its files beside the work directory, and falls back to a bootstrap under HOME', async () => {
    const { bootstrapDir, files } = await openCodeStdio.getBootstrap();
    const { command } = await startOnMock();
    expect(bootstrapDir).toMatch(/^\.harness-bootstrap\/opencode-stdio-[\da-f]{16}$/);
    expect(files.map(({ path }) => path)).toEqual([`${bootstrapDir}/bridge.json`]);
    expect(command).toContain(`/box/${bootstrapDir}/runtime/relay.sh`);
    expect(argumentsOf(command)[0]).toBe(
      `/home/agent/.ai-sdk-harness/${bootstrapDir}/runtime/relay.sh`,
    );
  });

  it('refuses state to continue from that names no turn, before it spawns', async () => {
    const continueFrom = { type: 'continue-turn', data: { version: 2, conversation: 'c' } };
    const { error, command } = await startOnMock({ continueFrom });
    expect([OpenCodeStdioStateError.isInstance(error), command]).toEqual([true, undefined]);
  });

  it('refuses a work directory that OpenCode would misread, before it spawns', async () => {
    const { error, command } = await startOnMock({ root: '/a%20b' });
    expect(HarnessCapabilityUnsupportedError.isInstance(error)).toBe(true);
    expect(command).toBeUndefined();
  });
});

it('resumes between turns with no turn, and continues one that was left unfinished', async () => {
  const rig = createMemoryRig({
    replies: ['Hello.', { calls: [bash('one')] }, 'Done.'],
    agent: { permissionMode: 'allow-reads' },
  });
  let host = await rig.open();
  await rig.finish(host.ask('Hi'));
  host = await rig.open(await rig.time.settle(host.session.detach()));
  expect(host.session.hasUnfinishedTurn()).toBe(false);

  const paused = await rig.finish(host.ask('Go'));
  host = await rig.open(await rig.time.settle(host.session.detach()));
  expect(host.session.hasUnfinishedTurn()).toBe(true);
  expect((await rig.finish(host.proceed(approve(paused.approval)))).text).toBe('Done.');
  expect(rig.requests.at(-1)).toMatch(/Hello.*ran one/);
});

it.each([
  [
    { activeTools: ['read'] },
    { mcpServers: { a: { type: 'local', command: ['a'] } } },
    /MCP tools/,
  ],
  [{ model: 'anthropic/claude-sonnet-4-5' }, {}, /cannot take audio\/wav/],
])('names a capability that it lacks (%#)', async (agent, settings, message) => {
  const rig = createMemoryRig({ agent, settings });
  const prompt = [
    { role: 'user', content: [{ type: 'file', mediaType: 'audio/wav', data: 'AAAA' }] },
  ];
  const { error } = await rig.finish((await rig.open()).ask(prompt));
  expect(HarnessCapabilityUnsupportedError.isInstance(error)).toBe(true);
  expect([error.message, rig.requests]).toEqual([expect.stringMatching(message), []]);
});
