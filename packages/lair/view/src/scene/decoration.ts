import { BREAKABLE, IN_SIGHT, type Terrain } from '@lair/sim';
import { decorationOf } from '@lairsmith/packs';
import { DecorationChunks, type Box } from '@lairsmith/runtime';
import { INK } from '../pictures/stamps.ts';
import { onScreen, sightAt, type Frame } from './frame.ts';

/** Night falls on the layers over the units in steps of this opacity, since each step paints them again. */
const SHADE_STEP = 0.055;

/** The squares that are no longer what the layout says: changed by an effect, or broken. */
function changedSquares({ world: { room }, terrain, layout, content }: Frame): Box[] {
  const { width, tileSize } = terrain;
  const painted = (tile: number) =>
    layout.legend[Array.from(layout.rows[Math.floor(tile / width)] ?? '')[tile % width] ?? ''];
  const isBroken = (tile: number) => {
    const { solid, hp } = content.tiles[terrain.tiles[tile] ?? ''] ?? {};
    return solid && hp !== undefined && terrain.flags[tile] !== BREAKABLE;
  };
  return Object.keys({ ...room.tiles, ...room.tileDamage })
    .map(Number)
    .filter((tile) => terrain.tiles[tile] !== painted(tile) || isBroken(tile))
    .map((tile) => {
      const [left, top] = [(tile % width) * tileSize, Math.floor(tile / width) * tileSize];
      return { left, top, right: left + tileSize, bottom: top + tileSize };
    });
}

/** The layout's decoration. What lies under the units is left off a square that has changed, so that the change shows. */
export class Decoration {
  #holes: Box[] = [];
  #terrain: Terrain | undefined;
  #shade = 0;
  readonly #under = new DecorationChunks(['under'], (context, _, density) => {
    for (const { left, top, right, bottom } of this.#holes)
      context.clearRect(left * density, top * density, (right - left) * density, (bottom - top) * density);
  });
  readonly #over = new DecorationChunks(['over'], (context, { left, top, right, bottom }) => {
    Object.assign(context, {
      globalCompositeOperation: 'source-atop',
      globalAlpha: this.#shade,
      fillStyle: INK,
    });
    context.fillRect(left, top, right - left, bottom - top);
  });

  /** Whether anything lies over the units. */
  get hasCanopy(): boolean {
    return this.#over.painter.has('over');
  }

  /** Draws the layers under the units. It comes first in each frame. */
  drawUnder(frame: Frame): void {
    const { terrain, book, layout, skin } = frame;
    const { width, height, tileSize } = terrain;
    const sheetOf = (id: string | undefined) => {
      const sheet = book.sheet(id);
      return sheet === 'loading' ? undefined : sheet;
    };
    const layers = decorationOf(skin === 'glyphs' ? undefined : layout);
    for (const chunks of [this.#under, this.#over])
      chunks.use({ width, height, tileSize, rows: layout.rows, layers, sheetOf, edition: book.arrivals });
    if (terrain !== this.#terrain) {
      const holes = changedSquares(frame);
      this.#under.invalidate([...this.#holes, ...holes]);
      [this.#holes, this.#terrain] = [holes, terrain];
    }
    draw(frame, this.#under);
  }

  /** Draws the stamps' lights, which flicker. */
  drawLights(frame: Frame): void {
    const { brush, calm, now } = frame;
    for (const light of this.#under.painter.lights) {
      if (!onScreen(frame, light, light.radius) || sightAt(frame, light) !== IN_SIGHT) continue;
      const flicker = calm ? 1 : 1 + 0.1 * Math.sin(now * 5 + light.x + light.y);
      brush.shape('glow', light.color, light, 2 * light.radius, light.strength * flicker);
    }
  }

  /** Draws the layers over the units, darkened as the ground is by night. */
  drawOver(frame: Frame, night: number): void {
    const shade = Math.round(night / SHADE_STEP) * SHADE_STEP;
    if (shade !== this.#shade) this.#over.invalidate([this.#over.painter.extent]);
    this.#shade = shade;
    draw(frame, this.#over);
  }
}

function draw({ brush, bounds, calm, now }: Frame, chunks: DecorationChunks): void {
  chunks.draw(
    { bounds, density: brush.stamps.density, seconds: calm ? 0 : now },
    (page, left, top, width, height) =>
      brush.cell(
        { page, x: 0, y: 0, width: page.width, height: page.height },
        left + width / 2,
        top + height / 2,
        width,
        height,
      ),
  );
}
