import type { Point } from '../geometry.ts';
import type { Cause, Origin, Site, StoredOrigin } from '../origin.ts';
import type { Sim } from '../sim.ts';
import type { Trap, Unit } from '../world.ts';
import { findUnit } from '../departed.ts';
import { modified, trapNumber } from './stats.ts';

/** A unit as the cause of something. */
export const causeOf = (unit: Unit): Cause => ({
  key: `${unit.kind}/${unit.definition}`,
  side: unit.side,
  unit: unit.id,
  trap: 0,
});

/** A unit as the origin of the effects at a path in its definition. */
export const unitOrigin = (sim: Sim, source: Unit, ...path: Site['path']): Origin => ({
  site: { kind: source.kind, id: source.definition, path },
  cause: causeOf(source),
  source,
  from: source,
  power: modified(sim, source, 'power', 1),
});

/** The origin of effects that are no unit's own, such as a reward's. They count as the Keeper's side's. */
export const keeperOrigin = ({ world: { units } }: Sim, site: Site, from: Point = units[0]): Origin => ({
  site,
  cause: { key: `${site.kind}/${site.id}`, side: 'keeper', unit: 0, trap: 0 },
  source: units[0],
  from,
  power: 1,
});

/** A trap as the origin of the effects at a path in its definition. Their `self` is the Keeper. */
export const trapOrigin = (sim: Sim, trap: Trap, ...path: Site['path']): Origin => ({
  site: { kind: 'traps', id: trap.definition, path },
  cause: { key: `traps/${trap.definition}`, side: trap.side, unit: 0, trap: trap.id },
  source: sim.world.units[0],
  from: trap,
  power: trapNumber(sim, trap, 'power'),
  trap,
});

/** An origin as plain data. */
export const storeOrigin = ({ site, cause, source, from, power, event = {} }: Origin): StoredOrigin => ({
  site,
  cause,
  source: source.id,
  from: { x: from.x, y: from.y },
  power,
  event: { amount: event.amount ?? 0, isAttack: event.isAttack ?? false, subject: event.subject ?? '' },
});

/** A stored origin, to run effects with. */
export const restoreOrigin = (sim: Sim, stored: StoredOrigin): Origin => ({
  ...stored,
  source: findUnit(sim, stored.source) ?? sim.world.units[0],
  trap: stored.cause.trap ? sim.world.traps.find(({ id }) => id === stored.cause.trap) : undefined,
});
