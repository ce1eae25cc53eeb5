import { expect, test } from 'vitest';
import { Camera } from './camera.ts';
import type { Layout } from './layout.ts';

const layout = { width: 14, height: 16, tileSize: 25 } as Layout;

test('a panel that opens leaves the zoom, and what is selected in view, until the user asks for a fit', () => {
  const camera = new Camera();
  const view = (height: number) => {
    camera.cover(height < 530, layout, { x: 50, y: 350 });
    return camera.viewportFor(layout, 510, height, 1);
  };
  const whole = view(530);
  const { y, tile } = view(240);
  expect(tile).toBe(whole.tile);
  expect(y + 14 * tile).toBeGreaterThan(0);
  expect(y + 15 * tile).toBeLessThan(240);
  camera.fit();
  expect(view(240).tile).toBe(11);
  expect(view(530)).toEqual(whole);
});
