import { expect } from '@playwright/test';
import { startBackend } from '../launcher/backend.ts';
import { readOptions } from '../launcher/options.ts';
import { test } from './fixtures.ts';

test('a second copy of the app cannot take over the data directory', async ({ site }) => {
  const options = readOptions(site.env);
  const first = await startBackend(options);
  try {
    await expect(startBackend(options)).rejects.toThrow('set WEB_DATA_DIR');
  } finally {
    await first.stop();
  }
});

test('a bad variable is named', () => {
  expect(() => readOptions({ WEB_ISOLATION: 'docker' })).toThrow('WEB_ISOLATION');
});
