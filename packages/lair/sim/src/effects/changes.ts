import { mendCrystal } from '../crystal/crystal.ts';
import { bounded } from '../formulas.ts';
import { length, type Point } from '../geometry.ts';
import { burst } from '../gold/drops.ts';
import { award, pieces, steal } from '../gold/ledger.ts';
import { freePoint } from '../layouts/terrain.ts';
import { intent } from '../units/intent.ts';
import type { Change } from '../plugins/values.ts';
import { log, lookUp, type Sim } from '../sim.ts';
import { ticksOf } from '../time.ts';
import { causeOf, heal, hurt, type Cause } from '../units/combat.ts';
import { boost, modify } from '../units/modifiers.ts';
import { hasRoomForUnit, spawnUnit } from '../units/spawning.ts';
import { definitionOf, modified } from '../units/stats.ts';
import { UNPLANNED } from '../units/state.ts';
import { maskOf, slide } from '../units/walking.ts';
import type { Unit } from '../world.ts';

/** Whose changes they are. */
export interface Origin {
  cause: Cause;
  /** The unit whose numbers formulas read. */
  source: Unit;
  /** Multiplies damage and healing. */
  power: number;
  /** Whom its effects pass over. */
  spares?: (unit: Unit) => boolean;
}

/** A unit as the origin of changes. */
export const originOf = (sim: Sim, source: Unit): Origin => ({
  cause: causeOf(source),
  source,
  power: modified(sim, source, 'power', 1),
});

type Appliers = {
  [Name in Change['do']]: (sim: Sim, change: Extract<Change, { do: Name }>, origin: Origin) => void;
};

const pointOf = ({ x, y }: Point): Point => ({ x: bounded(x), y: bounded(y) });

/** Wraps a change to a unit, which does nothing once the unit is dead. */
const onUnit =
  <Named extends { unit: number }>(apply: (sim: Sim, unit: Unit, change: Named, origin: Origin) => void) =>
  (sim: Sim, change: Named, origin: Origin) => {
    const unit = sim.crowd.live(change.unit);
    if (unit) apply(sim, unit, change, origin);
  };

const appliers: Appliers = {
  damage: onUnit((sim, unit, { amount }, { cause, power }) =>
    hurt(sim, unit, bounded(amount * power), cause),
  ),
  heal: onUnit((sim, unit, { amount }, { power }) => heal(sim, unit, bounded(amount * power))),
  modify: onUnit((sim, unit, { stat, add = 0, mul = 1, seconds }, { cause }) => {
    const until = seconds === undefined ? 0 : sim.world.time + Math.max(1, ticksOf(bounded(seconds, 0)));
    modify(sim, unit, { key: cause.key, stat, add: bounded(add), mul: bounded(mul), until });
  }),
  boost: (sim, { tag, stat, add = 0, mul = 1 }) =>
    boost(sim, { tag, stat, add: bounded(add), mul: bounded(mul) }),
  push: onUnit((sim, unit, change) => {
    const { x, y } = pointOf(change);
    if (length(x, y) > 0) slide(sim.terrain, unit, x, y);
    unit.via = UNPLANNED;
  }),
  teleport: onUnit((sim, unit, change) => {
    const to = freePoint(sim.terrain, pointOf(change), maskOf(unit));
    sim.events.push({ type: 'teleport', unit: unit.id, x: unit.x, y: unit.y, to });
    Object.assign(unit, to, { via: UNPLANNED });
    if (unit.intent.do === 'move') unit.intent = intent('hold');
  }),
  spawn(sim, change, { cause }) {
    if (hasRoomForUnit(sim) && lookUp(sim, change.kind, change.definition))
      spawnUnit(sim, change.kind, change.definition, cause.side, pointOf(change));
  },
  'give-gold'(sim, change) {
    const amount = pieces(change.amount);
    const { x, y } = sim.world.units[0];
    award(sim.world.run.ledger, amount);
    if (amount > 0) sim.events.push({ type: 'pickup', amount, x, y });
  },
  'drop-gold': (sim, change) => burst(sim, pointOf(change), pieces(change.amount)),
  'steal-gold'(sim, change, { source }) {
    const amount = steal(sim.world.run.ledger, change.amount);
    if (amount === 0) return;
    sim.events.push({ type: 'theft', amount, x: source.x, y: source.y });
    log(sim, 'log-theft', { name: definitionOf(sim, source).name, amount });
  },
  'mend-crystal': (sim, { amount }) => mendCrystal(sim, bounded(amount)),
  log: (sim, { text, values }, { source }) =>
    log(sim, text, { name: definitionOf(sim, source).name, ...values }),
};

/** Does what a plugin asked for. Numbers are bounded here, so no plugin can put a NaN in the World. */
export function applyChanges(sim: Sim, changes: readonly Change[], origin: Origin): void {
  for (const change of changes)
    (appliers[change.do] as (sim: Sim, change: Change, origin: Origin) => void)(sim, change, origin);
}
