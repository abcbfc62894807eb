import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { defineConfig } from 'vitest/config';

const setupFiles = ['src/testing/quiet-framework.ts'];
const inMemory = {
  setupFiles,
  alias: { '#embedded': join(import.meta.dirname, 'src/testing/embedded.ts') },
};

export default defineConfig({
  test: {
    // An end-to-end test keeps about one core busy, except while it waits for a deadline.
    maxWorkers: availableParallelism() + 1,
    silent: 'passed-only',
    projects: [
      {
        test: {
          name: 'unit',
          include: ['src/**/*.test.ts'],
          exclude: ['src/e2e/**', 'src/simulation/**'],
          ...inMemory,
          testTimeout: 60_000,
        },
      },
      {
        test: {
          name: 'simulation',
          include: ['src/simulation/*.test.ts'],
          ...inMemory,
          testTimeout: 0,
        },
      },
      {
        test: {
          name: 'e2e',
          include: ['src/e2e/**/*.test.ts'],
          tags: [{ name: 'smoke', description: 'One test of each main feature, for `npm test`.' }],
          setupFiles,
          // Loading the AI SDK again for each file would take a second each time.
          isolate: false,
          restoreMocks: true,
          globalSetup: 'src/e2e/global-setup.ts',
          testTimeout: 120_000,
          hookTimeout: 60_000,
          expect: { poll: { timeout: 45_000, interval: 50 } },
        },
      },
    ],
  },
});
