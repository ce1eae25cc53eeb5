import { expect, test } from 'vitest';
import { cssColor, standingOut } from './colors.ts';

test('a wall keeps its color, unless it is as bright as the floor', () => {
  expect(standingOut([200, 40, 40], [220, 220, 220])).toEqual([200, 40, 40]);
  expect(cssColor(standingOut([50, 50, 50], [40, 40, 40]))).toBe('rgb(85 85 85)');
  expect(cssColor(standingOut([190, 190, 190], [200, 200, 200]))).toBe('rgb(155 155 155)');
});
