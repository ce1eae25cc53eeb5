import { expect, test } from 'vitest';
import { edgePointers } from './edge-pointers.ts';

const view = { left: 1000, top: 1000, right: 1400, bottom: 1300 };
const place = (targets: [x: number, y: number, group: string][], corner = { x: 0, y: 0 }) =>
  edgePointers(
    targets.map(([x, y, group]) => ({ x, y, group })),
    view,
    { x: 800, y: 600 },
    corner,
  );

test('what is in view has no pointer, and what is not has one at the edge towards it', () => {
  expect(
    place([
      [1200, 1100, 'a'],
      [3000, 1150, 'a'],
      [1200, 0, 'a'],
    ]),
  ).toMatchObject([
    { x: 776, y: 300, angle: 0 },
    { x: 400, y: 24, angle: -Math.PI / 2 },
  ]);
});

test('a group that lies one way shares a pointer, and another group queues behind it', () => {
  expect(
    place([
      [3000, 1150, 'a'],
      [2500, 1150, 'b'],
      [2000, 1160, 'a'],
      [2600, 1150, 'b'],
    ]),
  ).toMatchObject([
    { x: 776, count: 2, target: { group: 'a' } },
    { x: 740, count: 2, target: { group: 'b' } },
  ]);
});

test('no pointer lies under the minimap', () => {
  for (let step = 0; step <= 20; step++) {
    const [{ x, y }] = place([[1200 + 100 * step, -850 + 100 * step, 'a']], { x: 150, y: 180 }) as [
      { x: number; y: number },
    ];
    expect(x < 650 || y > 180).toBe(true);
  }
});
