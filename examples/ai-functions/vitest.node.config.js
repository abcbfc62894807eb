import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    environment: 'node',
    include: ['src/**/*.test.ts'],
    // Each test starts a real OpenCode, which keeps a core busy for seconds.
    maxWorkers: availableParallelism(),
    maxConcurrency: availableParallelism(),
    testTimeout: 180_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 90_000, interval: 50 } },
  },
});
