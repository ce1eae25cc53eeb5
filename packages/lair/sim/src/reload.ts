import { roomPlanOf } from './campaign/routes.ts';
import type { KindName, Rules } from './content.ts';
import { generateLayout } from './generators/generating.ts';
import { lookUp, refreshGround, type Sim } from './sim.ts';
import { simOf } from './systems.ts';
import type { World } from './world.ts';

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
    ...of(
      'traps',
      world.traps.map(({ definition }) => definition),
    ),
    ...of(
      'items',
      world.items.map(({ definition }) => definition),
    ),
    ...world.units.flatMap(({ kind, definition }) => of(kind, [definition])),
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
  if (sim.terrain.width !== before.terrain.width && Object.keys(world.room.tileDamage).length > 0) {
    world.room.tileDamage = {};
    refreshGround(sim);
  }
  world.units[0].definition = sim.campaign.keeper;
  for (const system of sim.systems) system.reload?.(sim, before);
}
