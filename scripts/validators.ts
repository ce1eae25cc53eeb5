import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { runnerImport, type Plugin } from 'vite';

const inRepository = (file: string) => path.join(import.meta.dirname, '..', file);
const CACHE = inRepository('node_modules/.cache/lairsmith-validators.js');

function hashOfDeclarations(): string {
  const hash = createHash('sha256').update(readFileSync(inRepository('package-lock.json')));
  for (const folder of ['packs', 'sandbox', 'core', 'runtime', 'lair/sim']
    .map((name) => `packages/${name}/src`)
    .map(inRepository))
    for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' }))
      if (name.endsWith('.ts')) hash.update(readFileSync(path.join(folder, name)));
  return hash.digest('hex');
}

/** Every page, worker and command needs the same code, so the first to ask keeps it for the others. */
async function compile(): Promise<string> {
  const stamp = `// ${hashOfDeclarations()}\n`;
  const kept = existsSync(CACHE) ? readFileSync(CACHE, 'utf8') : '';
  if (kept.startsWith(stamp)) return kept;
  const { module } = await runnerImport<{ source: string }>(
    inRepository('packages/lair/host/src/validators-source.ts'),
  );
  mkdirSync(path.dirname(CACHE), { recursive: true });
  writeFileSync(CACHE, stamp + module.source);
  return stamp + module.source;
}

/** Compiles the kinds' ajv validators at build time: pages then need no `unsafe-eval`, and the command starts fast. */
export const compiledValidators = (): Plugin => ({
  name: 'compiled-validators',
  apply: 'build',
  load: { filter: { id: /lair\/host\/src\/validators\.ts$/ }, handler: compile },
});
