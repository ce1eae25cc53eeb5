import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SpatialGrid, squared } from './spatial-grid.ts';

const along = fc.integer({ min: 0, max: 999 });
const units = fc.array(fc.record({ x: along, y: along, hp: fc.nat(5) }), {
  minLength: 20,
  maxLength: 200,
  size: 'max',
});

test('the grid finds what looking at every unit finds', () => {
  const property = fc.property(
    units,
    along,
    along,
    fc.oneof(fc.nat(300), fc.constant(Infinity)),
    (all, x, y, radius) => {
      const grid = new SpatialGrid();
      grid.units.push(...all.slice(3));
      grid.index({ width: 40, height: 40, tileSize: 25 });
      grid.units.push(...all.slice(0, 3));
      const near = grid.units.filter((unit) => unit.hp > 0 && squared(unit, x, y) <= radius * radius);
      const found = [];
      grid.collect(x, y, radius, found, 0, Infinity);
      expect(new Set(found)).toEqual(new Set(near));
      expect(grid.nearest(x, y, radius)).toBe(
        near.toSorted((a, b) => squared(a, x, y) - squared(b, x, y))[0],
      );
    },
  );
  fc.assert(property);
});
