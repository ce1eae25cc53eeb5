export * from './public.ts';
export { asModule, scriptTypesOf, view, type Call } from '@lairsmith/sandbox';
export type { Json, ParamsOf, PluginOf, WorldOf } from './family.ts';
export { fingerprint, hashText } from './hash.ts';
export { canReplace, reloadData } from './load.ts';
export { createRegistry } from './registry.ts';
export { checkGame, type ConfigProblem } from './check-game.ts';
export type { CommandTools } from './commands.ts';
