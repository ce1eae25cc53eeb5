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
  generateBundle: {
    // Vite itself puts a line on top of each chunk that loads others, and the map must be the one after that.
    order: 'post',
    handler({ dir = '' }, bundle) {
      mkdirSync(MAPS, { recursive: true });
      for (const [name, file] of Object.entries(bundle)) {
        const kept = bundle[`${name}.map`];
        if (file.type !== 'chunk' || kept?.type !== 'asset') continue;
        const map = JSON.parse(Buffer.from(kept.source).toString()) as { sources: string[] };
        const sources = map.sources.map((source) => path.resolve(dir, path.dirname(name), source));
        if (sources.every((source) => source.includes('node_modules'))) continue;
        // V8 counts in characters, and a map in lines and columns.
        const lineStarts = [0, ...Array.from(file.code.matchAll(/\n/g), ({ index }) => index + 1)];
        writeFileSync(
          path.join(MAPS, path.basename(name)),
          JSON.stringify({ ...map, sources, lineStarts, length: file.code.length }),
        );
      }
      for (const name of Object.keys(bundle)) if (name.endsWith('.map')) delete bundle[name];
    },
  },
});
