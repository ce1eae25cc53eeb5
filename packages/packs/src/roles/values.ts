// What the editor and the importers must agree on when they write a layout.
import type { FieldSchema } from '../fields.ts';

/** The most tiles that a layout may have across, and down. */
export const MAX_LAYOUT_SIDE = 256;

/** Some fields of an object, each number among them brought to the nearest that its declaration allows. */
export function withAllowedNumbers<Values extends object>(shape: FieldSchema, values: Values): Values {
  const allowed = (value: number, { type, minimum = -Infinity, maximum = Infinity }: FieldSchema = {}) =>
    Math.max(minimum, Math.min(maximum, type === 'integer' ? Math.floor(value) : value));
  return Object.fromEntries(
    Object.entries(values).map(([key, value]: [string, unknown]) => [
      key,
      typeof value === 'number' ? allowed(value, shape.properties?.[key]) : value,
    ]),
  ) as Values;
}

/** Whether a tile is only a wall or a floor: it switches on no other flag, and changes no number. */
export const isPlainTile = ({ properties = {} }: FieldSchema, tile: object): boolean =>
  Object.entries(tile).every(
    ([key, value]: [string, unknown]) =>
      ['solid', 'weight'].includes(key) ||
      !(value === true || typeof value === 'number') ||
      value === properties[key]?.default,
  );
