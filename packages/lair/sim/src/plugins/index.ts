// All that a plugin imports. It is also `lairsmith/plugin`, for a script that is tested outside the game.
export { field } from '@lairsmith/packs/depth';
export type { Point } from '../geometry.ts';
export { unitFormula } from '../units/names.ts';
export { defineBehavior, defineEffect, defineGenerator, effectList } from './families.ts';
export type { GeneratorContext, Plugin, WorldView } from './families.ts';
export * from './helpers.ts';
export type { Change, Decision, GeneratedLevel, Intent, Side, UnitKind, UnitView } from './values.ts';
export { middleOf } from '../terrain/terrain.ts';
