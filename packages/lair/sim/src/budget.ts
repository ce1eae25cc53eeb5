import { ScriptError } from '@lairsmith/core';
import type { Site } from './origin.ts';
import type { Sim } from './sim.ts';

/** The steps that one tick's rules may take. A step is a trigger tried, a unit reached or a simple change. */
export const STEPS_A_TICK = 250_000;

/** Stops the run at a rule, with its file and line. */
export function stopAt({ rules }: Sim, { kind, id, path }: Site, message: string): never {
  // A default, or a rule that the game adds, has no place of its own.
  for (let length = path.length; length >= 0; length--) {
    const place = rules.placeOf?.(kind, id, path.slice(0, length));
    if (place) throw new ScriptError({ ...place, message });
  }
  throw new Error(`${kind}/${id}: ${message}`);
}

/** Counts work against the tick's budget, and stops the rule that passes it. */
export function charge(sim: Sim, steps: number, site = sim.origin?.site): void {
  sim.steps += steps;
  if (sim.steps > STEPS_A_TICK && site)
    stopAt(
      sim,
      site,
      `The rules took more than ${STEPS_A_TICK} steps in one tick, the last of them here. Look for triggers that set each other off, or for effects on all units that many units run.`,
    );
}
