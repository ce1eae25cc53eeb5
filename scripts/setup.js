// Readies a checkout: installs what is missing, and builds what is out of date.
// It runs before anything is installed, so it imports only Node's own modules.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const modified = (file) => statSync(path.join(root, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;

function newestIn(folder) {
  const inside = readdirSync(path.join(root, folder), { withFileTypes: true })
    .filter(({ name }) => !/^(node_modules|testing)$|\.test\.ts$/.test(name))
    .map((entry) => (entry.isDirectory() ? newestIn : modified)(path.join(folder, entry.name)));
  return Math.max(0, ...inside);
}

function npm(...args) {
  // Its output goes to stderr, because "npm pack" prints its result on stdout.
  const { status } = spawnSync('npm', args, {
    cwd: root,
    stdio: ['ignore', 2, 2],
    shell: process.platform === 'win32',
  });
  if (status !== 0) process.exit(status ?? 1);
}

// An installed package has no sources, and comes built.
if (existsSync(path.join(root, 'vite.config.ts'))) {
  // On any other, the bundler fails with a message about something else.
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (!(major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19))) {
    console.error(
      `Lairsmith needs Node 20 from 20.19 on, or Node 22.12 or later. This is ${process.version}.`,
    );
    process.exit(1);
  }
  const isInstalled = modified('node_modules/.package-lock.json') > 0;
  const isLockNewer = modified('package-lock.json') > modified('node_modules/.package-lock.json') + 2000;
  // The flags undo settings that an outer "npm install --global" or "npm pack --dry-run" hands down.
  const flags = [
    '--ignore-scripts',
    '--include=dev',
    '--global=false',
    '--prefix',
    '.',
    '--dry-run=false',
    '--prefer-offline',
    '--no-audit',
    '--no-fund',
  ];
  if (!isInstalled) npm('ci', ...flags);
  else if (isLockNewer && process.env.npm_lifecycle_event !== 'prepare')
    npm('install', '--no-save', ...flags);

  const sources = [
    ...['packages', 'editor', 'schemas'].map(newestIn),
    ...['vite.config.ts', 'package-lock.json'].map(modified),
  ];
  // The types are the last thing that a build writes.
  if (Math.max(...sources) > modified('dist/types/packs/src/index.d.ts')) npm('run', 'build');
}
