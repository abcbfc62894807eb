import { defineConfig } from '@playwright/test';
import { CHROMIUM } from './e2e/chromium.ts';

export default defineConfig({
  testDir: 'e2e',
  // A test keeps about one core busy, with its server, its browser and its OpenCode.
  workers: '100%',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  timeout: 180_000,
  expect: { timeout: 60_000 },
  use: {
    viewport: { width: 1100, height: 680 },
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: CHROMIUM, args: ['--disable-gpu', '--disable-quic'] },
  },
});
