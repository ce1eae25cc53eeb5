import type { Formula } from '@lairsmith/packs';
import type { Trigger } from '../effects/trigger-fields.ts';

const line = (on: Trigger['on'], when: Formula, string: string): Trigger => ({
  on,
  when,
  every: 1,
  once: false,
  effects: [{ use: 'SAY', string, about: 'target', amount: 'event.amount' }],
});

/** The triggers that a campaign's `combat.log` stands for. They tell of the Keeper's fights. */
export const NARRATION: readonly Trigger[] = [
  line('hit', 'event.amount > 0 && target.hp > 0', 'log-you-hit'),
  line('hit', 'event.amount > 0 && target.hp == 0', 'log-you-slay'),
  line('miss', 1, 'log-you-miss'),
  line('hurt', 'event.attack', 'log-they-hit'),
  line('hurt', '!event.attack', 'log-hurt'),
  line('dodge', 1, 'log-they-miss'),
];
