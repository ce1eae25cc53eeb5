import type { Json } from '@lairsmith/core';
import { intent } from '../units/intent.ts';
import type { UnitStart } from '../units/state.ts';

/** The index of the behavior entry that gave a unit's intent, or what came in its place. */
export type Acting = number | 'crystal' | 'waypoints' | 'patrol' | 'fallback' | 'player';

/** What a unit's decisions keep in the World. */
export const thinkingState = {
  unit: ({ kind, time }: UnitStart) => ({
    /** A word that its behavior set, such as `fleeing`. */
    state: 'active',
    /** The `time` of its next decision. */
    thinkAt: time,
    intent: intent('hold'),
    acting: (kind === 'keepers' ? 'player' : 'fallback') as Acting,
    /** The memory of each entry of its behavior list; see `memoryKey` in `thinking.ts`. */
    memory: {} as Record<string, Json>,
  }),
};

/** What a unit's abilities keep in the World. */
export const abilityState = {
  unit: () => ({
    /** Whether its `spawn` abilities have yet to run. */
    isNew: true,
    /** The ids of whom it hit and who hurt it since its abilities last ran, or 0. */
    struck: 0,
    hurtBy: 0,
    /** The damage that it dealt by attacks, and took, in that time. */
    dealt: 0,
    taken: 0,
    /** Whether the last blow that it took was an attack, and the id of its element. */
    wasAttacked: false,
    hurtWith: '',
    /** The keys of its `once` abilities that have run. */
    spent: [] as string[],
  }),
};
