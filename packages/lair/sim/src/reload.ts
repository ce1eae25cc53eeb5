import { withoutDecoration } from '@lairsmith/packs';
import { completeRun } from './campaign/records.ts';
import { reground } from './layouts/ground.ts';
import { roomPlanOf } from './room-plan.ts';
import type { KindName, Rules } from './content.ts';
import { generateLayout } from './generators/generating.ts';
import { held, lookUp, type Sim } from './sim.ts';
import { holdersIn, simOf } from './systems.ts';
import { newTrap } from './traps/state.ts';
import { start, type World } from './world.ts';

/** Every definition that the World cannot go on without. */
function inUse({ world, campaign, layout }: Sim): [KindName, string][] {
  const of = (kind: KindName, ids: string[]) => ids.map((id): [KindName, string] => [kind, id]);
  const { run } = world;
  return [
    ...of('campaigns', [run.campaign]),
    ...of('keepers', [campaign.keeper, run.keeper]),
    ...of('rewards', [...run.rewards]),
    ...of('gold', [campaign.gold]),
    ...of('layouts', [run.room.layout]),
    ...of('waves', [run.room.waves]),
    ...of('tiles', [...Object.values(layout.legend), ...Object.values(world.room.tiles)]),
    ...holdersIn(world).flatMap(([kind, { definition }]) => of(kind, [definition])),
  ];
}

/** Makes a generated level anew, from its own seed, if its generator was edited. */
function regenerate(before: Sim, next: Rules): void {
  const { room, run } = before.world;
  const campaign = next.content.campaigns[run.campaign];
  const generator = room.generated && campaign && roomPlanOf(campaign, run.depth).generator;
  if (generator) room.generated = generateLayout(next, generator, run.depth, run.room.seed);
}

/** Moves a World, in place and between two ticks, from one set of rules to the next. It rolls no dice. */
export function swapRules(world: World, rules: Rules, next: Rules): void {
  const before = simOf(world, rules);
  regenerate(before, next);
  const removed = inUse(before).filter(([kind, id]) => id && !Object.hasOwn(next.content[kind], id));
  world.retired = Object.fromEntries(
    removed.map(([kind, id]) => {
      const definition = lookUp(before, kind, id);
      return [`${kind}/${id}`, kind === 'layouts' ? withoutDecoration(definition) : definition];
    }),
  );

  const sim = simOf(world, next);
  for (const system of sim.systems) system.reload?.(sim, before);
  reground(sim);
}

const NO_RULES = { areas: [], objectives: [], triggers: [] };

/** Gives a World of earlier rules the keys that it lacks, at their first values. */
export function completeWorld(world: World, rules: Rules): void {
  const phases: readonly string[] = held({ world, rules }, 'campaigns', world.run.campaign).phases;
  const first = { ...start('room', world.room), phaseIndex: Math.max(0, phases.indexOf(world.phase)) };
  world.room = { ...first, ...world.room };
  const { generated } = world.room;
  // The keys that it has keep their order, which the World's hash depends on.
  if (generated) world.room.generated = { ...generated, ...NO_RULES, ...generated };
  const stage = start('stage', {});
  Object.assign(world, { ...stage, ...world, waves: { ...stage.waves, ...world.waves } });
  world.run = completeRun(world.run);
  world.checkpoint = completeRun(world.checkpoint);
  world.traps = world.traps.map((trap) => ({ ...newTrap(trap.id, trap.definition, trap, 0), ...trap }));
  world.units = world.units.map((unit) =>
    Object.assign(start('unit', { ...unit, at: unit, time: unit.bornAt }), unit),
  ) as World['units'];
}
