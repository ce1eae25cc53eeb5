// `lairsmith/host`. Every name here is a lasting promise; what only sibling packages need goes in index.ts.
export { createLoadCache, ScriptError } from '@lairsmith/core';
export { loadGame } from './game.ts';
export type { Game } from './game.ts';
export { scriptTypes } from './script-types.ts';
