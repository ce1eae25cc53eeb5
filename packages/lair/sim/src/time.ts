/** How many ticks make a second. */
export const TICKS_PER_SECOND = 60;

/** Seconds as whole ticks. The cap, a day, keeps every timer a small integer. */
export const ticksOf = (seconds: number): number => Math.round(Math.min(seconds, 86_400) * TICKS_PER_SECOND);
