import { charge } from '../budget.ts';
import { runEffects } from '../effects/running.ts';
import { bounded, boundedPoint } from '../formulas.ts';
import { clamp, distance, nearest, type Point } from '../geometry.ts';
import { sideOf } from '../origin.ts';
import type { Sim } from '../sim.ts';
import type { System } from '../system.ts';
import { isClearLine } from '../terrain/paths.ts';
import { WALL } from '../terrain/terrain.ts';
import { TICKS_PER_SECOND } from '../time.ts';
import { findUnit } from '../departed.ts';
import { restoreOrigin, storeOrigin } from '../units/origins.ts';
import type { Projectile, Unit } from '../world.ts';

/** One with no `range` of its own flies no longer than this, in seconds. */
const LONGEST_FLIGHT = 60;
/** However fast it is, it crosses no more tiles than this in a tick. */
const MOST_TILES_A_TICK = 16;
/** It hits what comes this near to its line, beside half that unit's size, and looks no farther than `WIDEST`. */
const GIRTH = 2;
const WIDEST = 32;

function headFor(shot: Projectile, goal: Point): void {
  const away = distance(shot, goal);
  if (away > 0) shot.heading = { x: (goal.x - shot.x) / away, y: (goal.y - shot.y) / away };
}

const ahead = ({ x, y, heading }: Projectile, far: number): Point => ({
  x: x + heading.x * far,
  y: y + heading.y * far,
});

/** Those near a point that it may hit, and has not. */
function preyNear(sim: Sim, shot: Projectile, center: Point, radius: number): Unit[] {
  const { source, site } = shot.origin;
  const units = sim.crowd[shot.hits](sideOf(shot.origin, findUnit(sim, source)), center, radius);
  charge(sim, (units.length * (1 + shot.struck.length / 16)) / 4, site);
  return units.filter(({ id }) => (id !== source || site.kind === 'traps') && !shot.struck.includes(id));
}

/** Whether it touches a unit in its next so many pixels. */
function touches(shot: Projectile, unit: Unit, step: number): boolean {
  const along = (unit.x - shot.x) * shot.heading.x + (unit.y - shot.y) * shot.heading.y;
  return distance(ahead(shot, clamp(along, 0, step)), unit) <= unit.size / 2 + GIRTH;
}

function hit(sim: Sim, shot: Projectile, unit: Unit): void {
  shot.struck.push(unit.id);
  shot.left--;
  if (unit.id === shot.target) shot.target = 0;
  const at = { x: unit.x, y: unit.y };
  runEffects(sim, shot.effects, { ...restoreOrigin(sim, shot.origin), from: at }, at, unit);
  if (shot.left > 0 || shot.chain < 1) return;
  const inSight = preyNear(sim, shot, at, shot.reach).filter((other) =>
    isClearLine(sim.terrain, at, other, WALL),
  );
  const next = nearest(at, inSight);
  if (next) Object.assign(shot, at, { target: next.id, left: 1, chain: shot.chain - 1 });
}

/** Flies a short way. The unit that it follows has a hit kept for it. */
function advance(sim: Sim, shot: Projectile, step: number): void {
  const target = sim.crowd.live(shot.target);
  if (target) headFor(shot, target);
  else shot.target = 0;
  const mayHitOthers = () => shot.left > (shot.target ? 1 : 0);
  const near = mayHitOthers()
    ? preyNear(sim, shot, shot, step + WIDEST).filter((unit) => unit !== target)
    : [];
  const touched = [...near, ...(target ? [target] : [])]
    .filter((unit) => touches(shot, unit, step) && isClearLine(sim.terrain, shot, unit, WALL))
    .sort((a, b) => distance(shot, a) - distance(shot, b) || a.id - b.id);
  const { chain } = shot;
  for (const unit of touched) {
    if (unit.hp > 0 && (unit === target || mayHitOthers())) hit(sim, shot, unit);
    if (shot.left < 1 || shot.chain < chain) return;
  }
  const to = ahead(shot, step);
  shot.range = isClearLine(sim.terrain, shot, to, WALL) ? shot.range - step : 0;
  if (shot.range > 0) Object.assign(shot, to);
}

const isFlying = ({ left, range }: Projectile) => left >= 1 && range > 0;

function fly(sim: Sim, shot: Projectile): void {
  const { tileSize } = sim.terrain;
  const stride = Math.min(shot.speed / TICKS_PER_SECOND, MOST_TILES_A_TICK * tileSize);
  const steps = Math.ceil(stride / (tileSize / 2));
  charge(sim, 2 * steps, shot.origin.site);
  for (let i = 0; i < steps && isFlying(shot); i++) advance(sim, shot, Math.min(stride / steps, shot.range));
  if (!isFlying(shot)) sim.events.push({ type: 'impact', projectile: shot.id, x: shot.x, y: shot.y });
}

/** Projectiles fly, pierce and jump. Those that a hit sends set out in the next tick. */
export const projectiles: System = {
  tick(sim) {
    const { world } = sim;
    const count = world.projectiles.length;
    if (count === 0) return;
    for (let i = 0; i < count; i++) fly(sim, world.projectiles[i]!);
    world.projectiles = world.projectiles.filter(isFlying);
  },
  changes: {
    shoot(sim, change, origin) {
      const { sprite = '', pierce = 0, chain = 0, reach = 0, effects } = change;
      // No one shoots at itself: such a shot flies straight ahead.
      const isAtSelf = change.unit === origin.source.id && origin.from === origin.source;
      const target = change.unit === undefined || isAtSelf ? undefined : sim.crowd.live(change.unit);
      const speed = bounded(change.speed, 1);
      const { x, y } = origin.from;
      const shot: Projectile = {
        id: sim.world.nextId++,
        sprite,
        x,
        y,
        heading: { x: 1, y: 0 },
        speed,
        range: bounded(change.range ?? speed * LONGEST_FLIGHT, 0),
        target: target?.id ?? 0,
        hits: target?.side === sideOf(origin, origin.source) ? 'allies' : 'enemies',
        left: 1 + Math.floor(bounded(pierce, 0)),
        chain: Math.floor(bounded(chain, 0)),
        reach: bounded(reach, 0),
        struck: [],
        effects,
        origin: storeOrigin(origin),
      };
      headFor(shot, target ?? boundedPoint(change));
      charge(sim, 4);
      sim.world.projectiles.push(shot);
      sim.events.push({ type: 'shoot', projectile: shot.id, x, y });
    },
  },
};
