// What views and bots ask of a World. Nothing here changes it or rolls its dice.
import { formulaRange, type FormulaRange, type FormulaScope } from '@lairsmith/packs';
import type { Campaign } from './campaign/kinds.ts';
import { routeOf, strengthOf } from './campaign/routes.ts';
import type { Definition, KindName, Rules } from './content.ts';
import type { Refusal } from './events.ts';
import type { Point } from './geometry.ts';
import type { GoldRules } from './gold/kinds.ts';
import { worth } from './gold/ledger.ts';
import { goldUnderfoot } from './gold/pickup.ts';
import { isWasted, wareUnderfoot } from './items/items.ts';
import { hazardousSquares } from './layouts/hazards.ts';
import { experienceToLevel } from './units/experience.ts';
import { cooldownOf } from './actions/actions.ts';
import { ABILITY, keeperListings } from './actions/listing.ts';
import type { Price } from './prices/prices.ts';
import { isStill } from './tick.ts';
import { resistanceOf } from './units/grants.ts';
import { planOf } from './waves/live-plan.ts';
import type { Layout } from './layouts/kinds.ts';
import type { Terrain } from './terrain/terrain.ts';
import { diceFor } from './random.ts';
import { isSellable, obstacleAt, obstacleToBuying, refundOf, stockOf, type Ware } from './shop/shop.ts';
import { held, lookUp } from './sim.ts';
import { simOf } from './systems.ts';
import { TICKS_PER_SECOND } from './time.ts';
import { newTrap } from './traps/state.ts';
import { imagineUnit, type UnitSort } from './units/spawning.ts';
import { rollFor, runScope, scopeOf } from './units/scope.ts';
import { definitionOf, modified, statOf, trapNumber } from './units/stats.ts';
import { healthOf, planWaves, type PlannedWave } from './waves/plan.ts';
import { awaitedWave } from './waves/waves.ts';
import type { Item, RoomChoice, Trap, Unit, World } from './world.ts';

/** The room's ground and the rules in force. `terrain` is a new object whenever a tile has changed. */
export const stageOf = (
  world: World,
  rules: Rules,
): Readonly<{ campaign: Campaign; gold: GoldRules; layout: Layout; terrain: Terrain }> => simOf(world, rules);

/** A definition, also one that a hot reload removed while it was in use. */
export const findDefinition = <Name extends KindName>(
  world: World,
  rules: Rules,
  kind: Name,
  id: string,
): Definition<Name> | undefined => lookUp({ world, rules }, kind, id);

/** Whether the world stands still until a command comes: between turns, under a dialog, or on the result screen. */
export const isWaiting = (world: World, rules: Rules): boolean => isStill(simOf(world, rules));

/** What a unit is made from, with its placement's `with`. */
export const unitDefinition = (world: World, rules: Rules, unit: Unit) =>
  definitionOf(simOf(world, rules), unit);

/** One thing on sale. */
export interface Offer extends Price {
  kind: Ware;
  id: string;
  /** Why it cannot be bought now. */
  refusal: Refusal | undefined;
}

/** All that is on sale: monsters, then traps, the cheapest first. */
export function shopOf(world: World, rules: Rules): Offer[] {
  const sim = simOf(world, rules);
  return (['monsters', 'traps'] as const).flatMap((kind) =>
    stockOf(sim, kind).map((ware) => ({ kind, ...ware, refusal: obstacleToBuying(sim, kind, ware) })),
  );
}

/** Why a monster or a trap cannot go at a point, if it cannot. */
export const refusalAt = (
  world: World,
  rules: Rules,
  kind: Ware,
  point: Point,
  moving?: number,
): Refusal | undefined => obstacleAt(simOf(world, rules), kind, point, moving);

/** How far a trap on the floor reaches, and what it would sell for if it can be sold. */
export function trapStatus(
  world: World,
  rules: Rules,
  trap: Trap,
): { radius: number; refund: number | undefined } {
  const sim = simOf(world, rules);
  return {
    radius: trapNumber(sim, trap, 'radius'),
    refund: isSellable(sim, trap) ? refundOf(sim, trap) : undefined,
  };
}

/** The items on the floor that the Keeper would use if it stepped on them now. */
export function usefulItems(world: World, rules: Rules): Item[] {
  const sim = simOf(world, rules);
  return world.items.filter((item) => item.price === undefined && !isWasted(sim, item));
}

/** The item for sale that the Keeper stands on. */
export const wareAtHand = (world: World, rules: Rules): Item | undefined =>
  wareUnderfoot(simOf(world, rules));

/** The squares on which a tile or a trap would harm the Keeper, as far as their definitions tell. */
export const hazardsOf = (world: World, rules: Rules): Set<number> => hazardousSquares(simOf(world, rules));

/** The numbers that a trap of a definition would have in this run. */
export function trapNumbers(world: World, rules: Rules, definition: string) {
  const sim = simOf(world, rules);
  const trap = newTrap(0, definition, { x: 0, y: 0 }, 0);
  const number = (stat: 'power' | 'radius' | 'every') => trapNumber(sim, trap, stat);
  return { power: number('power'), radius: number('radius'), every: number('every') };
}

/** The numbers of a live unit, or of one that would be hired or would come in now, after rewards and modifiers. */
export function unitStatus(world: World, rules: Rules, of: Unit | UnitSort) {
  const sim = simOf(world, rules);
  const unit = 'id' in of ? of : imagineUnit(sim, of);
  const span = (stat: 'hp' | 'attack') => {
    const { min, max } = formulaRange(definitionOf(sim, unit)[stat], scopeOf(sim, unit));
    return { min: modified(sim, unit, stat, min), max: modified(sim, unit, stat, max) };
  };
  return {
    hp: unit === of ? { min: unit.maxHp, max: unit.maxHp } : span('hp'),
    attack: span('attack'),
    attackInterval: unit.attackTicks / TICKS_PER_SECOND,
    range: unit.range,
    speed: unit.speed,
    /** By element, where it is not 0. */
    resistances: Object.fromEntries(
      Object.keys(rules.content.elements)
        .map((id): [string, number] => [id, resistanceOf(sim, unit, id)])
        .filter(([, share]) => share !== 0),
    ),
  };
}

/** This room's waves, and the wait for the next with the gold for calling it now. */
export function wavesOf(
  world: World,
  rules: Rules,
): { plan: (PlannedWave & { done: boolean })[]; awaited: { ticks: number; bonus: number } | undefined } {
  const sim = simOf(world, rules);
  const plan = planOf(sim).filter(({ groups }) => groups.length > 0);
  return {
    plan: plan.map((wave) => ({ ...wave, done: world.waves.done.includes(wave.key) })),
    awaited: awaitedWave(sim),
  };
}

/** What one of the next rooms holds. Its `threat` is the health of all its heroes. */
export function previewRoom(
  world: World,
  rules: Rules,
  room: RoomChoice,
): { route: Campaign['routes'][number] | undefined; plan: PlannedWave[]; threat: number } {
  const { content } = rules;
  const depth = world.run.depth + 1;
  const { campaign } = simOf(world, rules);
  const layout = content.layouts[room.layout] ?? { entrances: [{ x: 0, y: 0, waypoints: [] }] };
  const now = runScope(simOf(world, rules));
  const scope: FormulaScope = (name, word) => (name === 'depth' ? depth : now(name, word));
  const plan = planWaves(
    content,
    content.waves[room.waves] ?? { waves: [] },
    layout,
    depth,
    room.seed,
    () => scope,
  );
  const threat = Math.round(healthOf(content, plan, scope) * strengthOf(campaign, room, scope));
  return { route: routeOf(campaign, room), plan, threat };
}

/** The Keeper's numbers for a HUD. Times are ticks. */
export function keeperStatus(world: World, rules: Rules) {
  const sim = simOf(world, rules);
  const [keeper] = world.units;
  const ability = keeperListings(sim).find(({ id }) => id === ABILITY);
  return {
    level: statOf(sim, keeper, 'level') ?? 0,
    xp: world.run.xp,
    xpToLevel: experienceToLevel(sim),
    ability: held(sim, 'keepers', keeper.definition).ability,
    cooldown: ability ? cooldownOf(sim, ability) : 0,
    cooldownLeft: Math.max(0, world.room.abilityReadyAt - world.time),
    pickupRadius: modified(sim, keeper, 'pickupRadius', sim.gold.pickup.radius),
    /** For the context bar. */
    goldUnderfoot: worth(goldUnderfoot(sim)),
  };
}

/** Why an entry of a unit's behavior list acts or does not. */
export type Verdict = 'acts' | 'when is false' | 'yields' | 'not reached';

/** A unit's attack as it stands, and what became of each entry of its behavior list at its last decision. */
export function explainUnit(
  world: World,
  rules: Rules,
  unit: Unit,
): { attack: FormulaRange; behaviors: { use: string; verdict: Verdict }[] } {
  const sim = simOf(world, rules);
  const { behavior, attack } = definitionOf(sim, unit);
  const { min, max, mean } = formulaRange(attack, scopeOf(sim, unit));
  const reached =
    unit.acting === 'fallback' ? behavior.length : typeof unit.acting === 'number' ? unit.acting : -1;
  const behaviors = behavior.map(({ use, when = 1 }, index) => {
    const holds = rollFor(sim, unit, when, undefined, diceFor(0, unit.id));
    const verdict: Verdict =
      index === reached ? 'acts' : index > reached ? 'not reached' : holds ? 'yields' : 'when is false';
    return { use, verdict };
  });
  const adjust = (value: number) => modified(sim, unit, 'attack', value);
  return { attack: { min: adjust(min), max: adjust(max), mean: adjust(mean) }, behaviors };
}
