import { expect, test } from 'vitest';
import { thingSize } from './marker-layer.ts';

const sceneOf = (side, tile) => ({
  layout: { width: side, height: side, tileSize: 25 },
  viewport: { tile },
  density: 1,
});

test.each([
  ['a few on a large layout can be seen from afar', sceneOf(200, 2), 5, 18],
  ['a crowd hides a tenth of it', sceneOf(200, 2), 1000, 4],
  ['none is smaller than its tile', sceneOf(10, 40), 100, 40],
])('of placed things, %s', (_, scene, count, size) => {
  expect(thingSize(scene, count)).toBe(size);
});
