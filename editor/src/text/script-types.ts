import { asModule, scriptTypesOf, type Game } from '@lairsmith/core';
import {
  ModuleKind,
  ModuleResolutionKind,
  ScriptTarget,
  typescriptDefaults,
} from 'monaco-editor/languages/features/typescript/register';
import { equal, isScript } from '@lairsmith/packs';
import { idOfPack } from '../definitions/source-files.ts';
import { textOf } from '../workspace/bytes.ts';
import { fileId, type FileRef } from '../workspace/storage.ts';
import type { Pack } from '../workspace/workspace.ts';

const OPTIONS = {
  strict: true,
  noEmit: true,
  allowJs: true,
  allowNonTsExtensions: true,
  allowImportingTsExtensions: true,
  // No DOM: a script has no way to the page.
  lib: ['es2022'],
  target: ScriptTarget.ESNext,
  module: ModuleKind.ESNext,
  moduleResolution: ModuleResolutionKind.NodeJs,
};

typescriptDefaults.setCompilerOptions(OPTIONS);

let current: unknown;

const addressOf = ({ key }: Pack, path: string) => `file:///${fileId({ pack: key, path })}`;

/** Gives Monaco the plugin interface, and the other scripts of the workspace for the open one to import. */
export function typeScriptsOf(game: Game, packs: readonly Pack[], open: FileRef): void {
  const scripts = packs.flatMap((pack) =>
    [...pack.files]
      .filter(([path]) => isScript(path) && !(pack.key === open.pack && path === open.path))
      .map(([path, bytes]) => ({ filePath: addressOf(pack, path), content: textOf(bytes) ?? '' })),
  );
  const paths = Object.fromEntries(
    packs.map((pack) => [`pack:${idOfPack(pack)}/*`, [addressOf(pack, 'scripts/*')]]),
  );
  if (current === JSON.stringify([scripts, paths])) return;
  current = JSON.stringify([scripts, paths]);
  // New options restart Monaco's worker.
  if (!equal(typescriptDefaults.getCompilerOptions().paths, paths))
    typescriptDefaults.setCompilerOptions({ ...OPTIONS, baseUrl: 'file:///', paths });
  typescriptDefaults.setExtraLibs([
    { filePath: 'file:///lairsmith.d.ts', content: asModule(scriptTypesOf(game)) },
    ...scripts,
  ]);
}
