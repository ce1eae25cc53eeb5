import { readFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';
import { defineConfig } from 'vitest/config';

/** Signs that a test changes what a whole process shares: a module, a global or the clock. */
const CHANGES_THE_PROCESS =
  /\bvi\.(mock|doMock|stub|useFakeTimers|spyOn)|fake-indexeddb|\/testing\/browser\.ts/;

const files = globSync('{packages,editor,tests}/**/*.test.ts', { ignore: '**/node_modules' });
const commands = files.filter((file) => /^tests\/(cli|docs)\//.test(file));
const isolated = files.filter((file) => CHANGES_THE_PROCESS.test(readFileSync(file, 'utf8')));

export default defineConfig({
  test: {
    // They run in the order of their names, so the longest files start first.
    projects: [
      { extends: true, test: { name: 'commands', include: commands, exclude: isolated, isolate: false } },
      { extends: true, test: { name: 'isolated', include: isolated } },
      // These files share their processes, which load and warm up the loader and the simulation only once.
      {
        extends: true,
        test: { name: 'shared', include: files, exclude: [...commands, ...isolated], isolate: false },
      },
    ],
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
