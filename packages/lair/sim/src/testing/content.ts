import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { createLoadCache, loadPacks, type PackSource } from '@lairsmith/packs';
import { builtInPlugins, kinds, type GameContent, type Rules } from '../index.ts';

/** A pack's files as values, by path. */
export type Files = Record<string, unknown>;

function shipped(id: string): PackSource {
  const root = path.join(import.meta.dirname, '../../../../../content', id);
  const entries = readdirSync(root, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  const files = entries.map(({ parentPath, name }) => path.join(parentPath, name));
  return {
    label: id,
    files: new Map(
      files.map((file) => [path.relative(root, file).replaceAll('\\', '/'), readFileSync(file)]),
    ),
  };
}

const games = [shipped('base'), shipped('delve')];
const cache = createLoadCache();

/** Loads the shipped games and a pack `mod` of these files. */
export function loadMod(files: Files = {}) {
  const manifest = {
    format: 1,
    id: 'mod',
    version: '1.0.0',
    name: 'Mod',
    requires: { base: '*', delve: '*' },
  };
  const entries = Object.entries({ 'pack.json': manifest, ...files });
  const mod = {
    label: 'mod',
    files: new Map(entries.map(([name, value]) => [name, new TextEncoder().encode(JSON.stringify(value))])),
  };
  return loadPacks([...games, mod], { kinds, plugins: builtInPlugins, cache });
}

/** The rules of the shipped games and a pack `mod` of these files, which must load. */
export function rulesOf(files: Files = {}): Rules {
  const { content, diagnostics, packs } = loadMod(files);
  const errors = diagnostics.filter(({ severity }) => severity === 'error');
  if (errors.length > 0) throw new Error(errors.map(({ file, message }) => `${file}: ${message}`).join('\n'));
  return { content: content as unknown as GameContent, plugins: builtInPlugins, packs };
}
