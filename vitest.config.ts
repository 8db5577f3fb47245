import { defineConfig } from 'vitest/config';

const BUILT = ['tests/browser/**/*.test.js', 'tests/package/**/*.test.js'];

export default defineConfig({
  test: {
    // The limits only catch hangs: no test measures time.
    testTimeout: 600_000,
    hookTimeout: 600_000,
    expect: { poll: { timeout: 20_000 } },
    projects: [
      {
        extends: true,
        test: { name: 'unit', include: ['tests/**/*.test.js'], exclude: [...BUILT, 'tests/firefox/**'] },
      },
      { extends: true, test: { name: 'built', include: BUILT } },
      { extends: true, test: { name: 'firefox', include: ['tests/firefox/**/*.test.js'] } },
    ],
  },
});
