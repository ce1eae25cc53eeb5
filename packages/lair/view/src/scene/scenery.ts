import type { GameEvent, Point } from '@lair/sim';
import { INK } from '../pictures/stamps.ts';
import { drawCursor, type Cursor } from './cursor.ts';
import { flourishesOf, shakeOf, type Flourish } from './flourishes.ts';
import { onScreen, type Frame, type Stage } from './frame.ts';
import {
  drawCrystalBars,
  drawCrystals,
  drawEntrances,
  drawGold,
  drawItems,
  drawTileGlows,
  drawTraps,
} from './furniture.ts';
import { drawFog, Ground } from './ground.ts';
import { Poses } from './poses.ts';
import { drawUnits } from './units.ts';

const MAX_FLOURISHES = 200;
const FLOURISH_REACH = 120;
/** How far the ground darkens at night. What stands on it stays bright. */
const NIGHT_OPACITY = 0.33;

/** What the interface asks to have drawn over the World. */
export interface Marks {
  selected?: number;
  cursor?: Cursor;
  /** The ways that heroes will take. */
  routes: readonly (readonly Point[])[];
}

/** All that is on screen, and the little that the view remembers to make it move. */
export class Scenery {
  readonly poses = new Poses();
  #ground = new Ground();
  #flourishes: { flourish: Flourish; start: number }[] = [];
  #crystalHurtAt = -9;
  #lastLight = 0;
  #lastFrame: Frame | undefined;
  #shake = { strength: 0, at: 0 };

  /** Starts showing an event. */
  notice(event: GameEvent, stage: Stage, now: number): void {
    this.poses.notice(event, now);
    if (event.type === 'crystalHit' && now - this.#crystalHurtAt > 0.3) this.#crystalHurtAt = now;
    const strength = shakeOf(event, stage);
    if (strength > this.#shakeLeft(now)) this.#shake = { strength, at: now };
    // In a large layout, what happens far away would use up the flourishes that the screen is owed.
    if (this.#lastFrame && 'x' in event && !onScreen(this.#lastFrame, event, FLOURISH_REACH)) return;
    if (this.#flourishes.length < MAX_FLOURISHES)
      for (const flourish of flourishesOf(event, stage)) this.#flourishes.push({ flourish, start: now });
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

  /** Draws a frame from the bottom up: terrain, traps, gold, items, monsters, the Keeper. */
  draw(frame: Frame, { selected, cursor, routes }: Marks): void {
    const { now } = frame;
    this.#lastFrame = frame;
    this.#ground.draw(frame);
    this.#drawNight(frame);
    drawTileGlows(frame);
    drawEntrances(frame, routes);
    drawTraps(frame, selected);
    drawGold(frame, this.poses);
    drawItems(frame);
    drawCrystals(frame, this.#crystalHurtAt);
    drawFog(frame);
    drawUnits(frame, this.poses, selected);
    drawCrystalBars(frame);
    this.#flourishes = this.#flourishes.filter(({ flourish, start }) => now - start < flourish.seconds);
    for (const { flourish, start } of this.#flourishes)
      if (!(frame.calm && flourish.ornament)) flourish.draw(frame, (now - start) / flourish.seconds);
    if (cursor) drawCursor(frame, cursor);
  }

  #drawNight({ brush, world, terrain, skin, now }: Frame): void {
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
  }

  #shakeLeft(now: number): number {
    return this.#shake.strength * Math.max(0, 1 - (now - this.#shake.at) / 0.25);
  }
}
