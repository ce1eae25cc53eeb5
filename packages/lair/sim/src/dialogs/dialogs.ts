import { runEffects } from '../effects/running.ts';
import { bounded, boundedPoint } from '../formulas.ts';
import type { System } from '../system.ts';
import { findUnit } from '../departed.ts';
import { restoreOrigin, storeOrigin } from '../units/origins.ts';

/** No player would read more in a row, so any further ones are left out. */
const MOST_WAITING = 50;

/** Dialogs wait, in their order, for the player's answer. */
export const dialogs: System = {
  changes: {
    dialog({ world }, change, origin) {
      const { speaker = null, portrait = '', text, values = {}, choices = [], unit = 0 } = change;
      if (world.dialogs.length >= MOST_WAITING) return;
      world.dialogs.push({
        speaker,
        portrait,
        text,
        values: Object.fromEntries(Object.entries(values).map(([name, value]) => [name, bounded(value)])),
        choices: choices.map((choice) => ({ text: choice.text, effects: choice.effects ?? [] })),
        origin: storeOrigin(origin),
        at: boundedPoint(change),
        other: unit,
      });
    },
  },
  commands: {
    answer(sim, { index }) {
      const { world } = sim;
      const [dialog, ...waiting] = world.dialogs;
      if (!dialog) return 'not-now';
      const choice = dialog.choices[index];
      if (!choice && dialog.choices.length > 0) return 'unknown';
      world.dialogs = [];
      const origin = restoreOrigin(sim, dialog.origin);
      runEffects(sim, choice?.effects ?? [], origin, dialog.at, findUnit(sim, dialog.other));
      // A reply to the answer comes before whatever else is waiting.
      world.dialogs.push(...waiting);
      return undefined;
    },
  },
};
