import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { LaunchOptions } from '@playwright/test';

/** Chromium with no window of its own to set up for each test. */
export const HEADLESS_SHELL = 'chromium-headless-shell';
const NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome.exe',
  HEADLESS_SHELL,
];

/** Starts the browser in `LAIRSMITH_BROWSER`, else one on the PATH (a preferred one first), else Playwright's own. */
export function launchOptions(...preferred: string[]): LaunchOptions {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const candidates = [...preferred, ...NAMES].flatMap((name) => folders.map((folder) => join(folder, name)));
  return {
    executablePath: process.env.LAIRSMITH_BROWSER || candidates.find((path) => existsSync(path)),
    args: ['--disable-background-networking', '--disable-component-update', '--disable-sync'],
  };
}
