import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Band, squared } from './band.ts';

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
      const band = new Band();
      band.units.push(...all.slice(3));
      band.index({ width: 40, height: 40, tileSize: 25 });
      band.units.push(...all.slice(0, 3));
      const near = band.units.filter((unit) => unit.hp > 0 && squared(unit, x, y) <= radius * radius);
      const found = [];
      band.collect(x, y, radius, found, Infinity);
      expect(new Set(found)).toEqual(new Set(near));
      expect(band.nearest(x, y, radius)).toBe(
        near.toSorted((a, b) => squared(a, x, y) - squared(b, x, y))[0],
      );
    },
  );
  fc.assert(property);
});
