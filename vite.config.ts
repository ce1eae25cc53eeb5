import { defineConfig, type UserConfig } from 'vite';

const page = (name: string, root: string): UserConfig => ({
  root,
  base: './',
  build: { outDir: `${import.meta.dirname}/dist/${name}`, emptyOutDir: true, reportCompressedSize: false },
  worker: { format: 'es' },
});

const builds: Record<string, UserConfig> = {
  cli: {
    build: { ssr: 'packages/cli/src/main.ts', outDir: 'dist/cli', target: 'node20' },
    ssr: { noExternal: true, external: ['@jitl/quickjs-wasmfile-release-sync'] },
  },
  player: page('player', 'packages/player'),
  editor: page('editor', 'editor'),
};

export default defineConfig(({ mode }) => builds[mode] ?? {});
