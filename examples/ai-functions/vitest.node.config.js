import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

// Each test starts a real OpenCode, which keeps a core busy for seconds.
const parallel = Math.max(1, Math.floor(availableParallelism() / 2));

export default defineConfig({
  test: {
    environment: 'node',
    include: ['src/**/*.test.ts'],
    fileParallelism: false,
    maxConcurrency: parallel,
    testTimeout: 180_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 90_000, interval: 50 } },
  },
});
