import { bareName } from '@lairsmith/core';
import { isPlainTile } from '@lairsmith/packs';
import type { Library } from '../definitions/library.ts';
import { asString } from '../definitions/plain.ts';
import type { Layout } from './layout.ts';

const SPARE_GLYPHS = '#.+=~o%&*^:;!?abcdefghijklmnpqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789';

/** The first tile that is plain wall or plain floor: of a layout's legend, of its roles, or else of the game. */
export function plainTile(
  { roles, legend }: Pick<Layout, 'roles' | 'legend'>,
  solid: boolean,
  library: Library,
): string {
  // Other packs' tiles first: the base game's are the plainest.
  const all = library.usable(roles.tiles).toSorted((a, b) => Number(b.isForeign) - Number(a.isForeign));
  const liked = [...Object.values(legend), solid ? roles.grid.wall : roles.grid.floor];
  const suiting = [...liked.flatMap((id) => all.find((tile) => tile.id === id) ?? []), ...all].filter(
    ({ inGame }) => (inGame.solid === true) === solid,
  );
  return (
    (suiting.find(({ kind, inGame }) => isPlainTile(kind.schema, inGame)) ?? suiting[0] ?? all[0])?.id ?? ''
  );
}

/** Finds a tile's character in a legend, or adds one that suits it. */
export function glyphFor(
  { roles }: Layout,
  legend: Layout['legend'],
  tile: string,
  library: Library,
): string {
  const known = Object.keys(legend).find((glyph) => legend[glyph] === tile);
  if (known !== undefined) return known;
  const wished = [
    asString(library.get(roles.tiles, tile)?.inGame.glyph) ?? '',
    bareName(tile).charAt(0),
    ...SPARE_GLYPHS.split(''),
  ];
  const free = wished.find((glyph) => /^[!#-[\]-~]$/.test(glyph) && !Object.hasOwn(legend, glyph));
  const glyph = free ?? String.fromCodePoint(0x100 + Object.keys(legend).length);
  legend[glyph] = tile;
  return glyph;
}
