import { copyFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { findProcesses } from '@ai-sdk/test-kit';
import { expect } from '@playwright/test';
import { SUGGESTIONS } from '../shared/suggestions.ts';
import { requireChromium } from './chromium.ts';
import { freePort, test } from './fixtures.ts';
import { button, card, expectWholeExplanation, lastReply, openWith, submit } from './page.ts';

requireChromium();

test('with no key, Ctrl-C leaves no process, and the next start finishes the turn', async ({
  site,
  page,
}) => {
  const first = await site.launch().ready();
  await page.goto('/');
  await expect(page.getByText('Scripted model')).toBeVisible();
  await submit(page, 'Fix the failing test');
  await button(page, 'Approve').waitFor();
  await first.end('SIGINT');
  expect([await first.exitCode(), findProcesses(site.run)]).toEqual([0, []]);

  const second = await site.launch().ready();
  await button(page, 'Approve').click();
  await expect(lastReply(page)).toContainText('The test passes');
  await expect(card(page, 'bash')).toHaveCount(1);

  await button(page, SUGGESTIONS.explain).click();
  await expect(lastReply(page)).toContainText('A turn belongs');
  await second.end('SIGINT');
  await site.launch().ready();
  await expect(lastReply(page)).toContainText('was restarted');
  await expectWholeExplanation(page);
});

test('a start that cannot work says why', async ({ site }) => {
  await site.launch().ready();
  const PORT = String(await freePort());
  for (const [env, message] of [
    [{}, 'is in use'],
    [{ PORT }, 'Another copy of the app'],
    [{ WEB_ISOLATION: 'docker' }, 'WEB_ISOLATION'],
    [
      { PORT, WORKFLOW_POSTGRES_URL: `postgres://127.0.0.1:${PORT}/none` },
      'Cannot connect to WORKFLOW_POSTGRES_URL',
    ],
  ]) {
    const launcher = site.launch(env);
    expect([await launcher.exitCode(), launcher.output]).toEqual([
      1,
      expect.stringContaining(message),
    ]);
    expect(launcher.output).not.toContain('    at ');
  }
});

test('a chat that the first release stored opens, and goes on', async ({ site, page, request }) => {
  const id = '0b0f7d52-6c3e-4c56-9d0a-3f1f5a6f7a11';
  mkdirSync(join(site.dataDir, 'chats'));
  copyFileSync(
    join(import.meta.dirname, '__fixtures__/chat-v1.json'),
    join(site.dataDir, `chats/${id}.json`),
  );
  await site.launch().ready();
  expect((await (await request.get(`/api/chats/${id}`)).json()).messages).toHaveLength(2);

  await openWith(page, `/chat/${id}`, SUGGESTIONS.ask);
  await expect(button(page, 'Answer')).toBeEnabled();
  await expect(page.locator('.prompt')).toHaveText(['Hello', SUGGESTIONS.ask]);
  await expect(page.getByRole('article').first()).toContainText('I am a scripted model');
});
