import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { test } from '@playwright/test';

export const CHROMIUM: string | undefined = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap(directory => ['chromium', 'chromium-browser'].map(name => join(directory, name)))
  .find(path => existsSync(path));

/** Skips the calling file's tests where there is no browser, except in CI. */
export function requireChromium(): void {
  if (CHROMIUM) return;
  const reason = 'Chromium is not on the PATH. Install it with `apt install chromium`.';
  if (process.env.CI) throw new Error(reason);
  console.warn(`Skipping browser tests: ${reason}`);
  test.skip(true, reason);
}
