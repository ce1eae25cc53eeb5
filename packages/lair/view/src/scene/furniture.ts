import {
  BREAKABLE,
  centerOf,
  findDefinition,
  IN_SIGHT,
  trapStatus,
  type Point,
  type Terrain,
} from '@lair/sim';
import { drawGlow, drawThing, type Appearance } from './appearance.ts';
import { COLORS, onScreen, sightAt, type Frame } from './frame.ts';

const lamps = new WeakMap<Terrain, { content: object; tiles: number[] }>();

/** Draws the light of each tile whose sprite casts one. */
export function drawTileGlows(frame: Frame): void {
  const { terrain, content } = frame;
  const lookOf = (tile: number) => content.tiles[terrain.tiles[tile] ?? ''] ?? {};
  const glows = ({ sprite = '' }: Appearance) => content.sprites[sprite]?.glow !== undefined;
  if (lamps.get(terrain)?.content !== content)
    lamps.set(terrain, { content, tiles: [...terrain.tiles.keys()].filter((tile) => glows(lookOf(tile))) });
  for (const tile of lamps.get(terrain)?.tiles ?? []) {
    const at = centerOf(terrain, tile);
    if (onScreen(frame, at, 2 * terrain.tileSize) && sightAt(frame, at) === IN_SIGHT)
      drawGlow(frame, lookOf(tile), at, terrain.tileSize * 3);
  }
}

/** Draws the entrances and, by day, the way that heroes will take from each. */
export function drawEntrances(frame: Frame, routes: readonly (readonly Point[])[]): void {
  const { brush, layout, campaign, terrain } = frame;
  const chevron = brush.stamps.shape('chevron', COLORS.danger);
  for (const route of routes)
    for (const [step, point] of route.entries()) {
      const next = route[step + 1];
      if (!next || step === 0 || !onScreen(frame, point)) continue;
      const pulse = frame.calm ? 0.5 : Math.max(0, Math.sin(step * 0.7 - frame.now * 4));
      brush.turned(chevron, point, 8, 8, Math.atan2(next.y - point.y, next.x - point.x), 0.45 + 0.45 * pulse);
    }
  const look = { sprite: campaign.looks.sprites.entrance, glyph: '∩', color: COLORS.danger };
  for (const entrance of layout.entrances) {
    drawGlow(frame, look, entrance, terrain.tileSize * 3.5);
    drawThing(frame, look, entrance, terrain.tileSize * 1.1);
  }
}

/** Draws the traps, their reach (by day, or the heroes' at any time), and the health of tiles that are being broken. */
export function drawTraps(frame: Frame, selected: number | undefined): void {
  const { world, content, terrain, brush } = frame;
  for (const [key, dealt] of Object.entries(world.room.tileDamage)) {
    const hp = content.tiles[terrain.tiles[Number(key)] ?? '']?.hp;
    if (hp === undefined || terrain.flags[Number(key)] !== BREAKABLE) continue;
    const { x, y } = centerOf(terrain, Number(key));
    brush.bar(COLORS.gold, x, y - terrain.tileSize / 2, terrain.tileSize * 0.7, 1.8, 1 - dealt / hp);
  }
  for (const trap of world.traps) {
    const definition = findDefinition(world, frame.rules, 'traps', trap.definition);
    const { radius } = trapStatus(world, frame.rules, trap);
    if (!onScreen(frame, trap, radius + terrain.tileSize)) continue;
    if (trap.side === 'heroes') brush.shape('area', COLORS.danger, trap, 2 * radius);
    else if (radius > terrain.tileSize && (world.phase === 'day' || trap.id === selected))
      brush.shape('area', definition?.color ?? COLORS.stone, trap, 2 * radius, 0.3);
    if (trap.id === selected) brush.shape('ring', COLORS.white, trap, terrain.tileSize * 1.4);
    drawGlow(frame, definition ?? {}, trap, terrain.tileSize * 3);
    drawThing(frame, definition ?? {}, trap, terrain.tileSize);
  }
}

/** Draws the items, and the price of each that is for sale. */
export function drawItems(frame: Frame): void {
  for (const item of frame.world.items) {
    if (!onScreen(frame, item)) continue;
    const look = findDefinition(frame.world, frame.rules, 'items', item.definition) ?? {};
    drawGlow(frame, look, item, frame.terrain.tileSize * 2);
    drawThing(frame, look, item, frame.terrain.tileSize * 0.8);
    if (item.price !== undefined)
      frame.brush.digits(
        String(item.price),
        COLORS.gold,
        { x: item.x, y: item.y + 0.34 * frame.terrain.tileSize },
        9,
      );
  }
}

/** Draws the arrow beside something that can be upgraded. */
export function drawUpgradeMark({ brush, terrain, calm, now }: Frame, { x, y }: Point): void {
  const at = {
    x: x + terrain.tileSize * 0.45,
    y: y - terrain.tileSize * 0.4 - (calm ? 0 : Math.sin(now * 3)),
  };
  brush.shape('disc', COLORS.shadow, at, 10);
  brush.shape('disc', COLORS.good, at, 8.5);
  brush.turned(brush.stamps.shape('chevron', COLORS.shadow), at, 6, 6, -Math.PI / 2);
}
