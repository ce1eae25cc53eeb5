// The tiles that are cut from a sheet. Each is a tile, and a sprite for it that extends the sheet's.
import { bareName, type SpriteDefinition } from '@lairsmith/core';
import { layoutRolesOf, type LayoutRoles } from '@lairsmith/packs';
import type { Definition } from '../definitions/library.ts';
import { create, writeEntry } from '../definitions/life-cycle.ts';
import { fullId, packOf, shortId, wordsOf } from '../definitions/names.ts';
import { asFields, asString, type Fields } from '../definitions/plain.ts';
import { starter } from '../definitions/starters.ts';
import { starters } from '../session/points.ts';
import type { Session } from '../session/session.ts';
import type { OpenSheet } from './mode.ts';

/** The sorts of tile. */
export type TileSort = 'prop' | 'floor' | 'wall';

/** A sprite that is cut from a sheet, and the tile that shows it. */
export interface CutTile {
  sort: TileSort;
  definition: Definition;
  sprite: SpriteDefinition;
  tile: Definition | undefined;
}

const SORTS = { single: 'prop', vary: 'floor', join: 'wall' } as const;

/** The roles of the game's first kind of layout whose tiles have sprites. */
export const tiledRoles = ({ game, library }: Session): LayoutRoles | undefined =>
  game.kinds.map(layoutRolesOf).find((roles) => roles && library.kind(roles.tiles).schema.properties?.sprite);

/** The full id of the sprite whose picture a sprite takes by extending it. */
export function sheetIdOf({ origin, id }: Definition): string | undefined {
  const { extends: parent, image } = asFields(origin.written);
  const name = image === undefined ? asString(parent) : undefined;
  return name && fullId(name, packOf(id));
}

/** The tiles that are cut from a sheet. A sheet that is itself a tile's sprite is among them. */
export function cutTilesOf(
  { session, definition: sheet }: Pick<OpenSheet, 'session' | 'definition'>,
  tilesKind: string,
): CutTile[] {
  const tiles = session.library.usable(tilesKind);
  return session.library.usable('sprites').flatMap((definition) => {
    const sprite = definition.value as SpriteDefinition;
    const tile = tiles.find(({ value }) => value.sprite === definition.id);
    const isCut = sheetIdOf(definition) === sheet.id || (definition === sheet && sprite.tiling !== 'single');
    return isCut && (tile ?? sprite.tiling !== 'single')
      ? { sort: SORTS[sprite.tiling], definition, sprite, tile }
      : [];
  });
}

/** Adds a tile, and its sprite with some fields as they are written. Gives the sprite's full id. */
export function cutTile(
  { session, definition: sheet, sprite }: OpenSheet,
  tilesKind: string,
  sort: TileSort,
  fields: Fields,
): string | undefined {
  const { library } = session;
  const key = library.idFor('sprites', `${bareName(sheet.id)} ${sort}`);
  const [id, title] = [`${library.packId}:${key}`, wordsOf(key)];
  // The sheet's animations are none of a tile's.
  const animations =
    (fields.animations ?? Object.keys(sprite.animations)[0])
      ? { $replace: fields.animations ?? {} }
      : undefined;
  const isDone = session.act(`New ${sort} ${title}`, (transaction) => {
    const named = sheet.value.name === undefined ? {} : { name: title };
    writeEntry(transaction, library, 'sprites', key, {
      extends: shortId(sheet.id, library.packId),
      ...named,
      ...fields,
      ...(animations !== undefined && { animations }),
    });
    create(transaction, library, tilesKind, library.idFor(tilesKind, key), {
      ...starter(tilesKind, title, library, session.all(starters)),
      sprite: id,
      ...(library.kind(tilesKind).schema.properties?.solid && { solid: sort !== 'floor' }),
    });
  });
  return isDone ? id : undefined;
}
