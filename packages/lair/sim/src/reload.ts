import { mapRunIds } from './campaign/records.ts';
import { roomPlanOf } from './campaign/routes.ts';
import type { KindName, Rules } from './content.ts';
import { generateLayout } from './generators/generating.ts';
import { held, lookUp, type Sim } from './sim.ts';
import { simOf, SYSTEMS } from './systems.ts';
import { start, type World } from './world.ts';

const holdersIn = (world: World) => SYSTEMS.flatMap((system) => system.holders?.(world) ?? []);

/** Every definition that the World cannot go on without. */
function inUse({ world, campaign, layout }: Sim): [KindName, string][] {
  const of = (kind: KindName, ids: string[]) => ids.map((id): [KindName, string] => [kind, id]);
  const { run } = world;
  return [
    ...of('campaigns', [run.campaign]),
    ...of('keepers', [campaign.keeper]),
    ...of('gold', [campaign.gold]),
    ...of('layouts', [run.room.layout]),
    ...of('waves', [run.room.waves]),
    ...of('tiles', Object.values(layout.legend)),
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
    removed.map(([kind, id]) => [`${kind}/${id}`, lookUp(before, kind, id)]),
  );

  const sim = simOf(world, next);
  for (const system of sim.systems) system.reload?.(sim, before);
}

/** Points a World at the new id of a definition that a reload took away, so that later edits to it reach the game. */
export function followRename(
  world: World,
  { kind, from, to }: { kind: string; from: string; to: string },
): void {
  if (!Object.hasOwn(world.retired, `${kind}/${from}`)) return;
  const lead = (of: string, id: string) => (of === kind && id === from ? to : id);
  Object.assign(world.run, mapRunIds(world.run, lead));
  for (const [of, holder] of holdersIn(world)) holder.definition = lead(of, holder.definition);
}

/** Gives a World of earlier rules the keys that it lacks, at their first values. */
export function completeWorld(world: World, rules: Rules): void {
  const phases: readonly string[] = held({ world, rules }, 'campaigns', world.run.campaign).phases;
  const first = { ...start('room', world.room), phaseIndex: Math.max(0, phases.indexOf(world.phase)) };
  world.room = { ...first, ...world.room };
}
