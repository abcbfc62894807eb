import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    environment: 'node',
    include: ['src/**/*.test.ts'],
    testTimeout: 900_000,
    setupFiles: ['../harness-opencode-stdio/src/testing/quiet-framework.ts'],
    silent: 'passed-only',
    // Packing rebuilds the files that the manual's test reads.
    fileParallelism: false,
  },
});
