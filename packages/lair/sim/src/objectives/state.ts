/** What objectives keep in the World. */
export const objectiveState = {
  room: () => ({
    /** The first of `won` and `lost` that an objective or an effect gave. */
    outcome: 'playing' as 'playing' | 'won' | 'lost',
    /** The index of the objective that gave it, or -1. */
    decidedBy: -1,
    /** Whether the run is lost, which LOSE can make it even after the room was won. */
    isLost: false,
  }),
};
