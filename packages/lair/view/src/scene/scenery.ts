import { centerOf, IN_SIGHT, type GameEvent, type Point } from '@lair/sim';
import { INK } from '../pictures/stamps.ts';
import { Crystals } from './crystals.ts';
import { drawCursor, type Cursor } from './cursor.ts';
import { Decoration } from './decoration.ts';
import { dustAt, FLOAT_SECONDS, flourishesOf, shakeOf, type Flourish } from './flourishes.ts';
import { onScreen, sightAt, type Frame, type Stage } from './frame.ts';
import { drawEntrances, drawItems, drawTileGlows, drawTraps, drawUpgradeMark } from './furniture.ts';
import { drawGold } from './gold.ts';
import { drawFog, Ground } from './ground.ts';
import { Poses, type Blow } from './poses.ts';
import { drawProjectiles } from './projectiles.ts';
import { drawUnits } from './units.ts';

const MAX_FLOURISHES = 200;
/** Blows on one unit that come this soon after the first make one number. */
const GATHER_SECONDS = 0.5;
const FLOURISH_REACH = 120;
/** How far the ground darkens at night. What stands on it stays bright. */
const NIGHT_OPACITY = 0.33;

/** What the interface asks to have drawn over the World. */
export interface Marks {
  selected?: number;
  cursor?: Cursor;
  /** The ways that heroes will take. */
  routes: readonly (readonly Point[])[];
  /** Where something can be upgraded now. */
  upgradable?: readonly Point[];
}

/** All that is on screen, and the little that the view remembers to make it move. */
export class Scenery {
  readonly poses = new Poses();
  #ground = new Ground();
  #decoration = new Decoration();
  #flourishes: { flourish: Flourish; start: number }[] = [];
  #crystals = new Crystals();
  #lastLight = 0;
  #lastFrame: Frame | undefined;
  #shake = { strength: 0, at: 0 };

  /** Starts showing an event. */
  notice(event: GameEvent, stage: Stage, now: number): void {
    this.poses.notice(event, now);
    if (event.type === 'crystalHit') this.#crystals.hit(now);
    const strength = shakeOf(event, stage);
    if (strength > this.#shakeLeft(now)) this.#shake = { strength, at: now };
    if (!this.#admits(event, now)) return;
    const shown = event.type === 'damage' ? this.#gather(event, now) : event;
    if (!shown) return;
    const { facing } = event.type === 'death' ? this.poses.of({ ...event, id: event.unit }) : { facing: 1 };
    for (const flourish of flourishesOf(shown, stage, this.poses.lookOf(event, stage), facing))
      this.#flourishes.push({ flourish, start: now });
  }

  /** Forgets what was moving, for a new room or another World. */
  clear(): void {
    this.poses.clear();
    this.#flourishes = [];
    this.#lastFrame = undefined;
  }

  /** How far the camera is thrown aside. */
  shake(now: number): Point {
    const strength = this.#shakeLeft(now);
    return { x: Math.sin(now * 90) * strength, y: Math.cos(now * 70) * strength };
  }

  /** Draws a frame from the bottom up: terrain, decoration, traps, gold, items, monsters, the Keeper, what lies over them. */
  draw(frame: Frame, { selected, cursor, routes, upgradable = [] }: Marks): void {
    const { now } = frame;
    const changed = this.#ground.draw(frame);
    if (this.#lastFrame?.rules === frame.rules) this.#raiseDust(frame, changed);
    this.#lastFrame = frame;
    const decoration = this.#decoration;
    decoration.drawUnder(frame);
    const night = this.#drawNight(frame);
    decoration.drawLights(frame);
    drawTileGlows(frame);
    drawEntrances(frame, routes);
    drawTraps(frame, selected);
    drawGold(frame, this.poses);
    drawItems(frame);
    this.#crystals.drawUnder(frame);
    // Fog goes beneath the units, which may reach into it, unless it has something over them to hide.
    if (!decoration.hasCanopy) drawFog(frame);
    const drawMarks = drawUnits(frame, this.poses, selected);
    this.#crystals.drawOver(frame);
    drawProjectiles(frame, this.poses);
    decoration.drawOver(frame, night);
    if (decoration.hasCanopy) drawFog(frame);
    drawMarks();
    this.#crystals.drawBars(frame);
    for (const at of upgradable) drawUpgradeMark(frame, at);
    this.#flourishes = this.#flourishes.filter(({ flourish, start }) => now - start < flourish.seconds);
    for (const { flourish, start } of this.#flourishes)
      if (!(frame.calm && flourish.ornament)) flourish.draw(frame, (now - start) / flourish.seconds);
    if (cursor) drawCursor(frame, cursor);
  }

  /** Whether a flourish is worth its room. In a large layout, what is far away would use up what the screen is owed. */
  #hasRoomAt(at: Point | undefined): boolean {
    const isNear = !this.#lastFrame || !at || onScreen(this.#lastFrame, at, FLOURISH_REACH);
    return isNear && this.#flourishes.length < MAX_FLOURISHES;
  }

  /** A blow as a new number shows it, or nothing if it was added to the number that a like blow has just raised. */
  #gather(blow: Blow, now: number): Blow | undefined {
    const pose = this.poses.of({ ...blow, id: blow.unit });
    const last = (pose.numbers ??= {})[blow.element ?? ''];
    if (last && now - last.at < GATHER_SECONDS) return void (last.sum.amount += blow.amount);
    return (pose.numbers[blow.element ?? ''] = { sum: { ...blow }, at: now }).sum;
  }

  #admits(event: GameEvent, now: number): boolean {
    // A pack asked for this one, and it may last until the camera gets there.
    if (event.type === 'show') return this.#flourishes.length < 2 * MAX_FLOURISHES;
    if (event.type === 'immune') {
      // An aura may be shrugged off in every tick.
      const pose = this.poses.of({ ...event, id: event.unit });
      if (now - pose.immuneAt < FLOAT_SECONDS) return false;
      pose.immuneAt = now;
    }
    return this.#hasRoomAt('x' in event ? event : undefined);
  }

  #raiseDust(frame: Frame, tiles: readonly number[]): void {
    for (const at of tiles.map((tile) => centerOf(frame.terrain, tile)))
      if (this.#hasRoomAt(at) && sightAt(frame, at) === IN_SIGHT)
        this.#flourishes.push({ flourish: dustAt(at), start: frame.now });
  }

  /** Darkens the ground, and says by how much. */
  #drawNight({ brush, world, terrain, skin, now }: Frame): number {
    if (world.phase !== 'night') this.#lastLight = now;
    const opacity = NIGHT_OPACITY * Math.min(1, now - this.#lastLight);
    if (opacity > 0 && skin === 'sprites')
      brush.rectangle(
        INK,
        0,
        0,
        terrain.width * terrain.tileSize,
        terrain.height * terrain.tileSize,
        opacity,
      );
    return opacity;
  }

  #shakeLeft(now: number): number {
    return this.#shake.strength * Math.max(0, 1 - (now - this.#shake.at) / 0.25);
  }
}
