// What the benchmark's figures rest on. Nothing here is timed.
import { execFileSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { readHistory } from '@ai-sdk/harness-opencode-stdio';
import { call } from '@ai-sdk/test-kit';
import { tool } from 'ai';
import { expect, it } from 'vitest';
import { z } from 'zod';
import { createRig } from './rig.ts';

const whenPrepared = rig =>
  expect.poll(() => rig.logs.map(({ message }) => message)).toContain('The session is prepared.');
const debug = { enabled: true, level: 'debug' };

it('prepares a waiting session, and leaves no trace of that', async () => {
  const rig = await createRig({ ownSandbox: true, agent: { debug } });
  execFileSync('git', ['init', '-q', rig.workDir]);
  const files = () => readdirSync(rig.workDir, { recursive: true });
  const before = files();
  const session = await rig.open();
  await whenPrepared(rig);
  expect([rig.model.requests, files(), await readHistory({ session })]).toEqual([[], before, []]);

  rig.model.script('Hello.');
  const turn = await rig.ask(session, 'Hi');

  expect([turn.text, turn.finish.totalUsage.inputTokens]).toEqual(['Hello.', 10]);
  const database = new DatabaseSync(join(rig.stateDir(), 'opencode/history.db'), {
    readOnly: true,
  });
  expect(database.prepare('SELECT title FROM session').all()).toEqual([{ title: 'HarnessAgent' }]);
  database.close();
});

it('runs a provider in a session that was prepared for another', async () => {
  const rig = await createRig({ ownSandbox: true, agent: { debug } });
  const openCodeConfig = {
    provider: { deepseek: { options: { baseURL: `${rig.model.url}/v1`, apiKey: 'key' } } },
  };
  const by = rig.createAgent({ model: undefined, settings: { openCodeConfig } });
  const session = await rig.open({}, by);
  await whenPrepared(rig);
  rig.model.script('Hello.');

  expect([(await rig.ask(session, 'Hi', { by })).text, rig.lastRequest().path]).toEqual([
    'Hello.',
    '/v1/chat/completions',
  ]);
});

it('sends a long result once and compactly, and still replays it to the next host', async () => {
  const text = '작업 a 😀\n'.repeat(50_000);
  const rig = await createRig({
    record: true,
    agent: { tools: { fill: tool({ inputSchema: z.object({}), execute: () => text }) } },
  });
  const session = await rig.open();
  const traffic = () => rig.observed.traffic.join('').length;
  const before = traffic();
  rig.model.script({ toolCalls: [call('fill', {})] }, 'Done.');

  const { results } = await rig.ask(session, 'Go');

  expect([
    results[0].output === text,
    rig.lastRequest().text.includes(JSON.stringify(text)),
  ]).toEqual([true, true]);
  expect((traffic() - before) / Buffer.byteLength(text)).toSatisfy(
    ratio => ratio > 1 && ratio < 1.6,
  );
  await session.detach();
  expect((await rig.proceed(await rig.rejoin())).results[0].output === text).toBe(true);
});

it("does not store a command's output again with each line", async () => {
  const rig = await createRig({ ownSandbox: true });
  const session = await rig.open();
  const command = 'for n in $(seq 300); do printf "%0100d\\n" $n; sleep 0.005; done';
  rig.model.script({ toolCalls: [call('bash', { command })] }, 'Done.');
  await rig.ask(session, 'Go');
  const resumeFrom = await session.stop();

  const sizes = ['', '-wal'].map(
    suffix =>
      statSync(join(rig.stateDir(), `opencode/history.db${suffix}`), { throwIfNoEntry: false })
        ?.size ?? 0,
  );
  expect(sizes[0] + sizes[1]).toBeLessThan(1e6);
  rig.model.script('Yes.');
  await rig.ask(await rig.open({ resumeFrom }), 'Still there?');
  expect(rig.lastRequest().text).toContain('0300');
});
