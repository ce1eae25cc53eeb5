/** What sight keeps in the World. */
export const sightState = {
  room: () => ({
    /** For each tile, in a campaign with `sight`: 0 unseen, 1 remembered, 2 in sight. */
    seen: [] as number[],
    /** The tile from which `seen` was worked out. */
    seenFrom: -1,
  }),
};
