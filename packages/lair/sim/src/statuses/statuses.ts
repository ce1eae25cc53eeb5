import { charge } from '../budget.ts';
import type { UnitDefinition } from '../creatures/kinds.ts';
import { bounded } from '../formulas.ts';
import type { Origin } from '../origin.ts';
import { held, lookUp, type Sim } from '../sim.ts';
import type { System } from '../system.ts';
import { freePoint } from '../terrain/terrain.ts';
import { ticksOf } from '../time.ts';
import { statusListener } from '../triggers/listeners.ts';
import { notify, periodOf, triggersOn } from '../triggers/running.ts';
import { isImmuneTo } from '../units/grants.ts';
import { causeOf } from '../units/origins.ts';
import { refreshUnit } from '../units/refresh.ts';
import { isA } from '../units/scope.ts';
import { definitionOf } from '../units/stats.ts';
import { dueSide, settleSide } from '../units/sides.ts';
import { raiseStatusSpawns } from '../units/status-spawns.ts';
import { onUnit } from '../units/unit-changes.ts';
import { maskOf } from '../units/walking.ts';
import type { Status, Unit } from '../world.ts';

/** Works out when a status next needs looking at, from the next tick on. */
function schedule(sim: Sim, status: Status, from = sim.world.time + 1): void {
  let dueAt = status.until || Infinity;
  for (const { trigger } of triggersOn(held(sim, 'statuses', status.definition).triggers, 'timer')) {
    const period = periodOf(trigger);
    dueAt = Math.min(dueAt, status.since + Math.max(1, Math.ceil((from - status.since) / period)) * period);
  }
  status.dueAt = dueAt === Infinity ? 0 : dueAt;
  sim.nextStatus = Math.min(sim.nextStatus, dueAt);
}

/** Adds stacks to a unit's status, or else gives it one. A unit's list is replaced when a status comes or goes. */
function addStacks(
  sim: Sim,
  unit: Unit,
  definition: string,
  { cause, power }: Pick<Origin, 'cause' | 'power'>,
  stacks = 1,
  seconds = held(sim, 'statuses', definition).seconds,
): void {
  const { time } = sim.world;
  const until = seconds === undefined ? 0 : time + Math.max(1, ticksOf(seconds));
  let status = unit.statuses.find((other) => other.definition === definition);
  if (!status) {
    status = { definition, stacks: 0, since: time, until, dueAt: 0, cause, power, spent: [] };
    unit.statuses = [...unit.statuses, status];
  }
  status.stacks = Math.min(held(sim, 'statuses', definition).maxStacks, status.stacks + stacks);
  status.until = until && status.until && Math.max(status.until, until);
  status.cause = cause;
  status.power = power;
  schedule(sim, status, Math.min(status.dueAt || Infinity, time + 1));
}

const hasStatus = (unit: Unit, id: string) => unit.statuses.some(({ definition }) => definition === id);

/** Gives a unit the statuses of its definition, but for those that it has, or was given by its former one. */
function addOwnStatuses(sim: Sim, unit: Unit, was?: UnitDefinition): void {
  const { statuses } = definitionOf(sim, unit);
  if (statuses.length === 0) return;
  for (const id of statuses.filter((other) => !hasStatus(unit, other) && !was?.statuses.includes(other)))
    if (lookUp(sim, 'statuses', id)) addStacks(sim, unit, id, { cause: causeOf(unit), power: 1 });
}

/** Has a unit follow a change of its statuses. */
function follow(sim: Sim, unit: Unit): void {
  const was = maskOf(unit);
  settleSide(sim, unit);
  refreshUnit(sim, unit);
  if (maskOf(unit) !== was) Object.assign(unit, freePoint(sim.terrain, unit, maskOf(unit)));
}

function remove(sim: Sim, unit: Unit, isGone: (status: Status) => boolean): void {
  unit.statuses = unit.statuses.filter((status) => !isGone(status));
  follow(sim, unit);
}

function runDue(sim: Sim, unit: Unit, status: Status): void {
  const { time } = sim.world;
  const isOver = () => status.until !== 0 && status.until <= time;
  const listener = statusListener(sim, unit, status);
  notify(sim, listener, { on: 'timer' });
  if (!isOver()) return schedule(sim, status);
  if (unit.statuses.includes(status)) notify(sim, listener, { on: 'expire' });
  if (isOver()) remove(sim, unit, (other) => other === status);
  else schedule(sim, status);
}

/** Statuses stack, run their timers and wear off. */
export const statuses: System = {
  startUnit(sim, unit) {
    for (const status of unit.statuses) schedule(sim, Object.assign(status, { since: sim.world.time }));
    addOwnStatuses(sim, unit);
    unit.side = dueSide(sim, unit);
  },
  redefineUnit(sim, unit, was) {
    const had = unit.statuses.length;
    addOwnStatuses(sim, unit, was);
    raiseStatusSpawns(sim, unit, unit.statuses.slice(had));
  },
  tick(sim) {
    const { time, units } = sim.world;
    if (time < sim.nextStatus) return;
    sim.nextStatus = Infinity;
    for (let i = 0, count = units.length; i < count; i++) {
      const unit = units[i] as Unit;
      for (const status of unit.statuses) {
        if (status.dueAt > time) sim.nextStatus = Math.min(sim.nextStatus, status.dueAt);
        else if (status.dueAt !== 0 && unit.hp > 0 && unit.statuses.includes(status))
          runDue(sim, unit, status);
      }
    }
  },
  changes: {
    status: onUnit((sim, unit, { status: id, stacks: wanted = 1, seconds }, origin) => {
      const [definition, stacks] = [lookUp(sim, 'statuses', id), Math.floor(bounded(wanted))];
      const { x, y } = unit;
      if (!definition || stacks < 1) return;
      if (isImmuneTo(sim, unit, id)) return void sim.events.push({ type: 'immune', unit: unit.id, x, y });
      const before = unit.statuses.find((other) => other.definition === id)?.stacks ?? 0;
      addStacks(sim, unit, id, origin, stacks, seconds === undefined ? undefined : bounded(seconds, 0));
      if (before === definition.maxStacks) return;
      charge(sim, unit.statuses.length + Math.min(definition.maxStacks, before + stacks) / 16);
      follow(sim, unit);
      if (before > 0) return;
      sim.events.push({ type: 'status', unit: unit.id, definition: id, x, y });
      raiseStatusSpawns(sim, unit, unit.statuses.slice(-1), origin.cause.unit);
    }),
    cure: onUnit((sim, unit, { status: wanted, stacks = Infinity }) => {
      const cured = unit.statuses.filter(({ definition }) => isA(sim, 'statuses', definition, wanted));
      for (const status of cured) status.stacks -= Math.min(status.stacks, Math.floor(bounded(stacks, 0)));
      if (cured.length > 0) remove(sim, unit, (status) => status.stacks === 0);
    }),
  },
  holders: ({ units, departed }) =>
    [...units, ...departed].flatMap((unit) =>
      unit.statuses.map((status): ['statuses', Status] => ['statuses', status]),
    ),
  reload(sim, before) {
    for (const unit of sim.world.units) {
      const was = lookUp(before, unit.kind, unit.definition) && definitionOf(before, unit);
      const dropped = was?.statuses.filter((id) => !definitionOf(sim, unit).statuses.includes(id)) ?? [];
      unit.statuses = unit.statuses.filter(({ definition }) => !dropped.includes(definition));
      addOwnStatuses(sim, unit, was);
      for (const status of unit.statuses) {
        const [now, then] = [
          held(sim, 'statuses', status.definition),
          lookUp(before, 'statuses', status.definition),
        ];
        status.stacks = Math.min(status.stacks, now.maxStacks);
        if (then && then.seconds !== now.seconds)
          status.until = now.seconds === undefined ? 0 : sim.world.time + Math.max(1, ticksOf(now.seconds));
        schedule(sim, status, sim.world.time);
      }
      follow(sim, unit);
    }
  },
};
