import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { HarnessAgent } from '@ai-sdk/harness/agent';
import { createOpenCodeStdio, rejoinSession } from '@ai-sdk/harness-opencode-stdio';
import { createLocalSandbox, isBubblewrapAvailable } from '@ai-sdk/sandbox-local';
import { requireProgram, startScriptedModel } from '@ai-sdk/test-kit';
import { expect, it, onTestFinished } from 'vitest';
import { bash, CLAUDE } from './rig.ts';
import { searchMemory } from './search-memory.ts';
import { takeSite } from './site.ts';

const readme = readFileSync(join(import.meta.dirname, '../../../../README.md'), 'utf8');
const [, FIRST_PROGRAM] = /^```ts\n(.*?)^```/ms.exec(readme);

/** The program prints no session id, but the framework names its work directory after it. */
function findSessionId(root) {
  const sandboxes = join(root, 'bubblewrap/sandboxes');
  const [sandbox] = readdirSync(sandboxes).filter(name => !name.endsWith('.lock'));
  const names = readdirSync(join(sandboxes, sandbox, 'workspace'));
  return /^opencode-stdio-(.+)$/m.exec(names.join('\n'))[1];
}

// The program runs as it is printed, so it installs OpenCode from the registry.
it(
  'finishes the turn of the README’s first program after its host is gone, with no key in the sandbox',
  { timeout: 600_000 },
  async context => {
    requireProgram(context, 'bubblewrap', await isBubblewrapAvailable());
    const { temp } = takeSite({ ownSandbox: true });
    const model = await startScriptedModel();
    onTestFinished(() => model.stop());
    const { ANTHROPIC_API_KEY: key, ANTHROPIC_BASE_URL } = model.env;
    const auth = { ANTHROPIC_API_KEY: key, ANTHROPIC_BASE_URL };
    const root = join(temp, 'ai-sdk-sandbox');
    const sandbox = createLocalSandbox({ root });
    onTestFinished(async () => {
      await (await sandbox.resumeSession({ sessionId: findSessionId(root) })).destroy();
      rmSync(temp, { recursive: true });
    });

    // A developer's own credentials must not decide where the program sends its prompt.
    const inherited = Object.entries(process.env).filter(
      ([name]) => !/^(ANTHROPIC|AI_GATEWAY|VERCEL)_/.test(name),
    );
    const host = spawn(process.execPath, ['--input-type=module', '-e', FIRST_PROGRAM], {
      cwd: import.meta.dirname,
      env: { ...Object.fromEntries(inherited), ...auth, XDG_CACHE_HOME: temp },
      stdio: 'inherit',
    });
    const exited = once(host, 'exit');
    onTestFinished(() => void host.kill('SIGKILL'));
    const lastCall = Promise.withResolvers();
    model.script(
      async () => {
        host.kill('SIGKILL');
        await exited;
        return { toolCalls: [bash('echo "console.log(3 * 5)" > fizzbuzz.js; node fizzbuzz.js')] };
      },
      request => {
        lastCall.resolve(request);
        return 'It prints 15.';
      },
    );
    expect(await exited).toEqual([null, 'SIGKILL']);
    expect((await lastCall.promise).headers['x-api-key']).toBe(key);

    // Each search also looks for something that is there, to show that it would find the key.
    const sessionId = findSessionId(root);
    const sandboxSession = await sandbox.resumeSession({ sessionId });
    const { stdout } = await sandboxSession.run({ command: 'readlink /proc/self/ns/pid' });
    expect(searchMemory(stdout.trim(), key)).toEqual([]);
    expect(searchMemory(stdout.trim(), 'aisdkhc_')).toContainEqual(
      expect.stringMatching(/opencode/),
    );
    const searchFiles = async text =>
      (
        await sandboxSession.run({
          command: 'grep -rlsF -D skip --exclude=opencode.exe -e "$TEXT" /sandbox /tmp /dev/shm',
          env: { TEXT: text },
        })
      ).stdout;
    await expect.poll(() => searchFiles('It prints 15.')).toContain('journal');
    expect(await searchFiles(key)).toBe('');

    const harness = createOpenCodeStdio({ auth });
    const agent = new HarnessAgent({ harness, model: CLAUDE });
    const session = await rejoinSession({ agent, sessionId, sandboxSession });
    expect((await agent.continueGenerate({ session })).text).toBe('It prints 15.');
    expect(model.requests).toHaveLength(2);
    await session.destroy();
  },
);
