import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{packages,editor,tests}/**/*.test.ts'],
    setupFiles: ['tests/testing/fuzzing.ts'],
    testTimeout: 60_000 * Number(process.env.LAIRSMITH_FUZZ ?? 1),
    hookTimeout: 60_000,
    maxWorkers: '100%',
    coverage: {
      // `scripts/coverage.js` adds what the browser tests ran, and holds the whole to its threshold.
      include: ['{packages/*,packages/lair/*,editor}/src/**/*.ts'],
      // The starter's page imports a module that only the Vite plugin gives.
      exclude: ['**/testing/**', 'packages/starter/src/main.ts'],
      reporter: ['json'],
      thresholds: { 'packages/lair/sim/src/gold/**': { lines: 95 } },
    },
  },
});
