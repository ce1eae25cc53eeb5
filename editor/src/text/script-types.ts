import { asModule, scriptTypesOf, type Game } from '@lairsmith/core';
import {
  ModuleKind,
  ModuleResolutionKind,
  ScriptTarget,
  typescriptDefaults,
} from 'monaco-editor/languages/features/typescript/register';
import { isScript } from '@lairsmith/packs';
import { textOf } from '../workspace/bytes.ts';
import { fileId } from '../workspace/storage.ts';
import type { Pack } from '../workspace/workspace.ts';

typescriptDefaults.setCompilerOptions({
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
});

let current: unknown;

/** Gives Monaco the plugin interface, and the pack's other scripts for the open one to import. */
export function typeScriptsOf(game: Game, pack: Pack, open: string): void {
  const others = [...pack.files].filter(([path]) => isScript(path) && path !== open);
  const scripts = others.map(([path, bytes]) => ({
    filePath: `file:///${fileId({ pack: pack.key, path })}`,
    content: textOf(bytes) ?? '',
  }));
  if (current === JSON.stringify(scripts)) return;
  current = JSON.stringify(scripts);
  typescriptDefaults.setExtraLibs([
    { filePath: 'file:///lairsmith.d.ts', content: asModule(scriptTypesOf(game)) },
    ...scripts,
  ]);
}
