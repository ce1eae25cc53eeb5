/** Numbers by the ids of their variables. */
export type Values = Record<string, number>;

/** What variables keep in the World. One that nothing has set is not there, so it follows an edit to its `start`. */
export const variableState = {
  run: ({ settings }: { settings: Values }) => ({
    /** The first values that the player chose. */
    settings,
    variables: {} as Values,
  }),
  room: () => ({ variables: {} as Values }),
  unit: () => ({ variables: {} as Values }),
};
