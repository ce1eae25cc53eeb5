import { isLive, phases, settlePhase } from './campaign/phases.ts';
import type { Command } from './commands.ts';
import type { Rules } from './content.ts';
import type { GameEvent, Refusal } from './events.ts';
import type { Sim } from './sim.ts';
import { simOf } from './systems.ts';
import type { World } from './world.ts';

/** The settings and the run's own commands count at any time; the rest need a live Keeper in a live phase. */
const isTimely = ({ world }: Sim, { type }: Command) =>
  type === 'autoPickup' || type in (phases.commands ?? {}) || (isLive(world.phase) && world.units[0].hp > 0);

function obey(sim: Sim, command: Command): Refusal | undefined {
  if (Object.values(command).some((value) => typeof value === 'number' && !Number.isFinite(value)))
    return 'unknown';
  if (!isTimely(sim, command)) return 'not-now';
  for (const { commands } of sim.systems) {
    const handler = commands?.[command.type] as
      ((sim: Sim, command: Command) => Refusal | undefined) | undefined;
    if (handler) return handler(sim, command);
  }
  return 'unknown';
}

/** Advances a World, in place, by a sixtieth of a second, and returns what happened. */
export function tick(world: World, rules: Rules, commands: readonly Command[] = []): GameEvent[] {
  const sim = simOf(world, rules);
  sim.events = [];
  sim.crowd.index(sim.terrain);
  for (const command of commands) {
    const reason = obey(sim, command);
    if (reason) sim.events.push({ type: 'refused', reason });
  }
  if (isLive(world.phase) && sim.clock.isRunning(world)) {
    for (const system of sim.systems) system.tick?.(sim);
    world.time++;
  }
  settlePhase(sim);
  world.tick++;
  return sim.events;
}
