import { findProcesses } from '@ai-sdk/test-kit';
import { expect } from '@playwright/test';
import { SUGGESTIONS } from '../shared/suggestions.ts';
import { requireChromium } from './chromium.ts';
import { test } from './fixtures.ts';
import { alert, button, lastReply, openWith } from './page.ts';

requireChromium();

test('a run says that it failed, was stopped or reached a cap, and its sandbox stops', async ({
  launchApp,
  site,
  model,
  page,
}) => {
  await launchApp({ WEB_MAX_STEPS: '1' });
  model.script({ failure: { status: 400, message: 'The credit has run out.' } }, () =>
    Promise.race([]),
  );
  await openWith(page, '/workflow', SUGGESTIONS.soak);
  await expect(alert(page)).toContainText('The credit has run out.');

  await openWith(page, '/workflow', SUGGESTIONS.soak);
  await expect.poll(() => model.requests).toHaveLength(2);
  await button(page, 'Stop').click();
  await expect(lastReply(page)).toContainText('Stopped');

  await openWith(page, '/workflow', SUGGESTIONS.soak);
  await expect(lastReply(page)).toContainText('Round 1');
  await page.goto('/history');
  await expect(page.locator('.status')).toHaveText([
    'Reached the limit of steps',
    'Stopped',
    'Failed',
  ]);
  const running = () =>
    findProcesses(site.run).flatMap(it => (it.role === 'opencode' ? it.pid : []));
  await expect.poll(running).toEqual([]);

  // The workflow may end a run before the Stop that caused it has got the lock.
  const [{ id }] = await (await page.request.get('/api/chats')).json();
  await expect(await page.request.delete(`/api/runs/${id}/turn`)).toBeOK();
  expect(running()).toEqual([]);
  expect(model.requests).toHaveLength(3);
});
