import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { LaunchOptions } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe'];

/** Starts the browser in `LAIRSMITH_BROWSER`, else one on the PATH, else Playwright's own. */
export function launchOptions(): LaunchOptions {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const candidates = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return {
    executablePath: process.env.LAIRSMITH_BROWSER || candidates.find((path) => existsSync(path)),
    args: ['--disable-background-networking', '--disable-component-update', '--disable-sync'],
  };
}
