import { isYielding } from '@lairsmith/packs';
import { charge, stopAt } from '../budget.ts';
import type { Rules } from '../content.ts';
import type { Point } from '../geometry.ts';
import type { Origin, Site } from '../origin.ts';
import { effects as family } from '../plugins/families.ts';
import type { Change } from '../plugins/values.ts';
import { fraction } from '../random.ts';
import type { Sim } from '../sim.ts';
import { limited } from '../units/choosing.ts';
import { keeperOrigin } from '../units/origins.ts';
import { rollFor } from '../units/scope.ts';
import type { Unit } from '../world.ts';
import { applyChanges } from './changes.ts';
import type { EffectUse } from './fields.ts';

/** Effects may run others, as GIVE does an item's, no deeper than this. */
const DEEPEST = 32;

const ownKeys = new WeakMap<Rules, Map<string, object>>();

/** The keys that all effects share, less any that a pack's plugin has a parameter of its own for. */
function sharedOf({ rules }: Sim, use: EffectUse): EffectUse {
  if (!use.use.includes(':')) return use;
  if (!ownKeys.has(rules)) {
    const keys = Object.keys(family.shared).filter((key) => isYielding(family.shared[key]!));
    const unsetting = (params: object) =>
      Object.fromEntries(keys.filter((key) => key in params).map((key) => [key, undefined]));
    const own = rules.plugins.filter((plugin) => plugin.family === family.name);
    ownKeys.set(rules, new Map(own.map(({ name, params }) => [name, unsetting(params)])));
  }
  return { ...use, ...ownKeys.get(rules)!.get(use.use) };
}

/** Where a list of effects runs, and with which other unit. */
interface Setting {
  origin: Origin;
  at: Point;
  other: Unit | undefined;
}

function centerOf({ around }: EffectUse, { origin, at, other }: Setting): Point {
  if (!around) return at;
  const { x, y } = around === 'self' ? origin.from : (other ?? at);
  return { x, y };
}

/** Whom `target` means in an effect's formulas: the unit reached, but for `self`, which has names of its own. */
const targetOf = ({ to }: EffectUse, reached: Unit, { origin, other }: Setting): Unit =>
  other && reached === origin.source && (to === 'self' || to === 'keeper') ? other : reached;

function targetsOf(sim: Sim, use: EffectUse, center: Point, setting: Setting): Unit[] {
  const { origin, other } = setting;
  const { to = 'other', radius = Infinity, when } = use;
  const { source, spares } = origin;
  let units =
    to === 'enemies' || to === 'allies'
      ? sim.crowd[to](source.side, center, radius)
      : [to === 'keeper' ? sim.world.units[0] : to === 'self' ? source : (other ?? source)];
  charge(sim, 1 + units.length);
  if (spares) units = units.filter((unit) => !spares(unit));
  if (when !== undefined)
    units = units.filter((unit) => rollFor(sim, source, when, targetOf(use, unit, setting)));
  return limited(sim, units, center, use);
}

/** Calls back with what each effect asks for, on each unit that it reaches. */
function forEachAsk(
  sim: Sim,
  effects: readonly EffectUse[],
  setting: Setting,
  isReal: boolean,
  visit: (changes: Change[], index: number) => void,
): void {
  const { origin, other } = setting;
  const { source } = origin;
  const outer = sim.origin;
  sim.origin = origin;
  if (++sim.nesting > DEEPEST)
    stopAt(sim, origin.site, `Effects here run others, more than ${DEEPEST} deep.`);
  let shown = 0;
  for (let index = 0; index < effects.length; index++) {
    const use = effects[index]!;
    const shared = sharedOf(sim, use);
    const { to = 'other', radius, chance, limit } = shared;
    const at = centerOf(shared, setting);
    if (isReal && radius && radius !== shown && limit === undefined)
      sim.events.push({ type: 'blast', radius: (shown = radius), ...at });
    for (const target of targetsOf(sim, shared, at, setting)) {
      if (isReal && chance !== undefined && fraction(sim.world) >= chance) continue;
      const spot = to === 'other' && !other ? at : target;
      const asker = {
        sim,
        self: source,
        target: origin.targetIsReached ? target : targetOf(shared, target, setting),
      };
      visit(sim.registry.call(family, use, { source, target, at, spot }, asker) ?? [], index);
    }
  }
  sim.nesting--;
  sim.origin = outer;
}

/** Runs a list of effects, each once for every unit that it reaches. `reached` gets how many that was, for each. */
export function runEffects(
  sim: Sim,
  effects: readonly EffectUse[],
  origin: Origin,
  { x, y }: Point,
  other?: Unit,
  reached?: number[],
): void {
  forEachAsk(sim, effects, { origin, at: { x, y }, other }, true, (changes, index) => {
    if (reached) reached[index]!++;
    applyChanges(sim, changes, origin);
  });
}

/** What `runEffects` would ask for if every chance came off. The World stays as it is, its dice included. */
export function previewEffects(
  sim: Sim,
  effects: readonly EffectUse[],
  origin: Origin,
  at: Point,
  other?: Unit,
): Change[] {
  const { steps, nesting, origin: outer } = sim;
  const { random } = sim.world;
  // What a view or a bot asks between two ticks has a budget of its own.
  const isBetweenTicks = !sim.due && !outer;
  if (isBetweenTicks) sim.steps = 0;
  const all: Change[] = [];
  try {
    forEachAsk(sim, effects, { origin, at, other }, false, (changes) => {
      charge(sim, changes.length);
      all.push(...changes);
    });
  } finally {
    sim.world.random = random;
    Object.assign(sim, { nesting, origin: outer }, isBetweenTicks && { steps });
  }
  return all;
}

/** Runs the effects of an item, a reward or a route, as the Keeper's and on the Keeper. */
export function runKeeperEffects(sim: Sim, effects: readonly EffectUse[], site: Site): void {
  runEffects(sim, effects, keeperOrigin(sim, site), sim.world.units[0]);
}
