// Builds the questions of balance as the product is built, then has the bots answer them.
import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { build } from 'vite';

const root = path.resolve(import.meta.dirname, '../..');
const out = path.join(root, 'node_modules/.cache/balance');

await build({
  configFile: path.join(root, 'vite.config.ts'),
  logLevel: 'error',
  mode: 'cli',
  build: { ssr: 'tests/balance/main.ts', outDir: out },
  ssr: { external: ['vite'] },
});
const { status } = spawnSync(process.execPath, [`${out}/main.js`, ...process.argv.slice(2)], {
  stdio: 'inherit',
  cwd: root,
});
process.exitCode = status ?? 1;
