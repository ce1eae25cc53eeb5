export * from './public.ts';
export { reloadData } from './game.ts';
