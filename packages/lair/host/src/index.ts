export * from './public.ts';
export { asLair, reloadData } from './game.ts';
export { lair } from './lair.ts';
