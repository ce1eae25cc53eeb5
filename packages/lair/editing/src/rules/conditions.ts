import type { Path } from '@lairsmith/packs';

const CONDITIONS = new Set<unknown>(['when', 'soldWhen', 'wins', 'loses']);

/** Whether the formula at a path holds or does not, so that its size is nothing to chart or tune. */
export const isCondition = (path: Path): boolean => CONDITIONS.has(path.at(-1));
