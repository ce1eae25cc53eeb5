import type { Sim } from './sim.ts';
import type { Unit } from './world.ts';

/** A unit by its id, also one that has died or left. */
export const findUnit = ({ crowd }: Sim, id: number | undefined): Unit | undefined =>
  id ? (crowd.any(id) ?? crowd.departed.get(id)) : undefined;

/** Forgets the units that have left, but for those that an event, a projectile or a dialog still names. */
export function forgetDeparted({ world, crowd }: Sim): void {
  if (world.departed.length === 0) return;
  const named = new Set([
    ...world.pending.flatMap(({ unit, other }) => [unit, other]),
    ...world.projectiles.map(({ origin }) => origin.source),
    ...world.dialogs.flatMap(({ origin, other }) => [origin.source, other]),
  ]);
  for (const { id } of world.departed) if (!named.has(id)) crowd.departed.delete(id);
  world.departed = [...crowd.departed.values()];
}
