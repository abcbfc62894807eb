import { expect, type Locator, type Page } from '@playwright/test';
import { SUGGESTIONS } from '../shared/suggestions.ts';
import { requireChromium } from './chromium.ts';
import { expectNoProcesses, test } from './fixtures.ts';
import { card, expectWholeExplanation, lastReply, openWith } from './page.ts';

requireChromium();

const slices = (page: Page): Locator => page.getByLabel('Slices').getByRole('listitem');

test('a reply comes whole through many slices', async ({ app, site, page }) => {
  await openWith(page, '/workflow', SUGGESTIONS.explain);
  await expect(lastReply(page)).toContainText('Finished');

  await expectWholeExplanation(page);
  expect(await slices(page).count()).toBeGreaterThan(2);
  expect(app.model.requests).toHaveLength(1);
  await expectNoProcesses(site.run);
});

test('a run outlives a killed server and runs each command once', async ({ app, site, page }) => {
  await openWith(page, '/workflow', SUGGESTIONS.soak);
  await expect(lastReply(page)).toContainText('round 1: exit 1');
  await expect(slices(page).nth(1)).toBeVisible();

  await app.restart();
  await page.reload();

  await expect(lastReply(page)).toContainText('Finished');
  await page.screenshot({ path: test.info().outputPath('screenshot.png') });
  const log = [1, 2, 3, 4].map(round => `round ${round}: exit 1`);
  await expect(card(page, 'bash').locator('pre')).toHaveText([...log, log.join('\n')]);
  expect(new Set(await slices(page).locator('small').allTextContents()).size).toBe(2);
  expect(app.model.requests).toHaveLength(6);
  await expectNoProcesses(site.run);
});

test('a run that fails says why and stops its sandbox', async ({ app, site, page }) => {
  app.model.script({ failure: { status: 400, message: 'The credit has run out.' } });
  await openWith(page, '/workflow', SUGGESTIONS.soak);

  await expect(page.getByRole('main').getByRole('alert')).toContainText('The credit has run out.');
  await expectNoProcesses(site.run);
});
