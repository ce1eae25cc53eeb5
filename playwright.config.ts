import { defineConfig } from '@playwright/test';
import { HEADLESS_SHELL, launchOptions } from './tests/browser/testing/chromium.ts';

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '**/*.spec.ts',
  // Each page draws a game without a graphics card, which keeps about one core busy.
  workers: 2,
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    launchOptions: launchOptions(HEADLESS_SHELL),
    viewport: { width: 1280, height: 720 },
    actionTimeout: 20_000,
  },
});
