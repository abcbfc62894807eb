// What a fresh clone takes before its command line answers.
import { execFileSync } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Lab } from './contestant.ts';
import { format, printTable } from './report.ts';
import { time } from './turns.ts';

const checkout = resolve(import.meta.dirname, '../../../..');

/** Each with an empty package store, so both download all that they install. */
export async function measureFirstRun({ root }: Lab): Promise<void> {
  const rows = [['Command', 'Time, s', 'Installed, MB']];
  for (const args of [
    ['start', '--', '--help'],
    ['run', 'setup'],
  ]) {
    const dir = mkdtempSync(join(root, 'first-run-'));
    const cwd = join(dir, 'clone');
    execFileSync('git', ['clone', '-q', checkout, cwd]);
    const env = { ...process.env, npm_config_store_dir: join(dir, 'store') };
    const ms = await time(async () => execFileSync('npm', args, { cwd, env, stdio: 'pipe' }));
    rows.push([
      `npm ${args.join(' ')}`,
      format(ms / 1000),
      format(parseInt(execFileSync('du', ['-sm', cwd], { encoding: 'utf8' }))),
    ]);
  }
  printTable('A fresh clone', rows);
}
