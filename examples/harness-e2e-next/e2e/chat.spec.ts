import { findProcesses } from '@ai-sdk/test-kit';
import { expect } from '@playwright/test';
import { SUGGESTIONS } from '../shared/suggestions.ts';
import { requireChromium } from './chromium.ts';
import { test } from './fixtures.ts';
import { button, card, expectWholeExplanation, lastReply, openWith } from './page.ts';

requireChromium();

test('an approval can be answered after the server was killed', async ({ app, site, page }) => {
  await openWith(page, '/', SUGGESTIONS.fix);
  await expect(button(page, 'Approve')).toBeEnabled();
  await expect(page.getByText('Scripted model')).toBeVisible();
  await expect(page.locator('.reasoning')).toContainText('I should read the code');
  await expect(card(page, 'edit').locator('.removed')).toContainText('sum += item.price;');
  await expect(card(page, 'edit').locator('.added')).toContainText('item.price * item.quantity;');
  await page.screenshot({ path: test.info().outputPath('screenshot.png') });
  const openCode = () => findProcesses(site.run).filter(({ role }) => role === 'opencode');
  const before = openCode();
  expect(before).not.toEqual([]);

  await app.restart();
  await button(page, 'Approve').click();

  await expect(card(page, 'bash')).toContainText('pass 1');
  await expect(lastReply(page)).toContainText('The test passes');
  expect(openCode()).toEqual(before);
  expect(app.model.requests).toHaveLength(4);

  await expect(button(page, 'Send')).toBeVisible();
  const transcript = await page.getByRole('main').textContent();
  await page.reload();
  await expect(page.getByRole('main')).toHaveText(transcript ?? '');
});

test('a denied command does not run', async ({ app, page }) => {
  await openWith(page, '/', SUGGESTIONS.fix);
  await expect(button(page, 'Deny')).toBeEnabled();
  await page.reload();
  await button(page, 'Deny').click();

  await expect(lastReply(page)).toContainText('I have not seen the test pass');
  await expect(card(page, 'bash')).toContainText('Denied');
  expect(app.model.requests.at(-1)?.text).not.toContain('duration_ms');
});

test('the answer to a question reaches the model and is kept', async ({ app, page }) => {
  await openWith(page, '/', SUGGESTIONS.ask);
  await page.getByRole('radio', { name: 'Yen' }).check();
  await button(page, 'Answer').click();
  await expect(lastReply(page).getByRole('blockquote')).toContainText('"Yen"');

  await page.reload();
  await expect(card(page, 'Questions')).toHaveText('Which currency should the shop use? Yen');
  expect(app.model.requests).toHaveLength(2);
});

test('a reload in the middle of a reply loses and repeats nothing', async ({ app, page }) => {
  await openWith(page, '/', SUGGESTIONS.explain);
  await expect(lastReply(page)).toContainText('A turn belongs');
  await expect(lastReply(page)).not.toContainText('whole trick');
  await page.reload();

  await expectWholeExplanation(page);
  expect(app.model.requests).toMatchObject([{ cancelled: false }]);
});

test('a chat goes on after the server was killed in a reply', async ({ app, page }) => {
  await openWith(page, '/', SUGGESTIONS.explain);
  await expect(lastReply(page)).toContainText('A turn belongs');
  await app.restart();
  await button(page, 'Reload').click();

  await button(page, SUGGESTIONS.ask).click();
  await expect(button(page, 'Answer')).toBeEnabled();
  await expect(page.locator('.prompt')).toHaveText([SUGGESTIONS.explain, SUGGESTIONS.ask]);
});

test('Stop ends a reply or an approval request, and the chat goes on', async ({ app, page }) => {
  await openWith(page, '/', SUGGESTIONS.explain);
  await expect(lastReply(page)).toContainText('A turn belongs');
  await button(page, 'Stop').click();
  await expect(lastReply(page)).toContainText('Stopped');
  await expect.poll(() => app.model.requests[0]?.cancelled).toBe(true);

  await button(page, SUGGESTIONS.fix).click();
  await expect(button(page, 'Approve')).toBeEnabled();
  await button(page, 'Stop').click();
  await expect(card(page, 'bash')).toContainText('Cancelled');

  const prompt = '<img src=x> $(id) **안녕**';
  await expect(button(page, SUGGESTIONS.fix)).toBeVisible();
  await page.getByLabel('Prompt').fill(prompt);
  await page.keyboard.press('Enter');
  await expect(lastReply(page)).toContainText('I am a scripted model');
  await expect(page.locator('.prompt').last()).toHaveText(prompt);
  expect(app.model.requests.at(-1)?.text).toContain(prompt);
});

test("a model's error is shown, and the chat goes on", async ({ app, page }) => {
  app.model.script({ failure: { status: 400, message: 'The credit has run out.' } });
  await openWith(page, '/', SUGGESTIONS.fix);
  await expect(page.getByRole('main').getByRole('alert')).toContainText('The credit has run out.');

  await button(page, SUGGESTIONS.ask).click();
  await button(page, 'Skip').click();
  await expect(card(page, 'Questions')).toContainText('Skipped');
  await expect(button(page, 'Send')).toBeVisible();
});
