// Builds the benchmarks as the product is built, then runs them. Words given as arguments choose rows.
import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { build } from 'vite';

const root = path.resolve(import.meta.dirname, '../..');
const out = path.join(root, 'node_modules/.cache/bench');
const common = { configFile: path.join(root, 'vite.config.ts'), logLevel: 'error' };

await build({
  ...common,
  mode: 'cli',
  build: { ssr: 'tests/bench/main.ts', outDir: `${out}/node` },
  ssr: { external: ['@playwright/test', 'vite'] },
});
await build({
  ...common,
  mode: 'player',
  root: path.join(root, 'tests/bench/page'),
  build: { outDir: `${out}/page` },
});
const { status } = spawnSync(
  process.execPath,
  ['--expose-gc', `${out}/node/main.js`, ...process.argv.slice(2)],
  { stdio: 'inherit', cwd: root },
);
process.exitCode = status ?? 1;
