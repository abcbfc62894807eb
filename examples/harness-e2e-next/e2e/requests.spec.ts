import { randomUUID } from 'node:crypto';
import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { findProcesses } from '@ai-sdk/test-kit';
import { expect } from '@playwright/test';
import { DefaultChatTransport, readUIMessageStream } from 'ai';
import { SUGGESTIONS } from '../shared/suggestions.ts';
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
    ['/api/runs', { method: 'POST', data: {} }, 400],
    ['/api/runs/..%2Fescape/stream', {}, 400],
    [`/api/runs/wrun_${'0'.repeat(26)}/stream`, {}, 404],
  ];
  for (const [path, options, status] of cases) {
    const response = await request.fetch(path, options);
    expect(response.status(), `${path} ${JSON.stringify(options)}`).toBe(status);
  }

  const stale = await request.post(chat, {
    data: { type: 'approval', approvalId: 'old', approved: true },
  });
  expect(await stale.text()).toContain('This approval request is no longer open.');
  expect(app.model.requests).toEqual([]);
  expect(findProcesses(site.run).filter(({ role }) => role !== 'other')).toEqual([]);
});

test('a program reads chats and runs as UI message streams', async ({ app, request }) => {
  const chunksOf = async response =>
    [...(await (await response).text()).matchAll(/^data: (\{.*)/gm)].map(([, json]) =>
      JSON.parse(json),
    );
  const textOf = chunks =>
    chunks.map(chunk => (chunk.type === 'text-delta' ? chunk.delta : '')).join('');
  const chat = `/api/chats/${randomUUID()}`;

  const asked = await chunksOf(
    request.post(chat, { data: { type: 'prompt', prompt: SUGGESTIONS.fix } }),
  );
  expect(asked.at(-1)).toMatchObject({ type: 'data-turn', data: 'waiting' });
  const { approvalId } = asked.find(({ type }) => type === 'tool-approval-request');
  const rest = await chunksOf(
    request.post(chat, { data: { type: 'approval', approvalId, approved: false } }),
  );
  expect(textOf([...asked, ...rest])).toBe(
    '`total` adds each price once and ignores the quantity.I changed `cart.js`, but I have not seen the test pass.',
  );
  expect(await (await request.get(chat)).json()).toMatchObject({
    turn: 'idle',
    messages: [{ role: 'user' }, { role: 'assistant' }],
  });

  app.model.script('Hello there.');
  const { runId } = await (await request.post('/api/runs', { data: { prompt: 'Hi' } })).json();
  const run = await chunksOf(request.get(`/api/runs/${runId}/stream`));
  expect([run[0].messageMetadata, textOf(run), run.at(-1).data]).toEqual([
    { prompt: 'Hi' },
    'Hello there.',
    'Finished',
  ]);
});

test("useChat's reducer gets a retried reply once, and as one part", async ({ app, site }) => {
  const [first, second] = [Promise.withResolvers(), Promise.withResolvers()];
  app.model.script(
    {
      content: 'First try, and more',
      chunkSize: 10,
      pause: { after: 'First try', until: first.promise, cut: true },
    },
    { content: 'Second try.', chunkSize: 4, pause: { after: 'Seco', until: second.promise } },
  );
  const stream = await new DefaultChatTransport({
    api: `${site.url}/api/chats/${randomUUID()}`,
    prepareSendMessagesRequest: () => ({ body: { type: 'prompt', prompt: 'Hi' } }),
  }).sendMessages({ messages: [] });

  let texts;
  for await (const { parts } of readUIMessageStream({ stream })) {
    texts = parts.flatMap(({ text }) => text ?? []);
    if (texts.at(-1)?.startsWith('First')) first.resolve();
    if (texts.at(-1)?.startsWith('Seco')) second.resolve();
  }

  expect(texts).toEqual(['Second try.']);
});

test('a chat keeps a prompt that was stopped early, and its messages when its sandbox is gone', async ({
  app,
  site,
  request,
}) => {
  const chat = `/api/chats/${randomUUID()}`;
  const send = prompt => request.post(chat, { data: { type: 'prompt', prompt } });
  const view = async () => (await request.get(chat)).json();

  const early = send('Early');
  await expect.poll(async () => (await view()).turn, { intervals: [10] }).toBe('running');
  await Promise.all([request.delete(`${chat}/turn`), early]);
  expect(JSON.stringify((await view()).messages)).toContain('Early');

  app.model.script('Hello there.');
  await send('Hi');
  await app.restart('SIGINT');
  renameSync(join(site.dataDir, 'sandboxes'), join(site.dataDir, 'elsewhere'));
  expect(await (await send('Again')).text()).toContain('sandbox is gone');
  expect(JSON.stringify((await view()).messages)).toContain('Hello there.');
});
