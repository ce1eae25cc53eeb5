import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { zipSync } from 'fflate';
import { globSync } from 'tinyglobby';
import { defineConfig, mergeConfig, type Plugin, type UserConfig } from 'vite';
import { keptSourceMaps } from './scripts/source-maps.ts';
import { compiledValidators } from './scripts/validators.ts';

// It finds its .wasm file beside itself, so it stays a package of its own.
const QUICKJS = '@jitl/quickjs-wasmfile-release-sync';

/** The folders of the packages that have code, a font or WebAssembly in this build or its workers. */
const bundled = new Set<string>();

const noteBundled = (): Plugin => ({
  name: 'note-bundled',
  generateBundle(_, bundle) {
    for (const output of Object.values(bundle))
      for (const file of output.type === 'chunk' ? output.moduleIds : output.originalFileNames) {
        const name = /.*node_modules\/((?:@[^/]+\/)?[^./][^/]*)/.exec(file);
        if (!name) continue;
        const folder = path.resolve(this.environment.config.root, name[0].replace('\0', ''));
        if (existsSync(folder)) bundled.add(folder);
      }
  },
});

function creditOf(folder: string): string {
  const read = (file: string) => readFileSync(path.join(folder, file), 'utf8').trim();
  const { name, version, license, author } = JSON.parse(read('package.json')) as Record<string, string>;
  const texts = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice|thirdparty)/i.test(file));
  const bare = `It has no licence file. Its package.json gives the licence ${license} and the author ${JSON.stringify(author)}.`;
  return [
    `===== ${name} ${version} (${license}) =====`,
    ...(texts.length > 0 ? texts.map(read) : [bare]),
  ].join('\n\n');
}

/** Vite's own `build.license` passes over workers, fonts and the notices that a package carries for others. */
const licenses = (): Plugin[] => [
  noteBundled(),
  {
    name: 'licenses',
    generateBundle() {
      const source = `${[import.meta.dirname, ...[...bundled].sort()].map(creditOf).join('\n\n')}\n`;
      this.emitFile({ type: 'asset', fileName: 'LICENSES.txt', source });
    },
  },
];

/** Excalibur is one module, which brings the logo of a loading screen that the player never shows. */
const noLoaderLogo = (): Plugin => ({
  name: 'no-loader-logo',
  transform: {
    filter: { id: /excalibur\.js$/ },
    handler: (code) => ({ code: code.replace(/(?<=Loader_logo_default = ")[^"]+/, ''), map: null }),
  },
});

const rolldownOptions = {
  // On a busy machine the bundler would print screens of notes on its plugins' timings.
  checks: { bundlerTimings: false },
  // Vite would turn each module's constants into variables, which V8 cannot inline as well.
  output: { topLevelVar: false },
};

const page = (name: string, root: string): UserConfig => ({
  root,
  base: './',
  plugins: [keptSourceMaps(), compiledValidators(), licenses()],
  build: {
    outDir: `${import.meta.dirname}/dist/${name}`,
    emptyOutDir: true,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 8000,
  },
  worker: { format: 'es', rolldownOptions, plugins: () => [compiledValidators(), noteBundled()] },
});

/** The editor exports games, so it is given the player's page, which is built before it. */
const playerForExports = (): Plugin => ({
  name: 'player-for-exports',
  generateBundle() {
    const cwd = path.join(import.meta.dirname, 'dist/player');
    const files = globSync('**', { cwd }).map((file) => [file, readFileSync(path.join(cwd, file))] as const);
    this.emitFile({ type: 'asset', fileName: 'player.zip', source: zipSync(Object.fromEntries(files)) });
  },
});

const builds: Record<string, UserConfig> = {
  cli: {
    plugins: [compiledValidators(), licenses()],
    build: {
      ssr: true,
      emitAssets: true,
      outDir: 'dist/cli',
      target: 'node20',
      reportCompressedSize: false,
      rolldownOptions: { input: { main: 'packages/cli/src/main.ts', vite: 'packages/cli/src/vite.ts' } },
    },
    ssr: { noExternal: true, external: [QUICKJS, 'vite'] },
    // The `main` of some libraries is a UMD file whose own imports cannot be bundled.
    environments: { ssr: { resolve: { mainFields: ['module', 'main'] } } },
  },
  library: {
    plugins: [compiledValidators(), licenses()],
    build: {
      outDir: 'dist/library',
      minify: false,
      reportCompressedSize: false,
      lib: {
        formats: ['es'],
        entry: {
          index: 'packages/core/src/public.ts',
          runtime: 'packages/runtime/src/public.ts',
          mods: 'packages/mods/src/public.ts',
          packs: 'packages/packs/src/public.ts',
          host: 'packages/lair/host/src/public.ts',
          plugin: 'packages/lair/sim/src/plugins/index.ts',
          element: 'packages/lair/player/src/element.ts',
        },
      },
      // A game and the runtime must share one Excalibur.
      rolldownOptions: { external: [QUICKJS, 'excalibur'] },
    },
  },
  player: mergeConfig(page('player', 'packages/lair/player'), { plugins: [noLoaderLogo()] }),
  site: page('site', 'packages/mods'),
  editor: mergeConfig(page('editor', 'editor'), { plugins: [playerForExports()] }),
};

const common: UserConfig = { logLevel: 'warn', build: { rolldownOptions } };

export default defineConfig(({ mode }) => mergeConfig(common, builds[mode] ?? {}));
