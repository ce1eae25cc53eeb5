import type { FormulaScope } from '@lairsmith/packs';
import { keyOfName } from '../formulas.ts';
import { lookUp, type Sim } from '../sim.ts';
import { runScope } from '../units/scope.ts';
import { planWaves, type PlannedWave } from './plan.ts';

/** A room's planned waves, kept until what they were made from changes. */
export interface LivePlan {
  /** What it was made from. */
  room: unknown;
  layout: unknown;
  progress: unknown;
  /** Each of the run's names that a wave which has yet to begin has read. */
  read: Map<string, { name: string; word: string | undefined; value: number }>;
  plan: PlannedWave[];
  /** The first wave to come, while the World's list of those that are done is this one. */
  done: unknown;
  current: PlannedWave | undefined;
}

function isCurrent(sim: Sim, { room, layout, progress, read }: LivePlan): boolean {
  if (room !== sim.world.run.room || layout !== sim.layout || progress !== sim.world.waves) return false;
  if (read.size === 0) return true;
  const scope = runScope(sim);
  for (const { name, word, value } of read.values()) if (scope(name, word) !== value) return false;
  return true;
}

function knownPlan(sim: Sim): LivePlan {
  const known = sim.livePlan;
  if (known && isCurrent(sim, known)) return known;
  const { layout, world } = sim;
  const { room, depth } = world.run;
  const read: LivePlan['read'] = new Map();
  const scopeFor =
    (wave: string): FormulaScope =>
    (name, word) => {
      const key = keyOfName(name, word);
      const settled = world.waves.known[wave]?.[key];
      if (settled === undefined) read.set(key, { name, word, value: runScope(sim)(name, word) });
      return settled ?? read.get(key)!.value;
    };
  const set = lookUp(sim, 'waves', room.waves) ?? { waves: [] };
  const plan = planWaves(sim.rules.content, set, layout, depth, room.seed, scopeFor);
  return (sim.livePlan = {
    room,
    layout,
    progress: world.waves,
    read,
    plan,
    done: undefined,
    current: undefined,
  });
}

/** This room's waves. A count that reads the run's names follows them until its wave begins. */
export const planOf = (sim: Sim): PlannedWave[] => knownPlan(sim).plan;

/** The wave that is spawning or awaited. */
export function currentWave(sim: Sim): PlannedWave | undefined {
  const known = knownPlan(sim);
  const { done } = sim.world.waves;
  if (known.done !== done) {
    known.done = done;
    known.current = known.plan.find(({ groups, key }) => groups.length > 0 && !done.includes(key));
  }
  return known.current;
}

/** Fixes the counts of some waves as they are now. */
export function settleCounts(sim: Sim, waves: readonly PlannedWave[]): void {
  const { read } = knownPlan(sim);
  if (read.size === 0) return;
  const values = Object.fromEntries([...read].map(([key, { value }]) => [key, value]));
  for (const { key } of waves) sim.world.waves.known[key] ??= { ...values };
  sim.livePlan = undefined;
}
