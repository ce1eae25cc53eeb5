import { blankValue, layoutRolesOf, withAllowedNumbers, type Kind, type LayoutRoles } from '@lairsmith/packs';
import type { Library } from '../definitions/library.ts';
import { asFields, type Fields } from '../definitions/plain.ts';
import { layoutOf, type Layout } from './layout.ts';
import { plainTile } from './legend.ts';

/** In tiles. */
export type Size = Pick<Layout, 'width' | 'height'>;

/** The fewest tiles across or down that leave floor inside a wall. */
export const LEAST_SIDE = 3;
const FIRST_SIZE = { width: 20, height: 15 };
/** Layouts beyond this many have no say in the usual size, so that a huge pack costs nothing here. */
const MOST_ASKED = 50;

/** The size that a kind's roles give a new layout, or else the one that most of its layouts have. */
export function usualSize(roles: LayoutRoles, library: Library): Size {
  if (roles.grid.size) return roles.grid.size;
  const sizes = library
    .ids(roles.kind)
    .slice(0, MOST_ASKED)
    .map((id) => layoutOf(roles, library.get(roles.kind, id)?.value))
    .filter(({ width, height }) => Math.min(width, height) >= LEAST_SIDE);
  const countOf = (size: Size) =>
    sizes.filter(({ width, height }) => width === size.width && height === size.height).length;
  const [{ width, height } = FIRST_SIZE] = sizes.toSorted((a, b) => countOf(b) - countOf(a));
  return { width, height };
}

/** An empty room with a wall around it. What it must have stands in the middle. */
export function emptyRoom(roles: LayoutRoles, { width, height }: Size, library: Library): Fields {
  const { kind, grid, defaultTileSize: size, markers } = roles;
  const inner = `#${'.'.repeat(width - 2)}#`;
  const tile = (solid: boolean) => plainTile({ roles, legend: {} }, solid, library);
  const needed = markers
    .filter(({ isRequired }) => isRequired)
    .map(({ key, item, sort }, index) => {
      const [x, y] = [Math.max(1, Math.floor(width / 2) - index) * size, Math.floor(height / 2) * size];
      const place =
        sort === 'area' ? { x, y, width: size, height: size } : { x: x + size / 2, y: y + size / 2 };
      return [key, { ...asFields(blankValue(item, library)), ...withAllowedNumbers(item, place) }] as const;
    });
  return {
    ...(typeof grid.tileSize === 'string' &&
      library.kind(kind).schema.properties?.[grid.tileSize]?.default === undefined && {
        [grid.tileSize]: size,
      }),
    [grid.legend]: { '#': tile(true), '.': tile(false) },
    [grid.rows]: Array.from({ length: height }, (_, y) =>
      y === 0 || y === height - 1 ? '#'.repeat(width) : inner,
    ),
    ...Object.fromEntries(needed),
  };
}

/** For a kind with a tile grid, an empty room of the usual size. */
export function blankLayout(kind: Kind, library: Library): Fields | undefined {
  const roles = layoutRolesOf(kind);
  return roles && emptyRoom(roles, usualSize(roles, library), library);
}
