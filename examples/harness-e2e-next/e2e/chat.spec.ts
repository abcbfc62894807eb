import { execFileSync } from 'node:child_process';
import { call } from '@ai-sdk/test-kit';
import { expect } from '@playwright/test';
import { SUGGESTIONS } from '../shared/suggestions.ts';
import { requireChromium } from './chromium.ts';
import { test } from './fixtures.ts';
import {
  alert,
  button,
  card,
  expectWholeExplanation,
  lastReply,
  openWith,
  submit,
} from './page.ts';

requireChromium();

test('a fix is shown, approved, summed up, undone and deleted', async ({ app, page }) => {
  await openWith(page, '/', SUGGESTIONS.fix);
  await expect(button(page, 'Approve')).toBeEnabled();
  await expect(page.locator('.reasoning')).toContainText('I should read the code');
  await expect(card(page, 'edit').locator('.added')).toContainText('item.price * item.quantity;');
  await page.reload();
  await button(page, 'Approve').click();

  await expect(card(page, 'bash')).toContainText('pass 1');
  await expect(page.getByLabel('Changed files')).toHaveText('Changed cart.js');
  await expect(page.locator('.summary')).toContainText(/\$0\.0*[1-9]/);
  await expect(page.getByRole('cell', { name: '12' })).toBeVisible();
  await expect(page.getByRole('checkbox', { checked: true })).toHaveCount(2);
  await expect(page).toHaveTitle(new RegExp(`^${SUGGESTIONS.fix}`));
  expect(app.model.requests).toHaveLength(4);

  await button(page, 'Undo').click();
  await expect(page.getByRole('article')).toHaveCount(0);
  // The edit works only on the file as it first was.
  await button(page, SUGGESTIONS.fix).click();
  await button(page, 'Deny').click();
  await expect(card(page, 'edit')).toContainText('Done');
  await expect(card(page, 'bash')).toContainText('Denied');
  await expect(lastReply(page)).toContainText('I have not seen the test pass');

  await page.getByRole('link', { name: 'History' }).click();
  await expect(page.getByRole('link', { name: SUGGESTIONS.fix })).toBeVisible();
  page.once('dialog', dialog => void dialog.accept());
  await button(page, 'Delete').click();
  await expect(page.getByText('no chats or runs')).toBeVisible();
});

test('a killed server loses neither a first reply nor an approved command', async ({
  app,
  site,
  page,
  context,
}) => {
  await openWith(page, '/', SUGGESTIONS.explain);
  await expect(lastReply(page)).toContainText('A turn belongs');
  const second = await context.newPage();
  await second.goto(page.url());
  await expect(lastReply(second)).toContainText('The daemon numbers');
  await expect(lastReply(second)).not.toContainText('whole trick');
  await app.restart();
  for (const tab of [page, second]) await expectWholeExplanation(tab);
  expect(app.model.requests).toMatchObject([{ cancelled: false }]);

  const command = 'echo ran >> runs; echo begun; until [ -e go ]; do sleep 0.1; done; cat runs';
  app.model.script({ toolCalls: [call('bash', { command })] }, 'It is done.');
  await submit(page, 'Run it');
  await expect(card(page, 'bash').locator('code')).toHaveText(command);
  await button(second, 'Approve').click();
  await expect(card(page, 'bash').locator('pre')).toHaveText('begun');
  await app.restart();
  await page.reload();
  await expect(card(page, 'bash')).toContainText('Running');
  execFileSync('sh', ['-c', 'cd sandboxes/*/sandboxes/*/workspace/shop && touch go'], {
    cwd: site.dataDir,
  });

  await expect(lastReply(page)).toContainText('It is done.');
  await expect(card(page, 'bash').locator('pre')).toHaveText('begun\nran');
});

test('questions are answered or skipped, and Stop ends a reply or a wait', async ({
  app,
  page,
}) => {
  await openWith(page, '/', SUGGESTIONS.ask);
  await page.getByRole('radio', { name: 'Yen' }).check();
  await button(page, 'Answer').click();
  await expect(lastReply(page).getByRole('blockquote')).toContainText('"Yen"');
  await button(page, SUGGESTIONS.ask).click();
  await button(page, 'Skip').click();
  await expect(card(page, 'Questions')).toHaveText([/use\? Yen$/, /Skipped$/]);

  await button(page, SUGGESTIONS.explain).click();
  await expect(lastReply(page)).toContainText('A turn belongs');
  await button(page, 'Stop').click();
  await expect(lastReply(page)).toContainText('Stopped');
  await expect.poll(() => app.model.requests.at(-1).cancelled).toBe(true);

  await button(page, SUGGESTIONS.fix).click();
  await expect(button(page, 'Approve')).toBeEnabled();
  await button(page, 'Stop').click();
  await expect(lastReply(page)).toContainText('Stopped');

  const prompt = '<img src=x> $(id) **안녕**';
  await submit(page, prompt);
  await expect(lastReply(page)).toContainText('I am a scripted model');
  await expect(page.locator('.prompt').last()).toHaveText(prompt);
  expect(app.model.requests.at(-1).text).toContain(prompt);
});

test("a provider's faults and the page's own are shown, and lose nothing", async ({
  app,
  page,
  context,
}) => {
  app.model.script({ failure: { status: 401, message: 'The key is revoked.' } });
  await openWith(page, '/', SUGGESTIONS.fix);
  await expect(alert(page)).toContainText('The key is revoked.');

  const [hang, limit, seen] = [0, 1, 2].map(() => Promise.withResolvers());
  app.model.script(
    () =>
      hang.promise.then(() => ({
        failure: { status: 429, message: 'Slow down.', headers: { 'retry-after-ms': '1' } },
      })),
    () =>
      limit.promise.then(() => ({
        content: 'First try, and more',
        chunkSize: 10,
        pause: { after: 'First try', until: seen.promise, cut: true },
      })),
    'Second try.',
  );
  await submit(page, 'Again');
  await expect(page.getByRole('status')).toContainText('Waiting for the model');
  hang.resolve();
  await expect(page.getByRole('status')).toContainText(/Retry 1.*Slow down/);
  limit.resolve();
  await expect(lastReply(page)).toContainText('First try');
  seen.resolve();
  await expect(lastReply(page).locator('.text')).toHaveText(['Second try.']);
  await page.reload();
  await expect(page.getByRole('article').first()).toContainText('The key is revoked.');

  await submit(page, 'x'.repeat(100_001));
  await expect(alert(page).last()).toContainText('up to 100,000 characters');
  await context.setOffline(true);
  await submit(page, 'Keep me');
  await expect(alert(page).last()).toContainText('cannot be reached');
  await expect(page.getByLabel('Prompt')).toHaveValue('Keep me');
  await context.setOffline(false);
  await button(page, 'Send').click();
  await expect(page.locator('.prompt').last()).toHaveText('Keep me');
  await expect(page.getByLabel('Prompt')).toHaveValue('');
});
