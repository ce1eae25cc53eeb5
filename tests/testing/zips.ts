import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { strToU8, zipSync } from 'fflate';

/** The files of a folder of the repository, by path within it. */
export function filesOf(path: string): Record<string, Uint8Array> {
  const folder = resolve(import.meta.dirname, '../..', path);
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  return Object.fromEntries(
    files.map((file) => [relative(folder, file).replaceAll('\\', '/'), readFileSync(file)]),
  );
}

/** One of the packs in `content/`, zipped. */
export const shipped = (name: string): Uint8Array => zipSync(filesOf(`content/${name}`));

/** A zipped pack that requires `base`. What is not text is written as JSON. */
export function pack(id: string, files: Record<string, unknown> = {}, manifest: object = {}): Uint8Array {
  const all = {
    'pack.json': { format: 1, id, version: '1.0.0', name: id, requires: { base: '^1.0.0' }, ...manifest },
    ...files,
  };
  const bytes = (data: unknown) => strToU8(typeof data === 'string' ? data : JSON.stringify(data));
  return zipSync(Object.fromEntries(Object.entries(all).map(([path, data]) => [path, bytes(data)])));
}

/** Delve, with a first level of two chambers: gold on both sides of a door, and a monster that stays put beyond it. */
export const cellar = pack(
  'cellar',
  {
    'layouts.json': {
      cellar: {
        legend: { '#': 'base:wall', '.': 'base:floor', '+': 'base:door' },
        rows: ['###########', '#...+.....#', '#...#.....#', '#...#.....#', '###########'],
        keeperStart: { x: 37.5, y: 37.5 },
        placements: [
          { gold: 42, x: 62.5, y: 37.5 },
          { gold: 5, x: 37.5, y: 87.5 },
          { gold: 7, x: 187.5, y: 87.5 },
          { monster: 'statue', x: 237.5, y: 37.5 },
        ],
      },
    },
    'monsters.json': {
      statue: { name: 'Statue', hp: 9, behavior: 'STATIONARY', glyph: 'S', color: '#00ff00' },
    },
    'gold.json': { 'delve:underfoot': { piles: { min: 0, max: 0 } } },
    'campaigns.json': { 'delve:delve': { scatter: { $replace: {} }, rooms: [{ layouts: ['cellar'] }] } },
  },
  { requires: { base: '*', delve: '*' } },
);
