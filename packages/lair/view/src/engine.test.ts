import { StandardClock } from 'excalibur';
import { expect, test, vi } from 'vitest';
import { hurrier } from './engine.ts';

test('a hurried engine draws in the next frame, and then keeps to its cap again', () => {
  vi.useFakeTimers();
  const tick = vi.fn<() => void>();
  const clock = new StandardClock({ tick, maxFps: 30 });
  const hurry = hurrier({ clock, maxFps: 30 });
  const drawnAfterFrame = () => {
    vi.advanceTimersByTime(5);
    clock['update']();
    return tick.mock.calls.length;
  };
  expect(drawnAfterFrame()).toBe(0);
  hurry();
  expect([drawnAfterFrame(), drawnAfterFrame()]).toEqual([1, 1]);
  vi.useRealTimers();
});
