import { expect, test } from 'vitest';
import { frameLayout } from './framing.ts';

const view = { width: 800, height: 800, ratio: 1 };
const vast = { width: 256, height: 256, tileSize: 25 };

test('a room is shown whole, wherever the Keeper is', () => {
  expect(frameLayout({ width: 14, height: 16, tileSize: 25 }, view, { x: 9, y: 9 }, false)).toEqual({
    x: 175,
    y: 200,
    zoom: 2,
  });
});

test('a vast layout follows the Keeper, up to its edges', () => {
  const { x, y, zoom } = frameLayout(vast, view, { x: 3000, y: 10 }, false);
  expect(x).toBeCloseTo(3000, 0);
  expect(y * zoom).toBeCloseTo(view.height / 2);
});

test('an unexplored layout keeps the Keeper in the middle', () => {
  expect(Math.abs(frameLayout(vast, view, { x: 10, y: 10 }, true).y - 10)).toBeLessThan(1);
});
