import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    environment: 'node',
    include: ['src/**/*.test.ts'],
    testTimeout: 900_000,
    // Packing rebuilds the files that the manual's test reads.
    fileParallelism: false,
  },
});
