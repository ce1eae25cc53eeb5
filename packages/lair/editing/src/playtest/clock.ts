import { TICKS_PER_SECOND } from '@lair/sim';

/** A tick as minutes and seconds, to a tenth. */
export function clock(tick: number): string {
  const tenths = Math.floor((10 * tick) / TICKS_PER_SECOND);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, '0')}`;
}
