import { expect, test } from 'vitest';
import { Camera } from './camera.ts';

const view = { width: 800, height: 600, ratio: 1 };
const keeper = { x: 500, y: 500 };
const room = (side: number) => ({ width: side, height: side, tileSize: 25 });

function zoomed(side: number, direction: number) {
  const camera = new Camera();
  for (let step = 0; step < 20; step++) {
    camera.frame(room(side), view, keeper, false);
    camera.zoom(direction);
  }
  return camera;
}

test('a room that fits is not zoomed', () => {
  expect(zoomed(15, 1)).toMatchObject({ isFollowing: false, framing: { zoom: 600 / 15 / 25 } });
});

test('a large room zooms out until it is whole, and in to tiles of 72 pixels', () => {
  expect(zoomed(50, -1).bounds).toMatchObject({ top: 0, bottom: 1250 });
  expect(zoomed(50, -1).canZoom(-1)).toBe(false);
  expect(zoomed(50, 1).framing.zoom * 25).toBe(72);
});

test('it looks where it is told to, in place of the Keeper', () => {
  const camera = new Camera();
  camera.lookingAt = { x: 3000, y: 2000 };
  expect(camera.frame(room(256), view, keeper, false)).toMatchObject(camera.lookingAt);
});
