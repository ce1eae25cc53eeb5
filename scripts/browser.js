import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { chromium } from '@playwright/test';

// The headless shell has no browser window to set up for each test, and so needs a fifth less time.
const SHELL = 'chromium-headless-shell';
const NAMES = [SHELL, 'chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

const onPath = (name) =>
  (process.env.PATH ?? '').split(path.delimiter).map((folder) => path.join(folder, name));
// Ubuntu's "chromium-browser" is a stub that may not start. On Windows, asking would open a window.
const works = (file) =>
  existsSync(file) && (process.platform === 'win32' || spawnSync(file, ['--version']).status === 0);
const find = () => [...NAMES.flatMap(onPath), ...USUAL_PLACES, chromium.executablePath()].find(works);

function run(command, ...args) {
  return (
    spawnSync(command, args, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } })
      .status === 0
  );
}

/** The path of Chrome or Chromium, which is installed if need be. Undefined when there is none to be had. */
export function ensureBrowser() {
  if (process.env.LAIRSMITH_BROWSER) return process.env.LAIRSMITH_BROWSER;
  let browser = find();
  // A person's machine is changed only if it must be.
  const isWanted = process.env.CI ? !browser?.endsWith(SHELL) : !browser;
  if (isWanted && process.getuid?.() === 0 && onPath('apt-get').some(existsSync)) {
    console.log(`Installing the package "${SHELL}" with apt.`);
    run('apt-get', 'update', '-qq');
    run('apt-get', 'install', '-qq', '-y', '--no-install-recommends', SHELL);
    browser = find();
  }
  if (!browser) {
    console.log("No browser was found. Downloading Playwright's Chromium.");
    run(process.execPath, 'node_modules/@playwright/test/cli.js', 'install', 'chromium', '--no-shell');
    browser = find();
  }
  return browser;
}
