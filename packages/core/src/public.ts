// `lairsmith`. Every name here is a lasting promise; what only sibling packages need goes in index.ts.
export { createLoadCache, defineKind, field } from '@lairsmith/packs';
export type { DefinitionOf, Diagnostic, Finding, Kind, PackSource } from '@lairsmith/packs';
export { ScriptError } from '@lairsmith/sandbox';
export type { AddCommands } from './commands.ts';
export { defineFamily, defineQuery, type Family } from './family.ts';
export { defineGame, type ContentOf, type Game, type LoadedGame, type Mount, type Mounted } from './game.ts';
export type { Editor, ExtendEditor } from './game.ts';
export { loadContent } from './load.ts';
export type { Registry } from './registry.ts';
export { sounds } from './media/sounds.ts';
export { sprites } from './media/sprites.ts';
export { tiles } from './media/tiles.ts';
