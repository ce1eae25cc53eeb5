// Builds the benchmarks as the product is built, then runs them. Words given as arguments choose rows.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { build } from 'vite';

const PARTS = [
  'actors',
  'scaling',
  'mazes',
  'editing',
  'painting',
  'loading',
  'mods',
  'sandboxes',
  'importing',
  'adding',
  'art',
  'sheet',
  'typing',
  'tables',
  'translating',
  'reloads',
  'headless',
  'jobs',
  'scripts',
  'statuses',
  'release',
  'catalog',
];
/** The first release, which the part `release` takes from git's history. */
const RELEASE = '5f5f789';
const { values, positionals } = parseArgs({ allowPositionals: true, options: { cpu: { type: 'boolean' } } });
const parts = positionals.length > 0 ? positionals : PARTS;
const unknown = parts.find((part) => !PARTS.includes(part));
if (unknown) {
  console.error(`No part is named "${unknown}". There are: ${PARTS.join(', ')}.`);
  process.exit(2);
}
const flags = values.cpu ? ['--cpu'] : [];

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
if (parts.includes('actors'))
  await build({
    ...common,
    mode: 'player',
    root: path.join(root, 'tests/bench/page'),
    build: { outDir: `${out}-page` },
  });
if (parts.includes('release')) {
  const old = `${out}-release`;
  const names = ['packs', 'sim', 'lab'];
  const folders = [...names.map((name) => `packages/${name}`), 'content/base', 'tsconfig.json'];
  mkdirSync(old, { recursive: true });
  execFileSync('git', ['archive', '-o', `${old}.tar`, RELEASE, ...folders], { cwd: root });
  execFileSync('tar', ['-xf', `${old}.tar`, '-C', old]);
  const entryOf = (name) => `${old}/packages/${name}/src/index.ts`;
  writeFileSync(
    `${old}/all.ts`,
    names.map((name) => `export * as ${name} from '@lairsmith/${name}';`).join('\n'),
  );
  await build({
    configFile: false,
    logLevel: 'error',
    root: old,
    resolve: { alias: Object.fromEntries(names.map((name) => [`@lairsmith/${name}`, entryOf(name)])) },
    ssr: { noExternal: true },
    build: { ssr: 'all.ts', rolldownOptions: { output: { entryFileNames: 'all.mjs' } } },
  });
}
console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}\n`);
console.log(
  '| work | ours / against | ratio | middle half (rounds) | target | result |\n|---|---|---|---|---|---|',
);
// Each part has a process of its own, so that what one taught the compiler cannot slow another's baseline.
for (const part of parts) {
  const { status } = spawnSync(process.execPath, ['--expose-gc', `${out}/main.js`, part, ...flags], {
    stdio: 'inherit',
    cwd: root,
  });
  if (status !== 0) process.exitCode = 1;
}
