import { tileFrameOf } from '@lairsmith/core';
import { TileMap, type Sprite } from 'excalibur';
import { Floors } from './floors.ts';
import type { Graphics } from './graphics.ts';

/** Tiles as a pack holds them: rows of characters, and the tile that each stands for. */
export interface Grid {
  rows: readonly string[];
  legend: Readonly<Record<string, string>>;
  tileSize: number;
}

/** What a tile map needs of tiles, by full id. */
export type Tiles = Readonly<Record<string, { sprite?: string; solid?: boolean } | undefined>>;

/** Makes the tile map of a grid. Its solid tiles are fixed colliders. */
export function buildTileMap({ rows, legend, tileSize }: Grid, tiles: Tiles, graphics: Graphics): TileMap {
  const glyphs = rows.map((row) => Array.from(row));
  const size = {
    width: Math.max(1, ...glyphs.map(({ length }) => length)),
    height: Math.max(1, rows.length),
  };
  const map = new TileMap({
    tileWidth: tileSize,
    tileHeight: tileSize,
    columns: size.width,
    rows: size.height,
    renderFromTopOfGraphic: true,
  });
  const tileAt = (index: number) =>
    tiles[legend[glyphs[Math.floor(index / size.width)]?.[index % size.width] ?? ''] ?? ''];
  const fitted = new Map<Sprite, Sprite>();
  const fit = (sprite: Sprite) =>
    fitted
      .set(sprite, fitted.get(sprite) ?? Object.assign(sprite.clone(), { width: tileSize, height: tileSize }))
      .get(sprite)!;

  const sheetAt = (index: number) => graphics.sheetOf(tileAt(index)?.sprite);
  const floors = new Floors(size, (index) => (tileAt(index)?.solid ? undefined : sheetAt(index)));

  for (const [index, tile] of map.tiles.entries()) {
    const own = sheetAt(index);
    tile.isSolid = tileAt(index)?.solid ?? false;
    for (const sheet of [own && floors.beneath(index, own, (id) => graphics.sheetOf(id)), own]) {
      if (!sheet) continue;
      const frame = tileFrameOf(sheet.sprite, size, index, (other) => tileAt(other)?.sprite === sheet.id);
      tile.addGraphic(fit(graphics.sprite(sheet.id, frame)));
    }
  }
  return map;
}
