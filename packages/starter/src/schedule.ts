import type { Waves } from './kinds.ts';

/** One bug that is due. Its key stays the same when other groups are edited. */
export interface Arrival {
  key: string;
  at: number;
  wave: number;
  enemy: string;
  spawn: string | undefined;
}

/** Every bug of some waves, with the second at which it comes. A wave with no bugs takes no time. */
export function scheduleOf({ waves }: Waves): Arrival[] {
  const arrivals: Arrival[] = [];
  let last = 0;
  for (const [wave, { id: waveId = wave, delay, groups }] of waves.entries()) {
    const start = last + delay;
    for (const [index, { id = index, enemy, count, spawn, ...timing }] of groups.entries())
      for (let nth = 0; nth < count; nth++) {
        const at = start + timing.delay + nth * timing.interval;
        arrivals.push({ key: `${waveId}/${id}/${nth}`, at, wave, enemy, spawn });
        last = Math.max(last, at);
      }
  }
  return arrivals;
}
