import type { Point, Terrain } from '@lair/sim';
import { frameLayout, tileSizes, type Framing, type Viewport } from './framing.ts';

/** One step of zoom. Each size has its pictures painted anew, so the zoom is not smooth. */
export const ZOOM_STEP = 1.25;

/** What the player has made of the framing of a large room: its zoom, and a place to look at other than the Keeper. */
export class Camera {
  /** Unset, it follows the Keeper. */
  lookingAt: Point | undefined;
  /** The last frame's. */
  framing: Framing = { x: 0, y: 0, zoom: 1 };
  screen: Point = { x: 0, y: 0 };
  /** Whether the room is followed, rather than shown whole. Only then is there anything to zoom or to look for. */
  isFollowing = false;
  #steps = 0;
  #limits = { least: 0, most: 0 };

  /** The part of the layout that is on screen. */
  get bounds() {
    const { x, y, zoom } = this.framing;
    const [across, down] = [this.screen.x / zoom / 2, this.screen.y / zoom / 2];
    return { left: x - across, top: y - down, right: x + across, bottom: y + down };
  }

  /** Whether the player has zoomed it, or moved it. */
  get isAdjusted(): boolean {
    return this.#steps !== 0 || this.lookingAt !== undefined;
  }

  /** Whether it can go a step nearer, or with -1 further. */
  canZoom(direction: number): boolean {
    return (
      this.isFollowing && (direction > 0 ? this.#steps < this.#limits.most : this.#steps > this.#limits.least)
    );
  }

  zoom(direction: number): void {
    if (this.canZoom(direction)) this.#steps += Math.sign(direction);
  }

  /** Frames a room. The zoom lasts from one room to the next, as far as each allows. */
  frame(
    terrain: Pick<Terrain, 'width' | 'height' | 'tileSize'>,
    view: Viewport,
    keeper: Point,
    unexplored: boolean,
  ): Framing {
    const { isWhole, usual, least, most } = tileSizes(terrain, view, unexplored);
    const stepsTo = (size: number) => Math.log(size / usual) / Math.log(ZOOM_STEP);
    this.isFollowing = !isWhole;
    this.screen = { x: view.width, y: view.height };
    if (isWhole) this.lookingAt = undefined;
    else {
      this.#limits = { least: Math.floor(stepsTo(least)), most: Math.ceil(stepsTo(most)) };
      this.#steps = Math.max(this.#limits.least, Math.min(this.#limits.most, this.#steps));
    }
    return (this.framing = frameLayout(
      terrain,
      view,
      this.lookingAt ?? keeper,
      unexplored,
      ZOOM_STEP ** this.#steps,
    ));
  }
}
