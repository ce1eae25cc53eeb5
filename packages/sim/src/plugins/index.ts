// All that a plugin imports.
export { field } from '@lairsmith/packs';
export { distance, type Point } from '../geometry.ts';
export { unitFormula } from '../units/names.ts';
export { attack, flee, hold, moveTo, pass, stand } from './decisions.ts';
export * from './interface.ts';
