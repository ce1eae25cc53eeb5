import { expect, test } from 'vitest';
import { scheduleOf } from '../../packages/starter/src/schedule.ts';

const wave = (delay: number, count: number) => ({
  delay,
  groups: [{ enemy: 'core:beetle', count, delay: 1, interval: 2 }],
});

test('the starter gives no time to a wave in which nobody comes, as the timeline shows it', () => {
  const arrivals = scheduleOf({ waves: [wave(3, 2), wave(60, 0), wave(5, 1)] } as never);
  // The first wave's last bug comes at 3 + 1 + 2 s, and the third wave's 5 + 1 s after it.
  expect(arrivals.map(({ at }) => at)).toEqual([4, 6, 12]);
});
