export { createLoadCache } from '@lairsmith/packs';
export { loadGame } from './game.ts';
export type { Game } from './game.ts';
