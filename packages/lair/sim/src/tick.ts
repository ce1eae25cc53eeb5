import { isLive, phases, settlePhase } from './campaign/phases.ts';
import type { Command } from './commands.ts';
import type { Rules } from './content.ts';
import type { GameEvent, Refusal } from './events.ts';
import type { Sim } from './sim.ts';
import { simOf } from './systems.ts';
import type { Trace } from './triggers/trace.ts';
import { announceDue } from './triggers/triggers.ts';
import { forgetDeparted } from './departed.ts';
import type { World } from './world.ts';

/** The settings and the run's own commands count at any time, but under a dialog; the rest need a live Keeper in a live phase. */
function isTimely({ world, campaign }: Sim, { type }: Command): boolean {
  if (type === 'autoPickup' || type === 'answer') return true;
  // A key that is let go under a dialog must not leave the Keeper walking after it.
  if (world.dialogs.length > 0) return type === 'move' && campaign.clock.mode === 'realtime';
  return type in (phases.commands ?? {}) || (isLive(world.phase) && world.units[0].hp > 0);
}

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

/** Whether the world stands still until a command comes: between turns, under a dialog, or on the result screen. */
export const isStill = ({ world, clock }: Sim): boolean =>
  !isLive(world.phase) || world.dialogs.length > 0 || !clock.isRunning(world);

/** Advances a World, in place, by a sixtieth of a second, and returns what happened. */
export function tick(
  world: World,
  rules: Rules,
  commands: readonly Command[] = [],
  trace?: Trace,
): GameEvent[] {
  const sim = simOf(world, rules);
  sim.isTicking = true;
  sim.events = [];
  sim.origin = sim.repainted = undefined;
  sim.nesting = sim.steps = 0;
  sim.trace = trace;
  sim.crowd.index(sim.terrain);
  sim.due = [];
  const isOver = world.phase === 'won' || world.phase === 'lost';
  if (world.pending.length > 0 && world.dialogs.length === 0 && !isOver) {
    [sim.due, world.pending] = [world.pending, []];
    announceDue(sim);
  }
  for (const command of commands) {
    const reason = obey(sim, command);
    if (reason) sim.events.push({ type: 'refused', reason });
  }
  announceDue(sim);
  if (!isStill(sim)) {
    for (const part of sim.hooks.tick) part(sim);
    world.time++;
  }
  settlePhase(sim);
  announceDue(sim);
  sim.due = sim.trace = undefined;
  sim.isTicking = false;
  forgetDeparted(sim);
  world.tick++;
  return sim.events;
}
