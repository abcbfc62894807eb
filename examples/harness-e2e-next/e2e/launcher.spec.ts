import { randomUUID } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findProcesses } from '@ai-sdk/test-kit';
import { expect } from '@playwright/test';
import { SUGGESTIONS } from '../shared/suggestions.ts';
import { requireChromium } from './chromium.ts';
import { freePort, test } from './fixtures.ts';
import {
  button,
  card,
  expectEachRoundOnce,
  expectWholeExplanation,
  lastReply,
  openWith,
  submit,
} from './page.ts';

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
  await expect(card(page, 'bash')).toHaveCount(2);

  await button(page, SUGGESTIONS.explain).click();
  await expect(lastReply(page)).toContainText('A turn belongs');
  await second.end('SIGINT');
  await site.launch().ready();
  await expect(lastReply(page)).toContainText('may have run again');
  await expectWholeExplanation(page);
});

test('a start that cannot work says why', async ({ site }) => {
  await site.launch().ready();
  const PORT = String(await freePort());
  for (const [env, message] of [
    [{}, 'is in use'],
    [{ PORT }, 'Another copy of the app'],
    [{ PORT, WEB_REPOSITORY: site.dataDir }, 'Check WEB_REPOSITORY'],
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

test('what earlier releases stored is listed, opens and goes on', async ({ site, page }) => {
  mkdirSync(join(site.dataDir, 'chats'));
  const store = (id, text) => writeFileSync(join(site.dataDir, `chats/${id}.json`), text);
  const [first, second, run] = ['chat-v1', 'chat-v2', 'run-v2'].map(name => {
    const text = readFileSync(join(import.meta.dirname, `__fixtures__/${name}.json`), 'utf8');
    store(JSON.parse(text).id, text);
    return JSON.parse(text).id;
  });
  store(randomUUID(), '');
  await site.launch().ready();

  await page.goto('/history');
  await expect(page.getByRole('main').getByRole('link')).toContainText([
    SUGGESTIONS.soak,
    SUGGESTIONS.fix,
    /Hello|Untitled/,
    /Hello|Untitled/,
  ]);
  await expect(page.getByText('Cannot be opened')).toHaveCount(1);

  await page.goto(`/workflow/${run}`);
  await expectEachRoundOnce(page);
  await page.goto(`/chat/${second}`);
  await expect(card(page, 'edit').locator('.added')).toContainText('item.quantity');
  await openWith(page, `/chat/${first}`, SUGGESTIONS.ask);
  await button(page, 'Skip').click();
  await expect(card(page, 'Questions')).toContainText('Skipped');
  await expect(page.locator('.prompt')).toHaveText(['Hello', SUGGESTIONS.ask]);
  await expect(page.getByRole('article').first()).toContainText('I am a scripted model');
});
