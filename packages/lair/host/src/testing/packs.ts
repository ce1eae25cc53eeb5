import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { PackSource } from '@lairsmith/packs';

const folder = path.join(import.meta.dirname, '../../../../../content/base');

/** The base game, from disk. */
export const base: PackSource = {
  label: 'base',
  files: new Map(
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((name) => path.extname(name) !== '')
      .map((name) => [name.replaceAll(path.sep, '/'), readFileSync(path.join(folder, name))]),
  ),
};

/** A pack `mod` that requires base, of files given as text or JSON. */
export function mod(files: Record<string, unknown>): PackSource {
  const all = {
    'pack.json': { format: 1, id: 'mod', version: '1.0.0', name: 'Mod', requires: { base: '*' } },
    ...files,
  };
  const bytesOf = (content: unknown) =>
    new TextEncoder().encode(typeof content === 'string' ? content : JSON.stringify(content));
  return {
    label: 'mod',
    files: new Map(Object.entries(all).map(([name, content]) => [name, bytesOf(content)])),
  };
}
