import { defineConfig, type UserConfig } from 'vite';
import { compiledValidators } from './.ci/validators.ts';

// It finds its .wasm file beside itself, so it stays a package of its own.
const QUICKJS = '@jitl/quickjs-wasmfile-release-sync';

const page = (name: string, root: string): UserConfig => ({
  root,
  base: './',
  plugins: [compiledValidators()],
  build: {
    outDir: `${import.meta.dirname}/dist/${name}`,
    emptyOutDir: true,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 8000,
  },
  worker: { format: 'es', plugins: () => [compiledValidators()] },
});

const builds: Record<string, UserConfig> = {
  cli: {
    plugins: [compiledValidators()],
    build: {
      ssr: true,
      outDir: 'dist/cli',
      target: 'node20',
      reportCompressedSize: false,
      rolldownOptions: { input: { main: 'packages/cli/src/main.ts', vite: 'packages/cli/src/vite.ts' } },
    },
    ssr: { noExternal: true, external: [QUICKJS] },
    // The `main` of some libraries is a UMD file whose own imports cannot be bundled.
    environments: { ssr: { resolve: { mainFields: ['module', 'main'] } } },
  },
  library: {
    plugins: [compiledValidators()],
    build: {
      outDir: 'dist/library',
      minify: false,
      reportCompressedSize: false,
      lib: {
        formats: ['es'],
        entry: {
          packs: 'packages/packs/src/index.ts',
          host: 'packages/host/src/index.ts',
          plugin: 'packages/sim/src/plugins/index.ts',
          element: 'packages/player/src/element.ts',
        },
      },
      rolldownOptions: { external: [QUICKJS] },
    },
  },
  player: page('player', 'packages/player'),
  editor: page('editor', 'editor'),
};

export default defineConfig(({ mode }) => ({ logLevel: 'warn' as const, ...builds[mode] }));
