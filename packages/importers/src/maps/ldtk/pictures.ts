import type { PixelSize } from '@lairsmith/core';
import { isFields, type Point } from '@lairsmith/packs';
import { pathFrom } from '../../beside.ts';
import type { ArtLayer, Piece, Sheet } from '../art.ts';
import type { Fields } from '../layout-kind.ts';
import { countAt, listAt, numberAt, objectAt, opacityAt, textOf, type MapObject } from '../map.ts';

/** What a project declares for all its levels, each by its `uid`. A level file alone has none of it. */
export interface Definitions {
  layers: ReadonlyMap<unknown, Fields>;
  entities: ReadonlyMap<unknown, Fields>;
  sheets: ReadonlyMap<unknown, Sheet | undefined>;
}

/** LDtk gives a tile by its pixels, so its frames are numbered as if a sheet had this many columns. */
const COLUMNS = 2 ** 16;

/** A value of a project that must be two numbers, or absent. */
export function pairAt(value: unknown, place: string): Point {
  const [x, y] = listAt(value, place);
  return { x: numberAt(x, place, 0), y: numberAt(y, place, 0) };
}

/** The picture of a tileset. LDtk's own icons have none. */
export function sheetOf({ identifier, relPath, tileGridSize, padding, spacing }: Fields): Sheet | undefined {
  if (!textOf(relPath)) return undefined;
  const place = `the tileset "${textOf(identifier)}"`;
  const side = countAt(tileGridSize, `the grid size of ${place}`);
  const grid = {
    width: side,
    height: side,
    margin: numberAt(padding, `the padding of ${place}`, 0),
    spacing: numberAt(spacing, `the spacing of ${place}`, 0),
    columns: COLUMNS,
  };
  return { path: pathFrom('', textOf(relPath)), grid };
}

/** The frame of a sheet that starts at a pixel. It has a fraction if none does. */
function frameAt({ grid }: Sheet, { x, y }: Point): number {
  const along = (pixel: number) => (grid ? (pixel - grid.margin) / (grid.width + grid.spacing) : 0);
  return Number.isInteger(along(y)) ? along(y) * COLUMNS + along(x) : NaN;
}

/** The tiles that were painted on a layer, or that its rules made, lowest first. */
export function tilePieces(
  tiles: readonly Fields[],
  sheet: Sheet,
  pivot: Point,
  cell: number,
  place: string,
): Piece[] {
  const side = sheet.grid?.width ?? cell;
  return tiles.map(({ px, src, f, a }) => {
    const [at, flips] = [pairAt(px, place), numberAt(f, place, 0)];
    return {
      sheet,
      frame: frameAt(sheet, pairAt(src, place)),
      x: at.x + pivot.x * (cell - side) + side / 2,
      y: at.y + pivot.y * (cell - side) + side / 2,
      width: side,
      height: side,
      flipX: (flips & 1) !== 0,
      flipY: (flips & 2) !== 0,
      opacity: opacityAt(a, place),
    };
  });
}

/** The picture that an entity is shown with, from its layer's offset. */
export function entityPiece(
  entity: Fields,
  object: MapObject,
  look: ArtLayer,
  definitions: Definitions,
): Piece[] {
  const tile = isFields(entity.__tile) ? entity.__tile : {};
  const sheet = definitions.sheets.get(tile.tilesetUid);
  if (!sheet) return [];
  const place = `the tile of "${textOf(entity.__identifier)}"`;
  const [width, height] = [countAt(tile.w, place), countAt(tile.h, place)];
  const region = { x: numberAt(tile.x, place), y: numberAt(tile.y, place), width, height };
  const frame = frameAt(sheet, region);
  const isFrame = Number.isInteger(frame) && width === sheet.grid?.width && height === width;
  const mode = textOf(definitions.entities.get(entity.defUid)?.tileRenderMode) || 'FitInside';
  if (/^(Cover|Repeat|NineSlice|FullSizeCropped)$/.test(mode)) look.leftOut.add(`the tile mode "${mode}"`);
  const scale = mode.startsWith('FullSize') ? 1 : Math.min(object.size.x / width, object.size.y / height);
  const size: PixelSize = /^(FitInside|FullSize)/.test(mode)
    ? { width: width * scale, height: height * scale }
    : { width: object.size.x, height: object.size.y };
  const [at, pivot] = [pairAt(entity.px, place), pairAt(entity.__pivot, place)];
  return [
    {
      ...(isFrame ? { sheet, frame } : { sheet: { path: sheet.path, region }, frame: 0 }),
      x: at.x + (0.5 - pivot.x) * size.width,
      y: at.y + (0.5 - pivot.y) * size.height,
      ...size,
      object,
    },
  ];
}

/** A level's background image, as the part of it that is shown. */
export function backgroundPiece({ bgRelPath, __bgPos }: Fields, place: string): Piece | undefined {
  if (!textOf(bgRelPath) || !__bgPos) return undefined;
  const { topLeftPx, scale, cropRect } = objectAt(__bgPos, place);
  const [x = 0, y = 0, width = 1, height = 1] = listAt(cropRect, place).map((side) =>
    Math.round(numberAt(side, place)),
  );
  const [corner, factor] = [pairAt(topLeftPx, place), pairAt(scale, place)];
  const size = { width: width * factor.x, height: height * factor.y };
  return {
    sheet: { path: pathFrom('', textOf(bgRelPath)), region: { x, y, width, height } },
    frame: 0,
    x: corner.x + size.width / 2,
    y: corner.y + size.height / 2,
    ...size,
  };
}
