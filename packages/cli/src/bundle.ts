import path from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { Plugin } from 'vite';
import { CommandError } from './errors.ts';
import { libraryFile } from './installation.ts';

/** A game's own code, as a page loads it. */
export interface Bundle {
  /** By path from the page, each with a hash in its name. */
  files: ReadonlyMap<string, Uint8Array>;
  /** The file whose default export is the game. */
  entry: string;
  /** The game's files that it was made from. */
  sources: string[];
}

/** Bundles a config and all that it imports, for the editor and the player's page to load. */
export async function bundleGame(
  config: string,
  { withMaps = false, plugins = [] as Plugin[] } = {},
): Promise<Bundle> {
  const { build, normalizePath } = await import('vite');
  const built = await build({
    configFile: false,
    root: path.dirname(config),
    base: './',
    publicDir: false,
    logLevel: 'silent',
    resolve: { dedupe: ['excalibur'] },
    plugins: [{ name: 'lairsmith', enforce: 'pre', resolveId: libraryFile }, ...plugins],
    build: {
      write: false,
      modulePreload: false,
      sourcemap: withMaps && 'hidden',
      reportCompressedSize: false,
      license: { fileName: 'assets/game-licenses.md' },
      rolldownOptions: {
        input: { game: config },
        preserveEntrySignatures: 'exports-only',
        // The editor names the place of a game's error by these, from the config's folder.
        output: {
          sourcemapExcludeSources: true,
          sourcemapPathTransform: (source, map) =>
            normalizePath(path.relative(path.dirname(config), path.resolve(path.dirname(map), source))),
        },
      },
    },
  }).catch((error: Error) => {
    throw new CommandError(
      `The game's code cannot be bundled. ${stripVTControlCharacters(error.message)}`,
      1,
    );
  });
  const outputs = [built].flat().flatMap((each) => ('output' in each ? each.output : []));
  const chunks = outputs.filter((output) => output.type === 'chunk');
  return {
    files: new Map(
      outputs.map((output) => [
        output.fileName,
        Buffer.from(output.type === 'chunk' ? output.code : output.source),
      ]),
    ),
    entry: chunks.find(({ isEntry }) => isEntry)!.fileName,
    sources: chunks
      .flatMap(({ moduleIds }) => moduleIds)
      .filter((id) => path.isAbsolute(id) && !id.includes('node_modules')),
  };
}

/** The folder in `dist` of the page that players open: one for any game's bundle, or that of the game that ships. */
export const playerPageOf = (hasBundle: boolean): string => (hasBundle ? 'site' : 'player');
