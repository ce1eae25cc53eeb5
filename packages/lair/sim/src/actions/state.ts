/** What actions keep in the World. */
export const actionState = {
  room: () => ({
    /** The `time` from which the Keeper's `ability` can be used again. */
    abilityReadyAt: 0,
    /** The same for each other action that has been used. */
    cooldowns: {} as Record<string, number>,
  }),
};
