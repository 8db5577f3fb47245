import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.js'],
    // `npm run test:firefox` runs these.
    exclude: ['tests/firefox/**'],
    // A browser test runs several processes, so more workers would only crowd each other.
    maxWorkers: Math.min(4, availableParallelism()),
    // The limits only catch hangs: no test measures time.
    testTimeout: 600_000,
    hookTimeout: 600_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
