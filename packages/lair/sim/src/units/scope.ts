// The values of what formulas may name. `names.ts` declares them.
import type { Formula, FormulaScope } from '@lairsmith/packs';
import { charge } from '../budget.ts';
import type { GameContent, KindName } from '../content.ts';
import { bounded, evaluate } from '../formulas.ts';
import { distance } from '../geometry.ts';
import { matches } from '../picking.ts';
import { diceFor, type Dice } from '../random.ts';
import { lookUp, type Sim } from '../sim.ts';
import { isInSight } from '../sight/sight.ts';
import { flagsOfTile, SOLID, tileAt } from '../terrain/terrain.ts';
import { TICKS_PER_SECOND } from '../time.ts';
import { valueOf } from '../variables/values.ts';
import type { Unit } from '../world.ts';
import { isEnemy } from './sides.ts';
import { definitionOf, isDeclaredStat, modified, statOf } from './stats.ts';

/** Whether a definition is the one that an id names, or has the tag of a `#tag`. */
export const isA = (sim: Sim, kind: KindName, id: string, reference: string): boolean =>
  reference === id || (reference.startsWith('#') && matches(reference, id, lookUp(sim, kind, id)));

/** Any Keeper is a `#keeper`, so that a rule for the player works in every campaign. */
const isUnit = (sim: Sim, unit: Unit, reference: string) =>
  (reference === '#keeper' && unit.kind === 'keepers') ||
  matches(reference, unit.definition, definitionOf(sim, unit));

/** The stacks that a unit has of a status, or of all with a `#tag`. */
export function stacksOf(sim: Sim, unit: Unit, reference: string): number {
  let sum = 0;
  for (const { definition, stacks } of unit.statuses)
    if (isA(sim, 'statuses', definition, reference)) sum += stacks;
  return sum;
}

function countUnits(sim: Sim, reference: string): number {
  const { counts } = sim.crowd;
  if (!counts.has(reference)) {
    const { units } = sim.world;
    charge(sim, units.length / 16);
    counts.set(reference, units.filter((unit) => unit.hp > 0 && isUnit(sim, unit, reference)).length);
  }
  return counts.get(reference)!;
}

/** By id alone: a tag that traps share with units goes on counting units. */
function countTraps(sim: Sim, id: string): number {
  if (!Object.hasOwn(sim.rules.content.traps, id)) return 0;
  const { traps } = sim.world;
  charge(sim, traps.length / 16);
  return traps.filter(({ definition }) => definition === id).length;
}

function countHeld(sim: Sim, reference: string): number {
  const { inventory, rewards } = sim.world.run;
  charge(sim, rewards.length / 16);
  return (
    inventory.filter(({ definition }) => isA(sim, 'items', definition, reference)).length +
    rewards.filter((id) => isA(sim, 'rewards', id, reference)).length
  );
}

function isAbout(sim: Sim, reference: string): boolean {
  const [kind, id] = sim.origin?.event?.subject?.split('/') ?? [];
  return id !== undefined && isA(sim, kind as KindName, id, reference);
}

/** The square that an effect has reached, or else the one where its rule is. */
function squareAtWork({ origin, terrain, world }: Sim): number {
  const { x, y } = origin?.from ?? world.units[0];
  return origin?.square ?? tileAt(terrain, x, y);
}

/** The value of a lookup, such as `var('souls')`, for a unit. */
export function lookupValue(sim: Sim, unit: Unit, name: string, word: string): number {
  switch (name) {
    case 'var':
      return valueOf(sim, word, unit);
    case 'stacks':
      return stacksOf(sim, unit, word);
    case 'is':
      return Number(isUnit(sim, unit, word));
    case 'side':
      return Number(unit.side === word);
    case 'on':
      return Number(isA(sim, 'tiles', sim.terrain.tiles[tileAt(sim.terrain, unit.x, unit.y)] ?? '', word));
    case 'count':
      return countUnits(sim, word) + countTraps(sim, word);
    case 'has':
      return countHeld(sim, word);
    case 'phase':
      return Number(word === (sim.world.phase === 'trial' ? 'night' : sim.world.phase));
    case 'tile.is':
      return Number(isA(sim, 'tiles', sim.terrain.tiles[squareAtWork(sim)] ?? '', word));
    case 'trap.is':
      return Number(isA(sim, 'traps', sim.origin?.trap?.definition ?? '', word));
    default:
      return Number(name === 'event.is' && isAbout(sim, word));
  }
}

function runValue(sim: Sim, name: string): number {
  const { world, origin } = sim;
  switch (name) {
    case 'depth':
      return world.run.depth;
    case 'gold':
      return world.run.ledger.purse;
    case 'crystalHp':
      return world.run.crystalHp;
    case 'wave':
      return world.waves.number;
    case 'elapsed':
      return (world.time - world.room.phaseSince) / TICKS_PER_SECOND;
    case 'enemiesInSight':
      charge(sim, world.units.length / 16);
      return world.units.filter((unit) => unit.hp > 0 && isEnemy(unit) && isInSight(sim, unit)).length;
    case 'tile.solid':
      return Number((flagsOfTile(sim.terrain, squareAtWork(sim)) & SOLID) !== 0);
    case 'event.amount':
      return origin?.event?.amount ?? 0;
    default:
      return Number(name === 'event.attack' && origin?.event?.isAttack === true);
  }
}

/** The run's names alone. A lookup that asks of a unit asks of the Keeper. */
export const runScope =
  (sim: Sim): FormulaScope =>
  (name, word) =>
    word === undefined ? runValue(sim, name) : lookupValue(sim, sim.world.units[0], name, word);

/** The run's names as they are before any run: variables have their `start`, and all else but `depth` is 0. */
export const startScope =
  (content: Pick<GameContent, 'variables'>, depth: number): FormulaScope =>
  (name, word = '') =>
    name === 'depth' ? depth : name === 'var' ? (content.variables[word]?.start ?? 0) : 0;

/** The strength of a unit's blow, by dice that fall the same way all through a room. In its own formula it is 0. */
function attackOf(sim: Sim, unit: Unit): number {
  const scope = scopeOf(sim, unit, undefined, (name) => (name === 'attack' ? 0 : undefined));
  const dice = diceFor(sim.world.run.room.seed, unit.id);
  return modified(sim, unit, 'attack', evaluate(definitionOf(sim, unit).attack, scope, dice));
}

/** The names that are worked out when they are asked for. A stat of the same name wins over them. */
function derivedValue(sim: Sim, unit: Unit, name: string, target?: Unit): number | undefined {
  if ((name !== 'attack' && name !== 'distance') || isDeclaredStat(sim, name)) return undefined;
  if (name === 'attack') return attackOf(sim, unit);
  return target && distance(sim.origin?.source === unit ? sim.origin.from : unit, target);
}

/** A name after `target.` or the like, for that unit. */
export function valueFor(sim: Sim, unit: Unit, dotted: string, word?: string): number {
  const name = dotted.slice(dotted.indexOf('.') + 1);
  if (word !== undefined) return lookupValue(sim, unit, name, word);
  return statOf(sim, unit, name) ?? derivedValue(sim, unit, name) ?? 0;
}

/** The names of a unit's formulas: its own numbers first, then `others`, then the run's. */
export const scopeOf =
  (sim: Sim, unit: Unit, target?: Unit, others?: (name: string) => number | undefined): FormulaScope =>
  (name, word) => {
    if (name === 'depth') return sim.world.run.depth;
    if (name.startsWith('target.')) return target ? valueFor(sim, target, name, word) : 0;
    if (word !== undefined) return lookupValue(sim, unit, name, word);
    return (
      statOf(sim, unit, name) ??
      others?.(name) ??
      derivedValue(sim, unit, name, target) ??
      runValue(sim, name)
    );
  };

/** Evaluates one of a unit's formulas. */
export const rollFor = (
  sim: Sim,
  unit: Unit,
  formula: Formula,
  target?: Unit,
  dice: Dice = sim.world,
): number =>
  typeof formula === 'number' ? bounded(formula) : evaluate(formula, scopeOf(sim, unit, target), dice);

/** Evaluates a formula that views read too, such as a price. Its dice fall the same way all through a room. */
export const steadyValue = (sim: Sim, formula: Formula, unit = sim.world.units[0], target?: Unit): number =>
  typeof formula === 'number'
    ? bounded(formula)
    : rollFor(sim, unit, formula, target, diceFor(sim.world.run.room.seed, unit.id));
