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
    // Each end-to-end test starts a real OpenCode, which keeps a core busy for seconds.
    maxWorkers: Math.max(2, Math.floor(availableParallelism() / 2)),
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
          setupFiles,
          globalSetup: 'src/e2e/build-first.ts',
          testTimeout: 120_000,
          hookTimeout: 60_000,
          expect: { poll: { timeout: 45_000, interval: 25 } },
        },
      },
    ],
  },
});
