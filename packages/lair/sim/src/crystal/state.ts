/** What the crystal keeps in the World. */
export const crystalState = {
  run: ({ campaign }: { campaign: { crystal?: { hp: number } } }) => ({
    crystalHp: campaign.crystal?.hp ?? 0,
    /** The rooms that ended with it standing. */
    crystalsIntact: 0,
  }),
  unit: () => ({ seeksCrystal: false }),
};
