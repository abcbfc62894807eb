import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { call } from '@ai-sdk/test-kit';
import { expect } from '@playwright/test';
import { SUGGESTIONS } from '../shared/suggestions.ts';
import { requireChromium } from './chromium.ts';
import { test } from './fixtures.ts';
import {
  alert,
  button,
  card,
  dialog,
  expectIdle,
  expectWholeExplanation,
  lastReply,
  openWith,
  statuses,
  submit,
} from './page.ts';

requireChromium();

const bash = command => call('bash', { command });

test('a fix is approved from the list, undone over a conflict, redone and deleted', async ({
  app,
  site,
  page,
}) => {
  await openWith(page, '/', SUGGESTIONS.fix);
  await expect(card(page, 'edit').locator('.added')).toContainText('item.price * item.quantity;');
  await page.getByRole('link', { name: 'History' }).click();
  await expect(page.getByRole('listitem')).toContainText(/\d:\d\d.*\$0\.0*[1-9].*Waits for you/);
  await expect(page.getByRole('navigation')).toContainText('1 waiting');
  await page.getByRole('link', { name: SUGGESTIONS.fix }).click();
  await expect(statuses(page, 'bash')).toHaveText(['Done', 'Needs approval']);
  await button(page, 'Approve').click();
  await expectIdle(page);
  await expect(page.getByRole('checkbox', { checked: true })).toHaveCount(3);
  await expect(page.locator('.bar label')).toContainText(/\dK of \d+[KM]/);
  expect(app.model.requests).toHaveLength(5);

  const cart = join(site.workDir(), 'cart.js');
  writeFileSync(cart, 'My own work\n');
  await button(page, 'Undo').click();
  await expect(card(page, 'Changed by someone else since')).toContainText('cart.js');
  await expect(card(page, 'Stays as it is')).toContainText('Count every unit');
  await button(page, 'Overwrite them').click();
  await expect(page.getByLabel('Prompt')).toHaveValue(SUGGESTIONS.fix);
  await app.restart();
  await page.reload();
  await expect(button(page, 'Redo')).toBeVisible();
  await expect(page.getByRole('article')).toHaveCount(0);
  expect(readFileSync(cart, 'utf8')).toContain('sum += item.price;');

  await button(page, 'Redo').click();
  await button(dialog(page), 'Redo').click();
  await expect(lastReply(page)).toContainText('The test passes');
  await expect(page.getByLabel('Prompt')).toHaveValue('');
  expect(readFileSync(cart, 'utf8')).toBe('My own work\n');

  await page.getByRole('link', { name: 'History' }).click();
  page.once('dialog', confirmation => void confirmation.accept());
  await button(page, 'Delete').click();
  await expect(page.getByText('no chats or runs')).toBeVisible();
  expect(site.workDir()).toBeUndefined();
});

test('a killed server loses neither a reply nor an approval, and Stop keeps the output', async ({
  app,
  page,
  context,
}) => {
  await openWith(page, '/', SUGGESTIONS.explain);
  await expect(lastReply(page)).toContainText('A turn belongs');
  const second = await context.newPage();
  await second.goto(page.url());
  await expect(lastReply(second)).toContainText('A turn belongs');
  await app.restart();
  for (const tab of [page, second]) await expectWholeExplanation(tab);
  expect(app.model.requests).toMatchObject([{ cancelled: false }]);

  app.model.script({
    toolCalls: [bash("seq 299; printf '\\033[31mthe last line\\033[0m\\n'; sleep 600")],
  });
  await submit(page, 'Run it');
  await expect(button(page, 'Approve')).toBeVisible();
  const accepted = second.waitForResponse(response => response.request().method() === 'POST');
  await button(second, 'Approve').click();
  expect((await accepted).status()).toBe(200);
  await app.restart();
  const lastLine = card(page, 'bash').locator('.ansi-red');
  await expect(lastLine).toHaveText('the last line');
  await expect(lastLine).toBeInViewport();

  // Seven streams would be one more than the browser has connections.
  for (let count = 0; count < 5; count++) {
    const tab = await context.newPage();
    await tab.goto(page.url());
    await expect(card(tab, 'bash')).toContainText('the last line');
  }
  await button(page, 'Stop').click();
  await expect(lastReply(second)).toContainText('Stopped');
  await page.reload();
  await expect(statuses(page, 'bash')).toHaveText(['Interrupted']);
  await expect(lastLine).toHaveText('the last line');
});

test('approvals and questions are answered one by one, in any order', async ({ app, page }) => {
  app.model.script(
    { toolCalls: ['one', 'two', 'three'].map(name => bash(`touch ${name}`)) },
    'Done.',
  );
  await page.goto('/');
  await page.getByLabel('Prompt').fill('Make three files');
  await page.reload();
  await button(page, 'Send').dblclick();
  await page.getByLabel('Reason').first().fill('Not that name.');
  await button(page, 'Deny').first().click();
  await expect(statuses(page, 'bash')).toHaveText(['Denied', 'Needs approval', 'Needs approval']);
  await button(card(page, 'bash').nth(1), 'Approve').click();
  await button(card(page, 'bash').nth(2), 'Approve').click();
  await expectIdle(page);
  await expect(statuses(page, 'bash')).toHaveText(['Denied', 'Done', 'Done']);
  await expect(page.locator('.prompt')).toHaveText(['Make three files']);
  expect(app.model.requests.at(-1).text).toContain('Not that name.');

  const ask = (question, ...labels) =>
    call('question', {
      questions: [
        { header: question, question, options: labels.map(label => ({ label, description: '' })) },
      ],
    });
  app.model.script(
    { toolCalls: [ask('Currency?', 'Euro', 'Yen'), ask('Colour?', 'Red', 'Teal')] },
    'Noted.',
  );
  await submit(page, 'Ask me');
  await page.getByRole('radio', { name: 'Yen' }).check();
  await page.getByRole('radio', { name: 'Teal' }).check();
  await button(page, 'Answer').last().click();
  await expect(card(page, 'Questions')).toHaveText('Colour? Teal');
  await button(page, 'Answer').click();
  await expect(lastReply(page)).toContainText('Noted.');
  await expect(card(page, 'Questions')).toHaveText(['Currency? Yen', 'Colour? Teal']);

  const todos = [{ content: 'Look around', status: 'in_progress', priority: 'high' }];
  app.model.script(
    { toolCalls: [call('todowrite', { todos })] },
    {
      toolCalls: [
        call('task', { description: 'Tidy up', prompt: 'Tidy', subagent_type: 'general' }),
      ],
    },
    { toolCalls: [bash('rm two')] },
    'It is tidy.',
    'All done.',
  );
  const prompt = '<img src=x> $(id) **안녕**';
  await submit(page, prompt);
  await button(card(page, 'task'), 'Approve').click();
  await expect(card(page, 'task').locator('.note')).toHaveText('It is tidy.');
  await expect(card(page, 'todowrite').getByRole('listitem')).toHaveText('→ Look around');
  await expect(page.locator('.prompt').last()).toHaveText(prompt);
});

test("a provider's faults and the page's own are shown, and lose nothing", async ({
  app,
  page,
  context,
}) => {
  app.model.script({ failure: { status: 401, message: 'The key is revoked.' } });
  await openWith(page, '/', SUGGESTIONS.fix);
  await expect(alert(page)).toContainText('The key is revoked.');

  const [limit, first, second] = [0, 1, 2].map(() => Promise.withResolvers());
  const slowDown = (wait, message = 'Slow down.') => ({
    failure: { status: 429, message, headers: { 'retry-after-ms': wait } },
  });
  app.model.script(
    slowDown('1'),
    () =>
      limit.promise.then(() => ({
        content: 'First try, and more',
        chunkSize: 10,
        pause: { after: 'First try', until: first.promise, cut: true },
      })),
    {
      content: 'Second try, and more',
      chunkSize: 11,
      finishReason: 'length',
      pause: { after: 'Second try', until: second.promise },
    },
    slowDown('600000', 'Too busy.'),
  );
  await submit(page, 'Again');
  await expect(page.getByRole('status')).toContainText(/Retry 1.*Slow down/);
  limit.resolve();
  await expect(lastReply(page)).toContainText('First try');
  first.resolve();
  await expect(lastReply(page).locator('.text')).toHaveText(['Second try,']);
  second.resolve();
  await expect(lastReply(page)).toContainText('limit of output');

  await submit(page, 'Once more');
  await expect(page.getByRole('status')).toContainText(/Retry 1.*Too busy/);
  await button(page, 'Stop').click();
  await expect(lastReply(page)).toContainText(/Stopped.*last error.*Too busy/);

  await submit(page, 'x'.repeat(100_001));
  await expect(alert(page).last()).toContainText('up to 100,000 characters');
  await context.setOffline(true);
  await submit(page, 'Keep me');
  await expect(alert(page).last()).toContainText('cannot be reached');
  await expect(page.getByLabel('Prompt')).toHaveValue('Keep me');
  await context.setOffline(false);
  await button(page, 'Send').click();
  await expect(page.getByLabel('Prompt')).toHaveValue('');
  await expect(page.locator('.prompt')).toHaveText([
    SUGGESTIONS.fix,
    'Again',
    'Once more',
    'Keep me',
  ]);
});

test("a chat on the user's repository outlives its sandbox, and its patch applies", async ({
  launchApp,
  model,
  site,
  page,
}) => {
  const repository = join(site.dataDir, 'my repo');
  const inRepository = script =>
    execFileSync('sh', ['-c', script], { cwd: repository, encoding: 'utf8' });
  const commit = 'git add . && git -c user.name=A -c user.email=a@example.com commit -qm';
  mkdirSync(repository);
  inRepository(`git init -q -b trunk && echo one > notes && ${commit} First`);
  model.script(
    { toolCalls: [call('write', { filePath: 'notes', content: 'two\n' })] },
    { toolCalls: [bash('git log --format=%D:%s')] },
    { toolCalls: [bash('cat notes; git log --format=%s; seq 30 | xargs touch')] },
    'Done.',
  );
  const first = await launchApp({ WEB_REPOSITORY: repository });
  await page.goto('/');
  await submit(page, 'Change the notes');
  await expect(card(page, 'bash').first()).toContainText('HEAD -> trunk:First');
  await expect
    .poll(() =>
      readFileSync(join(site.dataDir, 'chats', `${page.url().split('/').at(-1)}.json`), 'utf8'),
    )
    .toMatch(/"waiting".*"isSettled":true/);
  await first.end('SIGINT');
  rmSync(join(site.dataDir, 'sandboxes'), { recursive: true });
  inRepository(`echo later > other && ${commit} Second`);

  await launchApp({ WEB_REPOSITORY: repository });
  await page.reload();
  await button(page, 'Approve').click();
  await expect(card(page, 'bash').last().locator('pre')).toHaveText('two\nFirst');
  await expectIdle(page);
  await button(page, 'Changes').click();
  await expect(card(page, '31 changed files').getByRole('listitem')).toHaveCount(20);
  await button(page, 'Show all 31').click();
  await dialog(page).getByText('notes').click();
  await expect(dialog(page).locator('.added')).toHaveText('+two');
  const downloading = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download patch' }).click();
  expect(
    inRepository(`cat notes; git apply '${await (await downloading).path()}'; cat notes`),
  ).toBe('one\ntwo\n');
});
