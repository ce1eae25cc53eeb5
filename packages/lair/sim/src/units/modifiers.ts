import { bounded } from '../formulas.ts';
import type { Origin } from '../origin.ts';
import type { ChangeOf } from '../plugins/values.ts';
import type { Sim } from '../sim.ts';
import type { System } from '../system.ts';
import type { Boost, Modifier } from '../world.ts';
import { charge } from '../budget.ts';
import { ticksOf } from '../time.ts';
import { refreshUnit } from './refresh.ts';

function stack(onto: Pick<Boost, 'add' | 'mul'>, { add, mul }: Pick<Boost, 'add' | 'mul'>): void {
  onto.add = bounded(onto.add + add);
  onto.mul = bounded(onto.mul * mul);
}

/** Adds a modifier to a list, and says whether any number changed. A timed one renews its like; a lasting one stacks on it. */
function addModifier(list: Modifier[], modifier: Modifier): boolean {
  const like = list.find(
    ({ key, stat, until }) => key === modifier.key && stat === modifier.stat && !until === !modifier.until,
  );
  const isSame = modifier.until !== 0 && like?.add === modifier.add && like.mul === modifier.mul;
  if (!like) list.push(modifier);
  else if (!modifier.until) stack(like, modifier);
  else Object.assign(like, modifier, { until: Math.max(like.until, modifier.until) });
  return !isSame;
}

function modifierOf(
  { world }: Sim,
  { stat, add = 0, mul = 1, seconds }: Omit<ChangeOf<'modify'>, 'do' | 'unit'>,
  { cause }: Origin,
): Modifier {
  const until = seconds === undefined ? 0 : world.time + Math.max(1, ticksOf(bounded(seconds, 0)));
  return { key: cause.key, stat, add: bounded(add), mul: bounded(mul), until };
}

/** Strengthens a tag for the rest of the run. */
function boost(sim: Sim, change: Boost): void {
  const { boosts } = sim.world.run;
  const like = boosts.find(({ tag, stat }) => tag === change.tag && stat === change.stat);
  if (like) stack(like, change);
  else boosts.push(change);
  sim.laidTraps = undefined;
  charge(sim, sim.crowd.of('keeper').length);
  for (const unit of sim.crowd.of('keeper')) refreshUnit(sim, unit);
}

/** Ends timed modifiers, and gives live units their definitions' new numbers. */
export const modifiers: System = {
  tick(sim) {
    const { time, units } = sim.world;
    if (time < sim.nextExpiry) return;
    sim.nextExpiry = Infinity;
    for (const unit of units) {
      if (unit.modifiers.length === 0) continue;
      const lasting = unit.modifiers.filter(({ until }) => until === 0 || until > time);
      for (const { until } of lasting) if (until) sim.nextExpiry = Math.min(sim.nextExpiry, until);
      if (lasting.length === unit.modifiers.length) continue;
      unit.modifiers = lasting;
      refreshUnit(sim, unit);
    }
  },
  changes: {
    modify(sim, change, origin) {
      const [unit, modifier] = [sim.crowd.live(change.unit), modifierOf(sim, change, origin)];
      if (!unit) return;
      if (modifier.until) sim.nextExpiry = Math.min(sim.nextExpiry, modifier.until);
      if (addModifier(unit.modifiers, modifier)) refreshUnit(sim, unit);
    },
    'modify-trap'(sim, change, origin) {
      const { traps, time } = sim.world;
      charge(sim, traps.length / 16);
      const trap = traps.find(({ id }) => id === change.trap);
      if (!trap) return;
      trap.modifiers = trap.modifiers.filter(({ until }) => until === 0 || until > time);
      addModifier(trap.modifiers, modifierOf(sim, change, origin));
    },
    boost: (sim, { tag, stat, add = 0, mul = 1 }) =>
      boost(sim, { tag, stat, add: bounded(add), mul: bounded(mul) }),
  },
  holders: ({ units, departed }) => [...units, ...departed].map((unit) => [unit.kind, unit]),
  reload(sim) {
    sim.world.units[0].definition = sim.world.run.keeper || sim.campaign.keeper;
    sim.crowd.definitions = [];
    for (const unit of sim.world.units) refreshUnit(sim, unit);
  },
};
