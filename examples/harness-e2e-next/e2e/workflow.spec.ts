import { findProcesses } from '@ai-sdk/test-kit';
import { expect } from '@playwright/test';
import { SUGGESTIONS } from '../shared/suggestions.ts';
import { requireChromium } from './chromium.ts';
import { test } from './fixtures.ts';
import {
  alert,
  button,
  expectEachRoundOnce,
  expectWholeExplanation,
  lastReply,
  openWith,
  slices,
} from './page.ts';

requireChromium();

test('a run whose server is killed in its first slice runs each command once', async ({
  app,
  page,
}) => {
  await openWith(page, '/workflow', SUGGESTIONS.soak);
  await expect.poll(() => app.model.requests.length, { intervals: [20] }).toBe(1);
  await app.restart();

  await expectEachRoundOnce(page);
  expect(app.model.requests).toHaveLength(6);
});

test('a reply comes once through many slices and a Ctrl-C', async ({ app, page }) => {
  await openWith(page, '/workflow', SUGGESTIONS.explain);
  await expect(lastReply(page)).toContainText('A turn belongs');
  await app.restart('SIGINT');

  await expect(page.getByText('Finished')).toBeVisible();
  await expectWholeExplanation(page);
  await expect(lastReply(page)).toContainText('was restarted');
  expect(await slices(page).count()).toBeGreaterThan(2);
});

test('a run ends when it fails, is stopped or reaches a cap', async ({ site, model, page }) => {
  await site
    .launch({ ...model.env, WEB_MODEL: 'anthropic/claude-sonnet-4-5', WEB_MAX_STEPS: '1' })
    .ready();
  model.script({ failure: { status: 400, message: 'The credit has run out.' } }, () =>
    Promise.race([]),
  );
  await openWith(page, '/workflow', SUGGESTIONS.soak);
  await expect(alert(page)).toContainText('The credit has run out.');

  await openWith(page, '/workflow', SUGGESTIONS.soak);
  await expect(page.getByRole('status')).toContainText('Waiting for the model');
  await expect.poll(() => model.requests).toHaveLength(2);
  await button(page, 'Stop').click();
  await expect(lastReply(page)).toContainText('Stopped');

  await openWith(page, '/workflow', SUGGESTIONS.soak);
  await expect(lastReply(page)).toContainText('limit of steps');
  await expect
    .poll(() => findProcesses(site.run).filter(({ role }) => role === 'opencode'))
    .toEqual([]);
});
