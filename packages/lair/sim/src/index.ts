export { kinds } from './content.ts';
export type { Definition, GameContent, KindName, Rules } from './content.ts';
export { builtInPlugins } from './built-in-plugins.ts';
export { behaviors, effects, generators } from './plugins/families.ts';
export * from './plugins/index.ts';
export { scripts } from './plugins/scripts.ts';

export type { Command } from './commands.ts';
export type { GameEvent, LogValues, Refusal } from './events.ts';
export type * from './world.ts';
export { createWorld, type RunSetup } from './setup.ts';
export { tick } from './tick.ts';
export { completeWorld, swapRules } from './reload.ts';
export { followRename } from './renaming.ts';
export { hashWorld, RULES_VERSION } from './snapshots.ts';
export { recordTick, sealReplay, startReplay, REPLAY_FORMAT, type Replay } from './replays.ts';
export { completeRun, mapRunIds } from './campaign/records.ts';
export { TICKS_PER_SECOND } from './time.ts';
export * from './queries.ts';
export * from './rule-queries.ts';
export { imagine, trapDamage, type Imagined } from './imagining.ts';
export { squareStruck } from './units/throwing.ts';
export { harmPerSecond } from './odds.ts';
export { ABILITY } from './actions/listing.ts';
export { runOptionsOf, type RunOptions } from './campaign/options.ts';
export { isChoice } from './variables/choosing.ts';
export { RUN_NAMES } from './units/names.ts';
export { startScope } from './units/scope.ts';
export { DISABLED } from './units/state.ts';
export type { Site } from './origin.ts';
export type { EventName } from './raising.ts';
export type { Trace, TraceEntry } from './triggers/trace.ts';

export { candidates } from './picking.ts';
export { generateLayout } from './generators/generating.ts';
export { nearest } from './geometry.ts';
export { checkLayout, MAX_LAYOUT_SIDE } from './terrain/check.ts';
export type { Layout, Placement, Tile, TileSet } from './layouts/kinds.ts';
export { isClearLine, routeThrough } from './terrain/paths.ts';
export {
  BREAKABLE,
  buildTerrain,
  centerOf,
  EXIT,
  flagsAt,
  flagsOfTile,
  freePoint,
  GAP,
  glyphsOf,
  isInside,
  middleOf,
  SOLID,
  tileAt,
  WALL,
  type Terrain,
} from './terrain/terrain.ts';
export { fill, inLanguage } from '@lairsmith/core';
export { logLine, phrase } from './looks/phrases.ts';
export { below, diceFor, fraction, oneOf, type Dice } from './random.ts';
export { IN_SIGHT, REMEMBERED, UNSEEN } from './sight/sight.ts';
export type { WaveSet } from './waves/kinds.ts';
export { offerRooms } from './campaign/routes.ts';
export { plannedDepth } from './room-plan.ts';
export { keyed } from './keys.ts';
export { planWaves, type PlannedGroup, type PlannedWave } from './waves/plan.ts';
export { asksForId, fullId, questionOf, type Question } from './scenarios/paths.ts';
export { isEnemy, isOwned } from './units/sides.ts';
