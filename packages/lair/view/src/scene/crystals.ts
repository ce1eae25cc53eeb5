import type { Point, Unit } from '@lair/sim';
import { drawGlow, drawThing, type Appearance } from './appearance.ts';
import { COLORS, type Frame } from './frame.ts';

const SIZE = 36;
/** The crystal looks cracked below this share of its health. */
const CRACKED = 0.5;
/** How high it floats with nobody beneath it, and the most that it rises. */
const [LOW, HIGH] = [6, 48];
const RISE_SECONDS = 0.25;

/** How high a crystal floats, to be clear of a Keeper who stands at it. */
export function heightOver(keeper: Pick<Unit, 'x' | 'y' | 'size'>, crystal: Point): number {
  const clear = crystal.y - keeper.y + keeper.size * 0.9 + SIZE * 0.4;
  return Math.abs(keeper.x - crystal.x) < keeper.size && clear < HIGH ? Math.max(LOW, clear) : LOW;
}

const shareOf = ({ campaign, world }: Frame) => world.run.crystalHp / (campaign.crystal?.hp ?? 1);
const floats = (frame: Frame) => shareOf(frame) > 0 && frame.skin === 'sprites';
const placesOf = ({ campaign, layout }: Frame) => (campaign.crystal ? layout.crystalPositions : []);

const lookOf = (frame: Frame): Appearance => ({
  sprite: frame.campaign.looks.sprites.crystal,
  glyph: '◆',
  color: shareOf(frame) > 0 ? COLORS.crystal : COLORS.stone,
});

/** The crystals: glowing diamonds that float over the crowd, crack and at last lie in shards. */
export class Crystals {
  #hurtAt = -9;
  #heights: number[] = [];
  #drawnAt = 0;

  /** Has them flash, unless they just did. */
  hit(now: number): void {
    if (now - this.#hurtAt > 0.3) this.#hurtAt = now;
  }

  /** Draws what lies under the units: light, shards or a glyph. */
  drawUnder(frame: Frame): void {
    for (const { x, y } of placesOf(frame)) {
      if (floats(frame)) {
        drawGlow(frame, lookOf(frame), { x, y }, 150, 0.22 + 0.25 * shareOf(frame));
        frame.brush.shape('ring', COLORS.crystal, { x, y: y + 9 }, 30, 0.6, 13);
      } else this.#drawBody(frame, { x, y });
    }
  }

  /** Draws those that float. */
  drawOver(frame: Frame): void {
    const { now, calm, world } = frame;
    const left = calm || now <= this.#drawnAt ? 0 : Math.exp((-3 * (now - this.#drawnAt)) / RISE_SECONDS);
    this.#drawnAt = now;
    this.#heights = (floats(frame) ? placesOf(frame) : []).map((at, index) => {
      const goal = heightOver(world.units[0], at);
      const height = goal + ((this.#heights[index] ?? goal) - goal) * left;
      this.#drawBody(frame, { x: at.x, y: at.y - height - (calm ? 0 : 1.5 * Math.sin(now * 2)) });
      return height;
    });
  }

  /** Draws the bar above each that stands. */
  drawBars(frame: Frame): void {
    if (shareOf(frame) <= 0) return;
    for (const [index, { x, y }] of placesOf(frame).entries())
      frame.brush.bar(COLORS.crystal, x, y - 24 - (this.#heights[index] ?? LOW), 32, 3, shareOf(frame));
  }

  #drawBody(frame: Frame, at: Point): void {
    const share = shareOf(frame);
    const state = share <= 0 ? 'broken' : share < CRACKED ? 'cracked' : 'idle';
    drawThing(frame, lookOf(frame), at, SIZE, {
      state,
      flash: !frame.calm && frame.now - this.#hurtAt < 0.08,
    });
  }
}
