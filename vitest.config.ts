import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{packages,editor,tests}/**/*.test.ts'],
    setupFiles: ['tests/testing/fuzzing.ts'],
    testTimeout: 60_000 * Number(process.env.LAIRSMITH_FUZZ ?? 1),
    hookTimeout: 60_000,
    maxWorkers: '100%',
    coverage: {
      // What runs in a page, in the built command or inside the sandbox is tested there, out of Vitest's sight.
      include: ['packages/{packs,sim,host,lab,importers}/src/**/*.ts'],
      exclude: ['**/testing/**', '**/scripts/guest-*.ts'],
      reporter: ['text-summary', 'html'],
      thresholds: { lines: 80, 'packages/sim/src/gold/**': { lines: 95 } },
    },
  },
});
