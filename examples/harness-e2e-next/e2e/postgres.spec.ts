import { execFileSync } from 'node:child_process';
import { chownSync, existsSync, globSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { SUGGESTIONS } from '../shared/suggestions.ts';
import { requireChromium } from './chromium.ts';
import { freePort, test as base } from './fixtures.ts';
import { button, card, expectEachRoundOnce, lastReply, openWith, slices } from './page.ts';

requireChromium();

const [BIN] = globSync('/usr/lib/postgresql/*/bin').filter(dir => existsSync(join(dir, 'initdb')));
base.skip(
  !BIN && !process.env.CI,
  'PostgreSQL is not installed. Install it with `apt install postgresql`.',
);

const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async postgresUrl({}, use) {
    const [cwd, port] = [mkdtempSync(join(tmpdir(), 'postgres-')), await freePort()];
    // It refuses to run as root.
    const uid = process.getuid() || Number(execFileSync('id', ['-u', 'postgres']));
    chownSync(cwd, uid, process.getgid());
    const run = (name, ...args) =>
      execFileSync(join(BIN, name), ['-D', 'data', ...args], { cwd, uid });
    run('initdb', '--no-sync', '--auth=trust', '--username=app', '--encoding=UTF8', '--no-locale');
    run('pg_ctl', '-l', 'log', '-o', `-h 127.0.0.1 -p ${port} -k '' -F`, 'start');
    await use(`postgres://app@127.0.0.1:${port}/postgres`);
    run('pg_ctl', '-m', 'immediate', 'stop');
    rmSync(cwd, { recursive: true });
  },
});

test('a chat moves between two servers, and one finishes the run of the other', async ({
  postgresUrl,
  model,
  site,
  page,
}) => {
  const env = {
    ...model.env,
    WEB_MODEL: 'anthropic/claude-sonnet-4-5',
    WORKFLOW_POSTGRES_URL: postgresUrl,
  };
  const first = await site.launch(env).ready();
  await openWith(page, '/', SUGGESTIONS.fix);
  await button(page, 'Approve').waitFor();
  const chat = new URL(page.url()).pathname;

  // The run begins while there is one server, so both have a share in it.
  await openWith(page, '/workflow', SUGGESTIONS.soak);
  await expect(lastReply(page)).toContainText('Round 1');
  const run = new URL(page.url()).pathname;
  const second = await site.launch({ ...env, PORT: String(await freePort()) }).ready();
  const pids = async () =>
    (await slices(page).locator('small').allTextContents()).map(text => text.trim());
  await page.goto(second.url + run);
  await expect(lastReply(page)).toContainText('Round 1');
  await first.end('SIGKILL');
  await expectEachRoundOnce(page);
  expect(new Set(await pids()).size).toBe(2);

  await page.goto(second.url + chat);
  await button(page, 'Approve').click();
  await expect(lastReply(page)).toContainText('The test passes');
  await expect(card(page, 'bash')).toHaveCount(1);
  // The launcher leaves a turn that is still running to the other servers.
  await button(page, 'Undo').waitFor();
  expect(model.requests).toHaveLength(4 + 6);
  expect(existsSync(join(site.dataDir, 'chats'))).toBe(false);
  // While Postgres is still there to say which turns have ended.
  await second.end('SIGINT');
});
