import { routeOf } from '../campaign/routes.ts';
import type { Point } from '../geometry.ts';
import { freePoint } from '../layouts/terrain.ts';
import { intent } from './intent.ts';
import type { Side, UnitKind } from '../plugins/values.ts';
import { diceFor, fraction } from '../random.ts';
import type { Sim } from '../sim.ts';
import type { Modifier, Unit } from '../world.ts';
import { definitionOf, refreshUnit } from './stats.ts';
import { maskOf, UNPLANNED } from './walking.ts';

/** A unit whose numbers have yet to be worked out. */
export const blankUnit = (
  id: number,
  kind: UnitKind,
  definition: string,
  side: Side,
  { x, y }: Point,
  time: number,
): Unit => ({
  id,
  kind,
  definition,
  side,
  placement: '',
  x,
  y,
  hp: 1,
  state: 'active',
  home: { x, y },
  maxHp: 1,
  speed: 0,
  range: 0,
  aggroRange: 0,
  attackTicks: 1,
  size: 1,
  flying: false,
  hasTimer: false,
  modifiers: [],
  readyAt: time,
  thinkAt: time,
  intent: intent('hold'),
  acting: kind === 'keepers' ? 'player' : 'fallback',
  memory: {},
  via: UNPLANNED,
  seeksCrystal: false,
  entrance: '',
  waypoint: 0,
  bornAt: time,
  isNew: true,
  struck: 0,
  hurtBy: 0,
  spent: [],
  cause: '',
  causeSide: side,
});

/** What the room's route makes of a new unit. */
export function modifiersAtSpawn({ campaign, world }: Sim, side: Side): Modifier[] {
  const mul = side === 'heroes' ? (routeOf(campaign, world.run.room)?.strength ?? 1) : 1;
  return mul === 1 ? [] : ['hp', 'attack'].map((stat) => ({ key: 'route', stat, add: 0, mul, until: 0 }));
}

/** Brings a unit into the World. Its rolls come from the room's seed and its id, so a hot reload may call this. */
export function spawnUnit(
  sim: Sim,
  kind: 'monsters' | 'heroes',
  definition: string,
  side: Side,
  at: Point,
): Unit {
  const { world } = sim;
  const unit = blankUnit(world.nextId++, kind, definition, side, at, world.time);
  unit.modifiers = modifiersAtSpawn(sim, side);
  refreshUnit(sim, unit);
  Object.assign(unit, (unit.home = freePoint(sim.terrain, at, maskOf(unit))));
  const made = definitionOf(sim, unit);
  if ('targetCrystalChance' in made && side === 'heroes')
    unit.seeksCrystal =
      fraction(diceFor(world.run.room.seed, `crystal/${unit.id}`)) < made.targetCrystalChance;
  world.units.push(unit);
  sim.crowd.add(unit);
  sim.events.push({ type: 'spawn', unit: unit.id, x: unit.x, y: unit.y });
  return unit;
}

/** Whether the campaign's limit on live units leaves room for one more. */
export const hasRoomForUnit = ({ world, campaign }: Sim): boolean =>
  world.units.length < campaign.night.unitLimit;

/** Takes units out of the World. The Keeper always stays. */
export function removeUnits(sim: Sim, units: Iterable<Unit>): void {
  const [keeper] = sim.world.units;
  const gone = new Set(units);
  gone.delete(keeper);
  if (gone.size === 0) return;
  sim.world.units = sim.world.units.filter((unit) => !gone.has(unit)) as [Unit, ...Unit[]];
  sim.crowd.remove(gone, sim.terrain);
}
