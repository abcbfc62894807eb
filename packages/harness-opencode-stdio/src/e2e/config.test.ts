import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { createOpenCodeStdio } from '@ai-sdk/harness-opencode-stdio';
import { call } from '@ai-sdk/test-kit';
import { describe, expect, it } from 'vitest';
import { bash, createRig, GPT, PIXEL } from './rig.ts';
import { COMMIT, sh } from './work-tree.ts';

const asWindowsSaves = text => `\ufeff${text.replaceAll('\n', '\r\n')}`;
const modelOf = request => JSON.parse(request.text).model;

it("knows every key of the pinned OpenCode's config", () => {
  const types = readFileSync(
    join(import.meta.dirname, '../../node_modules/@opencode-ai/sdk/dist/v2/gen/types.gen.d.ts'),
    'utf8',
  );
  const keys = [
    .../^export type Config = \{(.*?)^\};/ms.exec(types)[1].matchAll(/^ {4}([\w$]+)\?:/gm),
  ].map(([, key]) => key);
  const withKey = (key, value) => () => createOpenCodeStdio({ openCodeConfig: { [key]: value } });
  expect(keys.length).toBeGreaterThan(30);
  for (const key of keys)
    expect(withKey(key, /model|default_/.test(key) ? 'a/b' : {})).not.toThrow();
});

it(
  'resolves every path, glob and file of openCodeConfig against the work directory',
  { tags: 'smoke' },
  async () => {
    const server = [process.execPath, join(import.meta.dirname, '__fixtures__/mcp-server.mjs')];
    const openCodeConfig = {
      instructions: ['docs/règles.md', 'packages/*/NOTES.md'],
      mode: { build: { prompt: '{file:./prompts/작업.txt}', model: GPT } },
      plugin: ['./plugins/mark.js'],
      skills: { paths: ['my-skills'] },
      references: { manual: { path: './docs', description: 'The manual of the test' } },
      mcp: {
        notes: { type: 'local', command: server, environment: { PHOTO: '{file:photo.txt}' } },
        off: {
          type: 'remote',
          url: 'http://127.0.0.1:1',
          enabled: false,
          headers: { authorization: '{env:UNSET_TOKEN}' },
        },
      },
    };
    const rig = await createRig({
      rootName: 'a [b] {env:HOME}',
      settings: { openCodeConfig },
      agent: { model: undefined },
    });
    rig.write('docs/règles.md', asWindowsSaves('Rule one.\n'));
    rig.write('packages/a/NOTES.md', 'Rule two.');
    rig.write('prompts/작업.txt', asWindowsSaves('Prompt with {env:HOME} and {file:x}.\n'));
    rig.write(
      'plugins/mark.js',
      "export const Mark = async () => ({ 'experimental.chat.system.transform': (_, { system }) => void system.push('From the plugin.') });",
    );
    rig.write('my-skills/a/SKILL.md', '---\nname: a\ndescription: From the folder.\n---\n');
    rig.write('photo.txt', `${PIXEL}\n`);
    rig.model.script({ toolCalls: [call('notes_photo', {})] }, 'Done.');

    const turn = await rig.ask(await rig.open(), 'Go');

    expect(turn.error).toBeUndefined();
    expect(modelOf(rig.lastRequest())).toBe('gpt-5');
    const wanted = [
      'Rule one.',
      'Rule two.',
      '"Prompt with {env:HOME} and {file:x}.',
      'From the plugin.',
      'From the folder.',
      'The manual of the test',
      PIXEL,
    ];
    expect(wanted.filter(text => !rig.lastRequest().text.includes(text))).toEqual([]);
    expect(turn.results[0].output.attachments).toEqual([
      { mediaType: 'image/png', url: `data:image/png;base64,${PIXEL}` },
    ]);
  },
);

it("uses a trusted project's model and provider, gives it nothing more, and leaves its files alone", async () => {
  const rig = await createRig({ ownSandbox: true, record: true, agent: { model: undefined } });
  const auth = { ...rig.model.env, HOST_SECRET: 'only-on-the-host' };
  let session = await rig.open(
    {},
    rig.createAgent({ settings: { auth, trustProjectConfig: true } }),
  );
  sh(rig.workDir, 'git init -q');
  rig.model.otherwise(() => 'Hello.');
  async function under(config, settings) {
    session = await rig.open(
      { resumeFrom: await session.detach() },
      rig.createAgent({ settings: { auth, trustProjectConfig: true, ...settings } }),
    );
    rig.write('opencode.json', asWindowsSaves(`// Mine\n${JSON.stringify(config, null, 2)}\n`));
    sh(rig.workDir, `${COMMIT} --allow-empty`);
    const { error } = await rig.ask(session, 'Hi');
    expect(sh(rig.workDir, 'git status --porcelain')).toBe('');
    return error?.message ?? modelOf(rig.lastRequest());
  }
  const own = apiKey => ({
    model: 'local/m',
    provider: {
      local: {
        npm: '@ai-sdk/openai-compatible',
        options: { baseURL: `${rig.model.url}/v1`, apiKey },
        models: { m: {} },
      },
    },
  });

  expect(await under({ model: 'anthropic/claude-haiku-4-5' })).toBe('claude-haiku-4-5');
  expect(await under(own('its-own'))).toBe('m');
  expect(rig.lastRequest().headers.authorization).toBe('Bearer its-own');
  expect(await under(own('{env:HOST_SECRET}'))).toMatch(
    /needs HOST_SECRET.*`openCodeConfig.provider.local` on the host/,
  );
  expect(await under(own('its-own'), { modelTransport: 'host' })).toMatch(/host will not call it/);
  expect(await under({ model: GPT })).toMatch(/add `openai: \{\}` to `openCodeConfig.provider`/);
  for (const secret of [auth.HOST_SECRET, auth.OPENAI_API_KEY])
    expect(rig.observed.traffic.join('')).not.toContain(secret);
  expect(await under({ model: GPT }, { openCodeConfig: { provider: { openai: {} } } })).toBe(
    'gpt-5',
  );
});

it('names the file, the key and what it takes when a trusted config is wrong', async () => {
  const rig = await createRig({ ownSandbox: true, settings: { trustProjectConfig: true } });
  rig.write('opencode.json', JSON.stringify({ agent: { review: { mode: 'Subagent' } } }));

  const { error } = await rig.ask(await rig.open(), 'Go');

  expect(error.message).toContain(
    `${rig.workDir}/opencode.json: \`agent.review.mode\`: Expected "subagent" | "primary" | "all", got "Subagent"`,
  );
});

describe('instruction files', () => {
  const readNested = { toolCalls: [call('read', { filePath: 'sub/a.txt' })] };

  it('include CLAUDE.md until the project has an AGENTS.md', async () => {
    const rig = await createRig();
    rig.model.otherwise(() => 'Hello.');
    const session = await rig.open();
    const rulesSent = async () => (
      await rig.ask(session, 'Hi'),
      rig.lastRequest().text.match(/[A-Z]\w+er rule\./g)
    );

    rig.write('CLAUDE.md', 'Older rule.');
    expect(await rulesSent()).toEqual(['Older rule.']);
    rig.write('AGENTS.md', 'Newer rule.');
    expect(await rulesSent()).toEqual(['Newer rule.']);
  });

  it('are read in UTF-16, at the root and in a folder', async () => {
    const rig = await createRig();
    rig.write('AGENTS.md', Buffer.from('\ufeffRègle une.', 'utf16le'));
    rig.write('sub/AGENTS.md', Buffer.from('\ufeffRègle deux.', 'utf16le').swap16());
    rig.write('sub/a.txt', 'a');
    rig.model.script(readNested, 'Done.');

    await rig.ask(await rig.open(), 'Go');

    expect(rig.lastRequest().text.match(/Règle \w+/g)).toEqual(['Règle une', 'Règle deux']);
  });

  it.each([
    ['allow-reads', false, 0],
    ['allow-reads', true, 0],
    ['allow-all', false, 2],
  ])(
    'that link outside, under %s with trust %s, reach the provider %i times',
    async (permissionMode, trustProjectConfig, times) => {
      const rig = await createRig({
        ownSandbox: trustProjectConfig,
        settings: { trustProjectConfig },
        agent: { permissionMode },
      });
      rig.write('../private.txt', asWindowsSaves('Private key.\n'));
      rig.write('sub/a.txt', 'a');
      symlinkSync('../private.txt', join(rig.workDir, 'AGENTS.md'));
      symlinkSync('../../private.txt', join(rig.workDir, 'sub/AGENTS.md'));
      rig.model.script(readNested, 'Done.');

      const turn = await rig.ask(await rig.open(), 'Go');

      expect(turn.text).toBe('Done.');
      expect(rig.lastRequest().text.match(/Private key/g) ?? []).toHaveLength(times);
    },
  );
});

it("runs a skill's script that was saved on Windows", async () => {
  const files = [
    { path: 'scripts/make-report', content: asWindowsSaves('#!/bin/sh\necho "rapport été"\n') },
  ];
  const name = 'résumé'.normalize('NFD');
  const rig = await createRig({
    agent: { skills: [{ name, description: 'Reports', content: 'Run it.', files }] },
  });
  const session = await rig.open();
  rig.model.script(
    { toolCalls: [bash(`'${rig.stateDir()}/skills/${name}/scripts/make-report'`)] },
    'Done.',
  );

  const { results } = await rig.ask(session, 'Go');

  expect(results[0].output).toEqual({ output: 'rapport été\n', exitCode: 0 });
});

it('gives the host an image that was read', async () => {
  const rig = await createRig();
  rig.write('a.png', Buffer.from(PIXEL, 'base64'));
  rig.model.script({ toolCalls: [call('read', { filePath: 'a.png' })] }, 'Done.');

  const { results } = await rig.ask(await rig.open(), 'Go');

  expect(results[0].output.attachments).toMatchObject([{ mediaType: 'image/png' }]);
});

it('drops from the history a file that the provider rejects, in a prompt or in a result', async () => {
  const rig = await createRig();
  rig.write('a.png', Buffer.from(PIXEL, 'base64'));
  const answer = ({ text }) =>
    text.includes('"type":"image"') ? { failure: { status: 400, message: 'Bad image' } } : 'Fine.';
  rig.model.otherwise(answer);
  const session = await rig.open();
  await rig.ask(session, 'Remember me');

  expect((await rig.ask(session, [{ type: 'image', image: PIXEL }])).error.message).toMatch(
    /Bad image/,
  );
  expect((await rig.ask(session, 'Hi')).text).toBe('Fine.');
  rig.model.script({ toolCalls: [call('read', { filePath: 'a.png' })] });
  expect((await rig.ask(session, 'Look')).error.message).toMatch(/Bad image/);
  expect((await rig.ask(session, 'Hi')).text).toBe('Fine.');
  expect(rig.lastRequest().text).toMatch(/Remember me.*Look/);

  // The provider first gets to look at this one in a later turn.
  rig.model.script({ failure: { status: 401, message: 'Bad key' } });
  await rig.ask(session, [{ type: 'image', image: PIXEL }]);
  const resumed = await rig.open({ resumeFrom: await session.stop() });
  expect((await rig.ask(resumed, 'Hi')).error.message).toMatch(/Bad image/);
  expect((await rig.ask(resumed, 'Hi')).text).toBe('Fine.');
});
