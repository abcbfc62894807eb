// Each SDK's calls are replaced by a stand-in that follows that SDK's source. The rest is real.
import assert from 'node:assert';
import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createOpenCodeStdio } from '@ai-sdk/harness-opencode-stdio';
import { HarnessAgent } from '@ai-sdk/harness/agent';
import {
  call,
  createHostedService,
  findProcesses,
  INSTALLED_OPENCODE,
  killProcesses,
  offlineEnvironment,
  startScriptedModel,
  testEnvironment,
} from '@ai-sdk/test-kit';
import { Daytona } from '@daytonaio/sdk';
import { CommandExitError, Sandbox } from 'e2b';
import { expect, it, onTestFinished, vi } from 'vitest';
import { openDaytona } from './daytona.ts';
import { openE2B } from './e2b.ts';

vi.mock('@daytonaio/sdk', () => ({ Daytona: class {} }));

function standInForE2B(machine) {
  const service = createHostedService(machine);
  const sandbox = {
    sandboxId: 'box',
    commands: {
      async run(command, { background, stdin, timeoutMs = 60_000, envs, onStdout, onStderr }) {
        if (!background || timeoutMs !== 0) throw new Error('A turn outlasts this command.');
        const child = await service.exec({ command, env: envs, onStdout, onStderr });
        return {
          async wait() {
            const result = { ...(await child.wait()), stdout: '', stderr: '' };
            if (result.exitCode !== 0) throw new CommandExitError(result);
            return result;
          },
          kill: async () => child.kill(),
          sendStdin: async data =>
            stdin ? child.write(data) : Promise.reject(new Error('stdin is not enabled')),
        };
      },
    },
    files: {
      async write(path, data) {
        if (!(data instanceof ArrayBuffer)) throw new TypeError('Not an upload');
        mkdirSync(dirname(path), { recursive: true });
        writeFileSync(path, Buffer.from(data));
      },
    },
  };
  vi.spyOn(Sandbox, 'create')
    .mockResolvedValueOnce(sandbox)
    .mockRejectedValue(new Error('A second sandbox'));
  vi.spyOn(Sandbox, 'connect').mockImplementation(async id => ({ box: sandbox })[id]);
}

function standInForDaytona(machine) {
  // It echoes whatever is asked, as its older versions do.
  const service = createHostedService({ ...machine, echoesStdin: true });
  const shells = new Map();
  const find = id => shells.get(id) ?? assert.fail('session not found');
  const sandbox = {
    id: 'box',
    state: 'started',
    process: {
      createSession: async id => void shells.set(id, { log: [] }),
      async executeSessionCommand(id, { command, runAsync }) {
        const shell = find(id);
        shell.listen = (...entry) => shell.log.push(entry);
        shell.child = await service.exec({
          command,
          onStdout: text => shell.listen(0, text),
          onStderr: text => shell.listen(1, text),
        });
        if (!runAsync) await shell.child.wait();
        return { cmdId: 'command' };
      },
      async getSessionCommandLogs(id, _command, ...listeners) {
        const shell = find(id);
        shell.listen = (output, text) => listeners[output](text);
        for (const entry of shell.log) shell.listen(...entry);
        shell.result = await shell.child.wait();
      },
      getSessionCommand: async id => find(id).result,
      sendSessionCommandInput: async (id, _command, data) =>
        find(id).child.write(data.endsWith('\n') ? data : `${data}\n`),
      async deleteSession(id) {
        find(id).child.kill();
        shells.delete(id);
      },
    },
    fs: { uploadFile: (content, path) => service.writeFile({ path, content }) },
  };
  Daytona.prototype.create = vi.fn<() => Promise<unknown>>().mockResolvedValueOnce(sandbox);
  Daytona.prototype.get = async id => ({ box: sandbox })[id];
}

it.each([
  ['E2B', standInForE2B, openE2B],
  ['Daytona', standInForDaytona, openDaytona],
])('runs a turn on %s that a second host finishes', async (_name, standIn, open) => {
  const [cwd, run, model] = [
    mkdtempSync(join(tmpdir(), 'hosted-')),
    randomUUID(),
    await startScriptedModel(),
  ];
  onTestFinished(async () => {
    killProcesses(run);
    await model.stop();
    rmSync(cwd, { recursive: true, force: true, maxRetries: 5 });
  });
  standIn({ cwd, env: { ...offlineEnvironment(), HOME: cwd, ...testEnvironment(run) } });
  const command = 'echo ran >> ../runs; until [ -e ../go ]; do sleep 0.05; done; echo 작업';
  model.script({ content: 'Before. ', toolCalls: [call('bash', { command })] }, 'Après.');
  const agent = new HarnessAgent({
    harness: createOpenCodeStdio({
      auth: model.env,
      modelTransport: 'host',
      openCodePath: INSTALLED_OPENCODE.path,
    }),
  });
  const textOf = async result => (await Array.fromAsync(result.textStream)).join('');

  const first = await open();
  const session = await agent.createSession({ sandboxSession: first.session, sessionId: 's' });
  const before = textOf(await agent.stream({ session, prompt: 'Go' }));
  await expect.poll(() => existsSync(join(cwd, 'runs')), { timeout: 60_000 }).toBe(true);
  const resumeFrom = JSON.parse(JSON.stringify(await session.detach()));
  writeFileSync(join(cwd, 'go'), '');

  const resumed = await agent.createSession({
    sandboxSession: (await open(first.id)).session,
    sessionId: 's',
    resumeFrom,
  });
  const after = await textOf(await agent.continueStream({ session: resumed }));
  await resumed.destroy();

  expect([(await before) + after, readFileSync(join(cwd, 'runs'), 'utf8')]).toEqual([
    'Before. Après.',
    'ran\n',
  ]);
  expect(model.requests.at(-1).text).toContain('작업\\n');
  await expect.poll(() => findProcesses(run), { timeout: 20_000 }).toEqual([]);
});
