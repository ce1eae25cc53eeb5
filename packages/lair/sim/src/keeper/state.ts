/** What the Keeper has in the World beside its unit. */
export const keeperState = {
  run: () => ({
    /** Levels gained, on top of the Keeper's own `level`. */
    levels: 0,
    xp: 0,
    kills: 0,
  }),
};
