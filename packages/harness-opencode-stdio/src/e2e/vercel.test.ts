// The real @ai-sdk/sandbox-vercel, over a stand-in for the `Sandbox` of Vercel's own SDK.
import { createVercelSandbox } from '@ai-sdk/sandbox-vercel';
import { shellQuote } from '@ai-sdk/harness/utils';
import { expect, it } from 'vitest';
import { approve, bash, createRig, GPT, viaJson } from './rig.ts';

function createStandIn(local) {
  let policy = 'allow-all';
  const hideValues = (key, value) =>
    key === 'transform' ? [{ headers: { hidden: '<redacted>' } }] : value;
  return {
    name: 'stand-in',
    routes: [],
    currentSession: () => ({
      cwd: local.defaultWorkingDirectory,
      networkPolicy: JSON.parse(JSON.stringify(policy, hideValues)),
    }),
    update: ({ networkPolicy }) => Promise.resolve(void (policy = networkPolicy)),
    async runCommand({ cmd, args, cwd: workingDirectory, env, detached }) {
      const options = {
        command: `exec ${[cmd, ...args].map(shellQuote).join(' ')}`,
        workingDirectory,
        env,
      };
      if (!detached) {
        const { exitCode, stdout, stderr } = await local.run(options);
        return { exitCode, stdout: () => stdout, stderr: () => stderr };
      }
      const child = await local.spawn(options);
      async function* logs() {
        for await (const data of child.stdout.pipeThrough(new TextDecoderStream()))
          yield { stream: 'stdout', data };
      }
      return { logs, wait: () => child.wait(), kill: () => child.kill() };
    },
    readFileToBuffer: ({ path }) => local.readBinaryFile({ path }),
    writeFiles: files =>
      Promise.all(files.map(({ path, content }) => local.writeBinaryFile({ path, content }))),
    /** The key that the firewall would now put into `request`. */
    keyFor({ headers }) {
      const rule = policy.allow[headers.host.split(':')[0]].find(({ match }) =>
        match.headers.every(({ key, value }) => headers[key.exact] === value.exact),
      );
      return Object.values(rule.transform[0].headers)[0];
    },
  };
}

it('brokers two providers through a resume, a rotated key and a change of provider', async () => {
  const rig = await createRig({
    ownSandbox: true,
    record: true,
    agent: { permissionMode: 'allow-reads' },
  });
  const sandbox = createStandIn(rig.sandbox);
  const OPENAI_BASE_URL = rig.model.url.replace('127.0.0.1', 'localhost');
  const open = async (ANTHROPIC_API_KEY, resumeFrom, openCodeConfig) => {
    const auth = {
      ...rig.model.env,
      ANTHROPIC_API_KEY,
      OPENAI_API_KEY: 'openai-secret',
      OPENAI_BASE_URL,
    };
    const sandboxSession = await createVercelSandbox({ sandbox }).createSession();
    return rig.open(
      { sandboxSession, resumeFrom },
      rig.createAgent({ settings: { auth, openCodeConfig } }),
    );
  };
  const both = { agent: { reviewer: { model: GPT } } };
  rig.model.script({ toolCalls: [bash('true')] }, 'One.', 'Two.', 'Three.');

  let session = await open('first-secret', undefined, both);
  const paused = await rig.ask(session, 'Go');
  expect(sandbox.keyFor(rig.lastRequest())).toBe('first-secret');

  session = await open('second-secret', viaJson(await session.detach()), both);
  expect((await rig.proceed(session, approve(paused.approvals[0]))).text).toBe('One.');
  // A request that set out before the rotation gets the new key too.
  expect(rig.model.requests.map(request => sandbox.keyFor(request))).toEqual([
    'second-secret',
    'second-secret',
  ]);

  session = await open('second-secret', viaJson(await session.detach()));
  expect((await rig.ask(session, 'Hi', { by: rig.createAgent({ model: GPT }) })).text).toBe('Two.');
  expect(sandbox.keyFor(rig.lastRequest())).toBe('Bearer openai-secret');
  expect((await rig.ask(session, 'Hi')).text).toBe('Three.');
  expect(rig.observed.traffic.join('')).not.toMatch(/(first|second|openai)-secret/);
});
