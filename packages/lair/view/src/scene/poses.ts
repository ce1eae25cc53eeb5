import { unitDefinition, type GameEvent, type Point, type Unit, type World } from '@lair/sim';
import type { Stage, UnitLook } from './frame.ts';

/** Damage to a unit. */
export type Blow = Extract<GameEvent, { type: 'damage' }>;

/** What the view remembers of a unit, a coin or a projectile from tick to tick. Times are on the view's clock. */
export interface Pose {
  /** Where it was before the last tick. */
  from: Point;
  facing: 1 | -1;
  movedAt: number;
  hurtAt: number;
  bornAt: number;
  struckAt: number;
  /** The direction of its last blow. */
  aim: Point;
  stamp: number;
  /** When it was last said to be immune. */
  immuneAt: number;
  /** By element, the damage that its newest number shows, and when that rose. */
  numbers?: Record<string, { sum: Blow; at: number }>;
  /** The unit itself, which the World no longer lists once it has died. */
  unit?: Unit;
  /** On a turn clock, where it was last drawn on its way to its tile, and when. */
  drawn?: Point & { at: number };
}

/** A jump longer than this is a teleport, and is not drawn as a glide. */
const MAX_GLIDE = 40;
/** A step from tile to tile is all but over in this time. */
const STEP_SECONDS = 0.12;
const SWEEP_EVERY = 256;

/** The poses of everything that moves. */
export class Poses {
  /** Ids count from 1 in each room, so a list serves. */
  #poses: (Pose | undefined)[] = [];
  #stamp = 0;

  /** The pose of a unit, a piece of gold or a projectile. */
  of({ id, x, y }: Point & { id: number }): Pose {
    let pose = this.#poses[id];
    if (!pose) {
      pose = {
        from: { x, y },
        facing: 1,
        movedAt: -9,
        hurtAt: -9,
        bornAt: -9,
        struckAt: -9,
        immuneAt: -9,
        aim: { x: 0, y: 0 },
        stamp: 0,
      };
      this.#poses[id] = pose;
    }
    return pose;
  }

  /** Where to draw something, part of the way through the last tick. */
  positionOf(thing: Point & { id: number }, blend: number): Point {
    const { from } = this.of(thing);
    const dx = thing.x - from.x;
    const dy = thing.y - from.y;
    if (Math.abs(dx) + Math.abs(dy) > MAX_GLIDE) return { x: thing.x, y: thing.y };
    return { x: from.x + dx * blend, y: from.y + dy * blend };
  }

  /** Where to draw something that glides to a place. While the clock stands still, it is there at once. */
  approach(thing: Point & { id: number }, goal: Point, now: number): Point {
    const pose = this.of(thing);
    const { x, y, at } = pose.drawn ?? { ...goal, at: now };
    const left = now > at ? Math.exp((-3 * (now - at)) / STEP_SECONDS) : 0;
    pose.drawn = { x: goal.x + (x - goal.x) * left, y: goal.y + (y - goal.y) * left, at: now };
    return pose.drawn;
  }

  /** Notes where everything is, just before a tick. */
  remember(world: World, now: number): void {
    this.#stamp++;
    for (const things of [world.units, world.gold, world.projectiles])
      for (const thing of things) {
        const pose = this.of(thing);
        const dx = thing.x - pose.from.x;
        if (Math.abs(dx) + Math.abs(thing.y - pose.from.y) > 0.15) pose.movedAt = now;
        if (Math.abs(dx) > 0.2 && now - pose.struckAt > 0.4) pose.facing = dx > 0 ? 1 : -1;
        pose.from.x = thing.x;
        pose.from.y = thing.y;
        pose.stamp = this.#stamp;
        if (things === world.units) pose.unit = thing as Unit;
      }
    if (this.#stamp % SWEEP_EVERY === 0)
      for (const [id, pose] of this.#poses.entries())
        if (pose?.stamp !== this.#stamp) this.#poses[id] = undefined;
  }

  /** The definition of the unit that an event of the last tick befell. */
  lookOf(event: GameEvent, { world, rules }: Stage): UnitLook | undefined {
    if (!('unit' in event)) return undefined;
    const unit = this.#poses[event.unit]?.unit ?? world.units.findLast(({ id }) => id === event.unit);
    return unit && unitDefinition(world, rules, unit);
  }

  /** Lets an event show on the unit that it befell. */
  notice(event: GameEvent, now: number): void {
    if (event.type === 'shoot') this.of({ ...event, id: event.projectile });
    if (event.type === 'transform') Object.assign(this.of(event), { bornAt: now, hurtAt: now });
    if (!('unit' in event)) return;
    const pose = this.of({ ...event, id: event.unit });
    if (event.type === 'damage' && now - pose.hurtAt > 0.3) pose.hurtAt = now;
    if (event.type === 'spawn') pose.bornAt = now;
    if (event.type !== 'attack') return;
    const [dx, dy] = [event.to.x - event.x, event.to.y - event.y];
    const length = Math.hypot(dx, dy) || 1;
    pose.aim = { x: dx / length, y: dy / length };
    pose.facing = dx < 0 ? -1 : 1;
    pose.struckAt = now;
  }

  /** Forgets everything, for a new room or another World. */
  clear(): void {
    this.#poses = [];
  }
}
