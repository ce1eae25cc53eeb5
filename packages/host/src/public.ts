// `lairsmith/host`. Every name here is a lasting promise; what only sibling packages need goes in index.ts.
export { createLoadCache } from '@lairsmith/packs';
export { loadGame } from './game.ts';
export type { Game } from './game.ts';
export { ScriptError } from './scripts/error.ts';
export { scriptTypes } from './scripts/types.ts';
