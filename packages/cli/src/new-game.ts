import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { loadConfig } from './config.ts';
import { dependencies, shipped } from './installation.ts';
import { folderId } from './new-pack.ts';
import { editorSettings, jsonFile, schemaFiles, TOOLING } from './tooling.ts';

const STARTER = shipped('packages/starter');

const TSCONFIG = {
  compilerOptions: {
    target: 'es2023',
    module: 'esnext',
    moduleResolution: 'bundler',
    lib: ['es2023', 'dom', 'dom.iterable'],
    types: ['vite/client', 'lairsmith/virtual'],
    strict: true,
    noUncheckedIndexedAccess: true,
    allowImportingTsExtensions: true,
    skipLibCheck: true,
    noEmit: true,
    paths: { 'lairsmith/plugin': [`./${TOOLING}/plugin.d.ts`] },
  },
  include: ['src', '*.config.ts', 'mods/*/scripts', 'content/*/scripts'],
};

function manifestOf(folder: string): object {
  const { excalibur, typescript, vite } = dependencies;
  return {
    name: folderId(path.basename(folder)),
    private: true,
    type: 'module',
    scripts: {
      edit: 'lairsmith dev mods/moths',
      dev: 'vite',
      check: 'tsc && lairsmith check mods/moths',
      build: 'vite build',
    },
    dependencies: { excalibur, lairsmith: `file:${shipped().replaceAll(path.sep, '/')}` },
    devDependencies: { typescript, vite },
  };
}

/** The files of a new game in a folder, by path: the starter, which depends on this copy of Lairsmith. */
export async function newGameFiles(folder: string): Promise<Map<string, string | Uint8Array>> {
  const { game } = await loadConfig(path.join(STARTER, 'lairsmith.config.ts'));
  const copied = readdirSync(STARTER, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => path.join(parentPath, name));
  return new Map<string, string | Uint8Array>([
    ...copied.map((file) => [path.relative(STARTER, file), readFileSync(file)] as const),
    ['package.json', jsonFile(manifestOf(folder))],
    ['tsconfig.json', jsonFile(TSCONFIG)],
    // A copy, not a link, so that the game and Lairsmith share one Excalibur and one Vite.
    ['.npmrc', 'install-links=true\n'],
    ['.gitignore', 'node_modules\ndist\n'],
    editorSettings(game, folder),
    ...schemaFiles(game).map(([file, text]) => [`${TOOLING}/${file}`, text] as const),
  ]);
}
