import { defineConfig, runnerImport, type Plugin, type UserConfig } from 'vite';

const inRepository = (path: string) => `${import.meta.dirname}/${path}`;

/** Compiles the kinds' ajv validators at build time: pages then need no `unsafe-eval`, and the command starts fast. */
const compiledValidators = (): Plugin => ({
  name: 'compiled-validators',
  apply: 'build',
  load: {
    filter: { id: /packages\/host\/src\/validators\.ts$/ },
    async handler() {
      const { module } = await runnerImport<{ source: string }>(
        inRepository('packages/host/src/validators-source.ts'),
      );
      return module.source;
    },
  },
});

const page = (name: string, root: string): UserConfig => ({
  root,
  base: './',
  plugins: [compiledValidators()],
  build: { outDir: inRepository(`dist/${name}`), emptyOutDir: true, reportCompressedSize: false },
  worker: { format: 'es', plugins: () => [compiledValidators()] },
});

const builds: Record<string, UserConfig> = {
  cli: {
    plugins: [compiledValidators()],
    build: { ssr: 'packages/cli/src/main.ts', outDir: 'dist/cli', target: 'node20' },
    ssr: { noExternal: true, external: ['@jitl/quickjs-wasmfile-release-sync'] },
    // The `main` of some libraries is a UMD file whose own imports cannot be bundled.
    environments: { ssr: { resolve: { mainFields: ['module', 'main'] } } },
  },
  player: page('player', 'packages/player'),
  editor: page('editor', 'editor'),
};

export default defineConfig(({ mode }) => builds[mode] ?? {});
