import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{packages,editor,tests}/**/*.test.ts'],
    setupFiles: ['tests/testing/fuzzing.ts'],
    testTimeout: 60_000 * Number(process.env.LAIRSMITH_FUZZ ?? 1),
    hookTimeout: 60_000,
  },
});
