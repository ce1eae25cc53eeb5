/** How far the night's waves have come. */
export interface WaveProgress {
  /** The keys of the waves that have spawned whole. */
  done: string[];
  /** Ticks since the last wave was done, or since nightfall. */
  clock: number;
  /** How many of each group have spawned, by `wave/group` key. */
  spawned: Record<string, number>;
  /** The `clock` at which the current wave began, or -1 while it is awaited. */
  begunAt: number;
  /** The number of the last wave begun, from 1. */
  number: number;
  /** By a begun wave's key, what the run's names in its counts were as it began. */
  known: Record<string, Record<string, number>>;
}

/** What waves keep in the World. */
export const waveState = {
  stage: () => ({
    waves: { done: [], clock: 0, spawned: {}, begunAt: -1, number: 0, known: {} } as WaveProgress,
  }),
  unit: () => ({
    /** The key of the entrance whose waypoints it still follows, or empty. */
    entrance: '',
    waypoint: 0,
  }),
};
