import { appendFileSync, mkdtempSync, rmSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { toJsonLine } from '../output/json-reporter.ts';
import { LogReader } from './log.ts';

async function createLog(content: string | Buffer = '') {
  const directory = mkdtempSync(join(tmpdir(), 'task-log-'));
  const path = join(directory, 'log');
  appendFileSync(path, content);
  const file = await open(path);
  onTestFinished(() => file.close().then(() => rmSync(directory, { recursive: true })));
  const reader = new LogReader(file);
  return { path, reader, read: (mayGrow = () => false) => Array.fromAsync(reader.read(mayGrow)) };
}

it('gives a line whole that is written one byte at a time', async () => {
  const entry = { type: 'notice', message: 'añadido 🙂' };
  const bytes = [...Buffer.from(toJsonLine(entry))];
  const log = await createLog();

  const entries = await log.read(() => {
    appendFileSync(log.path, Buffer.from(bytes.splice(0, 1)));
    return bytes.length > 0;
  });

  expect(entries).toEqual([entry]);
});

it('gives an error back with its name', async () => {
  const error = Object.assign(new Error('No key.'), { name: 'AI_OpenCodeStdioAuthError' });
  const log = await createLog(toJsonLine({ type: 'error', error }));
  expect(await log.read()).toEqual([{ type: 'error', error }]);
});

it.each(['FATAL ERROR: out of memory', '42', 'null'])('shows the stray line %s', async message => {
  const log = await createLog(`${message}\n`);
  expect(await log.read()).toEqual([{ type: 'warning', message }]);
});

it.each([
  ['continued', (path: string) => appendFileSync(path, '{}\n')],
  ['removed', (path: string) => rmSync(path)],
])('notices that another process has %s the log', async (_what, change) => {
  const log = await createLog('{"type":"worker-ended","code":5}\n');
  await log.read();
  expect(await log.reader.isUpToDate()).toBe(true);

  change(log.path);

  expect(await log.reader.isUpToDate()).toBe(false);
});
