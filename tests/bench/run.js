// Builds the benchmarks as the product is built, then runs them. Words given as arguments choose rows.
import { spawnSync } from 'node:child_process';
import { cpus } from 'node:os';
import path from 'node:path';
import { build } from 'vite';

const PARTS = ['actors', 'scaling', 'editing', 'loading', 'headless', 'jobs', 'scripts'];

const root = path.resolve(import.meta.dirname, '../..');
// As deep as tests/browser/testing, whose code finds the command from there.
const out = path.join(root, 'node_modules/.cache/bench');
const common = { configFile: path.join(root, 'vite.config.ts'), logLevel: 'error' };

await build({
  ...common,
  mode: 'cli',
  build: { ssr: 'tests/bench/main.ts', outDir: out },
  ssr: { external: ['@playwright/test', 'vite'] },
});
await build({
  ...common,
  mode: 'player',
  root: path.join(root, 'tests/bench/page'),
  build: { outDir: `${out}-page` },
});
console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}\n`);
console.log('| work | ours / against | ratio | target | |\n|---|---|---|---|---|');
// Each part has a process of its own, so that what one taught the compiler cannot slow another's baseline.
for (const part of process.argv.length > 2 ? process.argv.slice(2) : PARTS) {
  const { status } = spawnSync(process.execPath, ['--expose-gc', `${out}/main.js`, part], {
    stdio: 'inherit',
    cwd: root,
  });
  if (status !== 0) process.exitCode = 1;
}
