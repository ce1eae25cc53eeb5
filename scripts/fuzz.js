// "npm run fuzz": every property test, on many more inputs and a new seed.
// LAIRSMITH_FUZZ multiplies the number of inputs, and LAIRSMITH_SEED repeats a run.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';

const env = { LAIRSMITH_FUZZ: '50', LAIRSMITH_SEED: String(Date.now() % 2 ** 31), ...process.env };
const properties = ['packages', 'editor', 'tests']
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => path.join(folder, name)))
  .filter((file) => file.endsWith('.test.ts') && readFileSync(file, 'utf8').includes("from 'fast-check'"));

console.log(`LAIRSMITH_FUZZ=${env.LAIRSMITH_FUZZ} LAIRSMITH_SEED=${env.LAIRSMITH_SEED}`);
const args = ['node_modules/vitest/vitest.mjs', 'run', ...properties];
process.exitCode = spawnSync(process.execPath, args, { stdio: 'inherit', env }).status ?? 1;
