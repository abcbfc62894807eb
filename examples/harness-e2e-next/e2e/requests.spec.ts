import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { call, findProcesses } from '@ai-sdk/test-kit';
import { expect } from '@playwright/test';
import { test } from './fixtures.ts';

test('bad requests are refused and start nothing', async ({ app, site, request }) => {
  const chat = `/api/chats/${randomUUID()}`;
  const prompt = { type: 'prompt', prompt: 'Hello' };
  const json = { 'content-type': 'application/json' };
  const cases: [string, Parameters<typeof request.fetch>[1], number][] = [
    [chat, {}, 200],
    [chat, { headers: { host: 'rebound.test' } }, 403],
    [chat, { headers: { host: 'localhost.rebound.test' } }, 403],
    ['/chat/nonsense', {}, 404],
    ['/api/chats/..%2Fescape', { method: 'POST', data: prompt }, 400],
    [chat, { method: 'POST', data: { ...prompt, prompt: ' ' } }, 400],
    [chat, { method: 'POST', data: Buffer.from('{'), headers: json }, 400],
    [chat, { method: 'POST', data: prompt, headers: { 'content-type': 'text/plain' } }, 415],
    [chat, { method: 'POST', data: { type: 'approval', approvalId: 'old', approved: true } }, 404],
    [`${chat}/patch`, {}, 404],
    ['/api/notify', { method: 'POST', data: { sessionId: '../escape' } }, 400],
    ['/api/notify', { method: 'POST', data: { sessionId: randomUUID() } }, 200],
    ['/api/runs', { method: 'POST', data: {} }, 400],
    ['/api/runs/..%2Fescape/stream', {}, 400],
    [`/api/runs/wrun_${'0'.repeat(26)}/stream`, {}, 404],
  ];
  for (const [path, options, status] of cases) {
    const response = await request.fetch(path, options);
    expect(response.status(), `${path} ${JSON.stringify(options)}`).toBe(status);
  }

  expect(app.model.requests).toEqual([]);
  expect(findProcesses(site.run).filter(({ role }) => role !== 'other')).toEqual([]);
});

test('a program drives chats and runs, and reads them as UI message streams', async ({
  app,
  site,
  request,
}) => {
  const chunksOf = async response =>
    [...(await (await response).text()).matchAll(/^data: (\{.*)/gm)].map(([, json]) =>
      JSON.parse(json),
    );
  const textOf = chunks =>
    chunks.map(chunk => (chunk.type === 'text-delta' ? chunk.delta : '')).join('');
  const chat = `/api/chats/${randomUUID()}`;
  const send = data => request.post(chat, { data });
  const view = async () => (await request.get(chat)).json();

  app.model.otherwise(() => Promise.race([]));
  const early = send({ type: 'prompt', prompt: 'Early' });
  await expect
    .poll(async () => (await request.get('/api/chats')).json(), { intervals: [10] })
    .toHaveLength(1);
  await Promise.all([request.delete(`${chat}/turn`), early]);
  expect((await view()).messages).toMatchObject([
    { parts: [{ text: 'Early' }] },
    { metadata: { status: 'aborted' } },
  ]);

  app.model.script(
    { content: 'May I? ', toolCalls: [call('bash', { command: 'touch x' })] },
    'Then not.',
    'Hello there.',
  );
  const asked = await chunksOf(send({ type: 'prompt', prompt: 'Go' }));
  expect((await send({ type: 'prompt', prompt: 'More' })).status()).toBe(409);
  const [{ approvalId }] = (await view()).waitingFor;
  const denial = {
    type: 'approval',
    approvalId,
    approved: false,
    after: asked.at(-1).messageMetadata.cursor,
  };
  const rest = await chunksOf(send(denial));
  expect(textOf([...asked, ...rest])).toBe('May I? Then not.');
  expect(await (await send(denial)).text()).toBe('This approval request is no longer open.');

  const { runId } = await (await request.post('/api/runs', { data: { prompt: 'Hi' } })).json();
  expect(textOf(await chunksOf(request.get(`/api/runs/${runId}/stream`)))).toBe('Hello there.');

  // The first release kept a run only in its sandbox.
  await app.restart('SIGINT');
  rmSync(join(site.dataDir, `chats/${runId}.json`));
  expect(await (await request.get(`/api/runs/${runId}`)).json()).toMatchObject({
    title: 'Hi',
    turn: 'idle',
  });
});
