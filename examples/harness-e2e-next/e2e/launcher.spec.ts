import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { offlineEnvironment, startScriptedModel } from '@ai-sdk/test-kit';
import { expect } from '@playwright/test';
import { SUGGESTIONS } from '../shared/suggestions.ts';
import { requireChromium } from './chromium.ts';
import { end, expectNoProcesses, test, waitForServer, type Site } from './fixtures.ts';
import { button, card, lastReply, openWith } from './page.ts';

requireChromium();

/** Runs the real command around `use`, and interrupts it. */
async function launch(site: Site, use: () => Promise<void>): Promise<void> {
  const launcher = spawn(process.execPath, [join(import.meta.dirname, '../launcher/main.ts')], {
    env: { NODE_ENV: 'production', ...offlineEnvironment(), ...site.env },
    stdio: ['ignore', 'inherit', 'inherit'],
  });
  try {
    await waitForServer(site.url);
    await use();
  } finally {
    await end(launcher, 'SIGINT');
  }
  expect(launcher.exitCode).toBe(0);
  await expect(fetch(site.url)).rejects.toThrow('fetch failed');
  await expectNoProcesses(site.run);
}

test('Ctrl-C leaves no process, and the next start resumes the chat', async ({ site, page }) => {
  await launch(site, async () => {
    await openWith(page, '/', SUGGESTIONS.fix);
    await expect(button(page, 'Approve')).toBeEnabled();
  });
  await launch(site, async () => {
    await page.reload();
    await button(page, 'Approve').click();
    // The call died with its sandbox, so the model makes it again and is asked about anew.
    await expect(card(page, 'bash')).toHaveCount(2);
    await button(page, 'Approve').click();
    await expect(lastReply(page)).toContainText('The test passes');
  });
});

test('with a key, the provider that it belongs to answers', async ({ site, page }) => {
  const provider = await startScriptedModel();
  provider.script('Hello from the provider.');
  const env = { ...site.env, ...provider.env, WEB_MODEL: 'openai/gpt-5', WEB_ISOLATION: 'none' };
  try {
    await launch({ ...site, env }, async () => {
      await openWith(page, '/', SUGGESTIONS.fix);
      await expect(lastReply(page)).toHaveText('Hello from the provider.');
      await expect(page.locator('.badge')).toHaveText(['openai/gpt-5', 'No isolation']);
    });
  } finally {
    await provider.stop();
  }
});
