import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Plugin } from 'vite';

/** Where the pages' source maps are kept, by the name of their chunk. They serve the tests, and do not ship. */
export const MAPS = path.join(import.meta.dirname, '../node_modules/.cache/source-maps');

/** Keeps the source map of each chunk that holds our code, so that browser tests can count toward coverage. */
export const keptSourceMaps = (): Plugin => ({
  name: 'kept-source-maps',
  apply: 'build',
  config: () => ({
    build: { sourcemap: 'hidden', rolldownOptions: { output: { sourcemapExcludeSources: true } } },
  }),
  generateBundle({ dir = '' }, bundle) {
    mkdirSync(MAPS, { recursive: true });
    for (const [name, file] of Object.entries(bundle)) {
      if (name.endsWith('.map')) delete bundle[name];
      if (file.type !== 'chunk' || !file.map) continue;
      const { version, mappings, names } = file.map;
      const sources = file.map.sources.map((source) => path.resolve(dir, path.dirname(name), source ?? ''));
      if (sources.some((source) => !source.includes('node_modules')))
        writeFileSync(
          path.join(MAPS, path.basename(name)),
          JSON.stringify({ version, mappings, names, sources }),
        );
    }
  },
});
