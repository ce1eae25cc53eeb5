import { joinMask, NEIGHBORS, tileFrameOf } from '@lairsmith/core';
import { BREAKABLE, IN_SIGHT, UNSEEN, type Terrain } from '@lair/sim';
import type { Cell } from '../pictures/atlas.ts';
import { blankCanvas, Floors, isProp, paintShadows, type Sheet } from '@lairsmith/runtime';
import { INK } from '../pictures/stamps.ts';
import { glyphOf } from './appearance.ts';
import { COLORS, type Frame } from './frame.ts';

/** Tiles along a chunk's side. */
const CHUNK = 8;
const MAX_CHUNKS = 160;
/** How much of the dark lies on remembered ground. */
const DIM = 0.6;
const FAINT = 0.2;
/** How much of its color lies on a tile that has no sprite. */
const TINT = 0.55;

const frameOfTile = ({ terrain, content }: Frame, { id, sprite }: Sheet, tile: number) =>
  tileFrameOf(
    sprite,
    terrain,
    tile,
    (neighbor) => content.tiles[terrain.tiles[neighbor] ?? '']?.sprite === id,
  );

function readySheet({ book }: Frame, id: string | undefined): Sheet | undefined {
  const sheet = book.sheet(id);
  return sheet === 'loading' ? undefined : sheet;
}

function floorsOf(frame: Frame): Floors {
  const { terrain, content, skin } = frame;
  return new Floors(terrain, (tile) => {
    const { solid, sprite } = content.tiles[terrain.tiles[tile] ?? ''] ?? {};
    return solid || skin === 'glyphs' ? undefined : readySheet(frame, sprite);
  });
}

function paintTile(
  frame: Frame,
  floors: Floors,
  context: CanvasRenderingContext2D,
  tile: number,
  side: number,
): void {
  const { terrain, book, brush, content } = frame;
  const definition = content.tiles[terrain.tiles[tile] ?? ''];
  const broken = definition?.solid && definition.hp !== undefined && terrain.flags[tile] !== BREAKABLE;
  const put = ({ page, x, y, width, height }: Cell) =>
    context.drawImage(page, x, y, width, height, 0, 0, side, side);
  const sheet = frame.skin === 'glyphs' ? undefined : book.sheet(definition?.sprite);
  if (sheet === 'loading') return;
  if (!sheet) {
    const glyph = broken ? '.' : glyphOf({ glyph: definition?.solid ? '#' : '.', ...definition });
    context.fillStyle = frame.skin === 'glyphs' ? INK : definition?.solid && !broken ? '#57506b' : '#2d263c';
    context.fillRect(0, 0, side, side);
    if (frame.skin !== 'glyphs' && definition?.color && !broken) {
      context.globalAlpha = TINT;
      context.fillStyle = definition.color;
      context.fillRect(0, 0, side, side);
    }
    // Among tokens, the ground's letters stand back.
    context.globalAlpha = frame.skin === 'glyphs' ? 1 : glyph === '.' || glyph === '#' ? FAINT : 0.8;
    put(brush.stamps.letter(glyph, definition?.color ?? COLORS.stone, terrain.tileSize));
    context.globalAlpha = 1;
    return;
  }
  const beneath = floors.beneath(tile, sheet, (id) => readySheet(frame, id));
  for (const layer of broken ? [beneath ?? floors.around(tile)] : [beneath, sheet])
    if (layer) put(brush.stamps.frame(layer, frameOfTile(frame, layer, tile), terrain.tileSize));
  const casts = (other: number) => {
    const { solid, low, sprite = '' } = content.tiles[terrain.tiles[other] ?? ''] ?? {};
    if (!solid || low || content.sprites[sprite]?.under !== undefined) return false;
    const picture = readySheet(frame, sprite);
    return !picture || !isProp(picture);
  };
  if (!casts(tile)) paintShadows(context, joinMask(terrain, tile, casts), 0, 0, side);
}

/** The tiles on screen, as first and last column and row, each end exclusive. */
function tilesOnScreen({ bounds, terrain: { width, height, tileSize } }: Frame) {
  const [left, top] = [bounds.left, bounds.top].map((edge) => Math.max(0, Math.floor(edge / tileSize))) as [
    number,
    number,
  ];
  const right = Math.min(width, Math.ceil(bounds.right / tileSize));
  return { left, top, right, bottom: Math.min(height, Math.ceil(bounds.bottom / tileSize)) };
}

/** The tiles, painted once in chunks as they come into view. */
export class Ground {
  #chunks = new Map<number, HTMLCanvasElement>();
  #paintedFrom: unknown[] = [];
  #terrain: Terrain | undefined;
  #floors: Floors | undefined;
  #tiles: { definitions: unknown; text: string } | undefined;

  /** Draws the chunks on screen, and gives the tiles that have changed since the last time. */
  draw(frame: Frame): number[] {
    const { terrain, brush } = frame;
    const size = [terrain.width, terrain.height, terrain.tileSize];
    const inputs = [...size, this.#tilesOf(frame), frame.skin, frame.book.arrivals, brush.stamps.density];
    const isStale = inputs.some((input, index) => input !== this.#paintedFrom[index]);
    const changed = isStale || !this.#terrain ? [] : changedTiles(this.#terrain, terrain);
    const floors = this.#floors && !isStale && changed.length === 0 ? this.#floors : floorsOf(frame);
    const isRefloored = floors.commonest !== this.#floors?.commonest;
    if (isStale || isRefloored || this.#chunks.size > MAX_CHUNKS) this.#chunks.clear();
    // A tile's neighbors join up with it, and lie in its shadow.
    for (const tile of changed)
      for (const { x, y } of [{ x: 0, y: 0 }, ...NEIGHBORS])
        this.#chunks.delete(chunkOf(terrain, tile + x + y * terrain.width));
    [this.#paintedFrom, this.#terrain, this.#floors] = [inputs, terrain, floors];
    const { left, top, right, bottom } = tilesOnScreen(frame);
    const { tileSize } = terrain;
    for (let row = top - (top % CHUNK); row < bottom; row += CHUNK)
      for (let column = left - (left % CHUNK); column < right; column += CHUNK) {
        const key = row * terrain.width + column;
        const [across, down] = [
          Math.min(CHUNK, terrain.width - column),
          Math.min(CHUNK, terrain.height - row),
        ];
        const page = this.#chunks.get(key) ?? paintChunk(frame, floors, key, across, down);
        this.#chunks.set(key, page);
        const cell = { page, x: 0, y: 0, width: page.width, height: page.height };
        brush.cell(
          cell,
          (column + across / 2) * tileSize,
          (row + down / 2) * tileSize,
          across * tileSize,
          down * tileSize,
        );
      }
    return changed;
  }

  /** The tiles' definitions as text, since each reload brings new ones, and most bring equal ones. */
  #tilesOf({ content: { tiles: definitions } }: Frame): string {
    if (this.#tiles?.definitions !== definitions)
      this.#tiles = { definitions, text: JSON.stringify(definitions) };
    return this.#tiles.text;
  }
}

/** The first tile of the chunk that has a tile. */
const chunkOf = ({ width }: Terrain, tile: number) =>
  tile - ((tile % width) % CHUNK) - (Math.floor(tile / width) % CHUNK) * width;

const changedTiles = (old: Terrain, next: Terrain): number[] =>
  old === next
    ? []
    : [...next.tiles.keys()].filter(
        (tile) => old.tiles[tile] !== next.tiles[tile] || old.flags[tile] !== next.flags[tile],
      );

function paintChunk(
  frame: Frame,
  floors: Floors,
  first: number,
  across: number,
  down: number,
): HTMLCanvasElement {
  const side = Math.max(1, Math.round(frame.terrain.tileSize * frame.brush.stamps.density));
  const context = blankCanvas(across * side, down * side);
  for (let y = 0; y < down; y++)
    for (let x = 0; x < across; x++) {
      context.setTransform(1, 0, 0, 1, x * side, y * side);
      paintTile(frame, floors, context, first + y * frame.terrain.width + x, side);
    }
  return context.canvas;
}

/** Blacks out what was never seen, and dims what is only remembered. */
export function drawFog(frame: Frame): void {
  if (!frame.campaign.sight) return;
  const { width, tileSize } = frame.terrain;
  const { left, top, right, bottom } = tilesOnScreen(frame);
  for (let row = top; row < bottom; row++) {
    const sight = (column: number) => frame.world.room.seen[row * width + column] ?? UNSEEN;
    for (let start = left, end = left; start < right; start = end) {
      while (end < right && sight(end) === sight(start)) end++;
      if (sight(start) === IN_SIGHT) continue;
      const opacity = sight(start) === UNSEEN ? 1 : DIM;
      frame.brush.rectangle(
        INK,
        start * tileSize,
        row * tileSize,
        (end - start) * tileSize,
        tileSize,
        opacity,
      );
    }
  }
}
