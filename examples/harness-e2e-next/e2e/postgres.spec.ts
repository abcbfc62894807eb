import { execFileSync } from 'node:child_process';
import { chownSync, existsSync, globSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findProcesses } from '@ai-sdk/test-kit';
import { expect } from '@playwright/test';
import pg from 'pg';
import { CREATE_TABLES, createPostgresStorage } from '../server/storage/postgres.ts';
import { SUGGESTIONS } from '../shared/suggestions.ts';
import { requireChromium } from './chromium.ts';
import { freePort, test as base } from './fixtures.ts';
import { alert, button, expectEachRoundOnce, lastReply, openWith, statuses } from './page.ts';

requireChromium();

const [BIN] = globSync('/usr/lib/postgresql/*/bin').filter(dir => existsSync(join(dir, 'initdb')));
base.skip(
  !BIN && !process.env.CI,
  'PostgreSQL is not installed. Install it with `apt install postgresql`.',
);

const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async postgres({}, use) {
    const [cwd, port] = [mkdtempSync(join(tmpdir(), 'postgres-')), await freePort()];
    // It refuses to run as root.
    const uid = process.getuid() || Number(execFileSync('id', ['-u', 'postgres']));
    chownSync(cwd, uid, process.getgid());
    const run = (name, ...args) =>
      execFileSync(join(BIN, name), ['-D', 'data', ...args], { cwd, uid });
    run('initdb', '--no-sync', '--auth=trust', '--username=app', '--encoding=UTF8', '--no-locale');
    const control = action =>
      run('pg_ctl', '-l', 'log', '-o', `-h 127.0.0.1 -p ${port} -k '' -F`, action);
    const url = `postgres://app@127.0.0.1:${port}/postgres`;
    async function query(sql) {
      const client = new pg.Client(url);
      await client.connect();
      return (await client.query(sql).finally(() => client.end())).rows;
    }
    control('start');
    await use({ url, control, query });
    run('pg_ctl', '-m', 'immediate', 'stop');
    rmSync(cwd, { recursive: true });
  },
});

test("the README's two servers, with no key, outlive each other and the database", async ({
  postgres,
  site,
  page,
  context,
}) => {
  test.slow();
  const env = { WORKFLOW_POSTGRES_URL: postgres.url };
  const first = await site.launch(env).ready();
  const second = await site.launch({ ...env, PORT: String(await freePort()) }).ready();

  await openWith(page, '/', SUGGESTIONS.fix);
  await expect
    .poll(() => postgres.query('SELECT 1 FROM chat_locks'), { intervals: [20] })
    .toHaveLength(1);
  postgres.control('restart');
  await expect(button(page, 'Approve')).toBeEnabled();
  await expect(alert(page)).toHaveCount(0);
  const chat = new URL(page.url()).pathname;

  await openWith(page, '/workflow', SUGGESTIONS.soak);
  await expect(lastReply(page)).toContainText('Round 1');
  await first.end('SIGKILL');
  await page.goto(second.url + new URL(page.url()).pathname);
  await expectEachRoundOnce(page);
  expect(await postgres.query('SELECT 1 FROM workflow.workflow_runs')).toHaveLength(1);

  await page.goto(second.url + chat);
  await button(page, 'Approve').click();
  await expect(lastReply(page)).toContainText('The test passes');
  await expect(statuses(page, 'bash')).toHaveText(['Done', 'Done']);
  expect(existsSync(join(site.dataDir, 'chats'))).toBe(false);

  await button(page, SUGGESTIONS.fix).click();
  await expect(button(page, 'Approve')).toBeEnabled();
  // An outage can fall between two polls, so this page's polls are held until it is over.
  const outage = Promise.withResolvers();
  await page.route('**/api/chats', route => outage.promise.then(() => route.continue()));
  postgres.control('stop');
  const stopped = page.waitForResponse(response => response.request().method() === 'DELETE');
  await button(page, 'Stop').click();
  const history = await context.newPage();
  await history.goto(`${second.url}/history`);
  for (const tab of [page, history]) await expect(alert(tab)).toContainText('The database');
  expect((await stopped).status()).toBe(503);
  postgres.control('start');
  outage.resolve();
  await expect(lastReply(page)).toContainText('Stopped');
  await expect(history.locator('.status')).toHaveText(['Stopped', 'Finished']);
  for (const tab of [page, history]) await expect(alert(tab)).toHaveCount(0);

  await button(page, SUGGESTIONS.explain).click();
  await expect(lastReply(page)).toContainText('A turn belongs');
  await second.end('SIGINT');
  await expect.poll(() => findProcesses(site.run)).toEqual([]);
});

test('a lock whose holder is cut off goes to the next, and the holder knows', async ({
  postgres,
}) => {
  await postgres.query(CREATE_TABLES);
  await postgres.query('CREATE ROLE holder LOGIN SUPERUSER');
  const other = createPostgresStorage(postgres.url);
  const lock = await createPostgresStorage(postgres.url.replace('app@', 'holder@')).tryLock('chat');
  expect(await other.tryLock('chat')).toBeUndefined();

  await postgres.query('ALTER ROLE holder NOLOGIN');
  await postgres.query(
    "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE usename = 'holder'",
  );
  let next;
  await expect
    .poll(async () => (next = await other.tryLock('chat')), { intervals: [100] })
    .toBeDefined();
  expect(() => lock.assertHeld()).toThrow('expire');

  await postgres.query('ALTER ROLE holder LOGIN');
  await lock.release();
  expect(await other.tryLock('chat'), "the next holder's lock").toBeUndefined();
  await next.release();
});
