// All that has triggers, as listeners.
import type { Point } from '../geometry.ts';
import type { Area } from '../layouts/kinds.ts';
import type { Origin, Site } from '../origin.ts';
import { plannedDepth } from '../room-plan.ts';
import { held, lookUp, type Sim } from '../sim.ts';
import { centerOf, middleOf } from '../terrain/terrain.ts';
import { keeperOrigin, trapOrigin, unitOrigin } from '../units/origins.ts';
import { DISABLED } from '../units/state.ts';
import { definitionOf } from '../units/stats.ts';
import type { Status, Trap, Unit } from '../world.ts';
import type { Trigger } from '../effects/trigger-fields.ts';
import { NARRATION } from './narration.ts';
import type { Listener } from './running.ts';

/** A unit's own triggers. */
export const abilitiesOf = (sim: Sim, unit: Unit): Listener => ({
  triggers: definitionOf(sim, unit).abilities,
  origin: unitOrigin(sim, unit, 'abilities'),
  at: unit,
  spent: unit.spent,
  prefix: '',
  since: unit.bornAt,
  isDisabled: (unit.disabled & DISABLED.abilities) !== 0,
});

/** The triggers of a status on a unit. */
export function statusListener(
  sim: Sim,
  unit: Unit,
  { definition, cause, power, spent, since }: Status,
): Listener {
  const site: Site = { kind: 'statuses', id: definition, path: ['triggers'] };
  const origin: Origin = { site, cause, source: unit, from: unit, power };
  const { triggers } = held(sim, 'statuses', definition);
  return { triggers, origin, at: unit, spent, prefix: '', since, owner: `statuses/${definition}` };
}

/** The triggers of a trap. */
export const trapListener = (sim: Sim, trap: Trap): Listener => ({
  triggers: lookUp(sim, 'traps', trap.definition)?.triggers ?? [],
  origin: trapOrigin(sim, trap, 'triggers'),
  at: trap,
  spent: trap.spent,
  prefix: '',
  since: trap.bornAt,
});

/** The triggers of something that is neither a unit nor a trap. `copy` tells it from others of its definition. */
function listener(
  sim: Sim,
  triggers: readonly Trigger[],
  site: Site,
  lasts: 'run' | 'room',
  copy: string | number = '',
  at?: Point,
): Listener {
  const { world } = sim;
  const prefix = `${site.kind}/${site.id}/${copy}/`;
  return {
    triggers,
    origin: keeperOrigin(sim, site, at),
    at,
    spent: world[lasts].spent,
    prefix,
    since: world.room.since,
  };
}

/** The triggers of one of the layout's areas. */
export function areaListener(sim: Sim, area: Area): Listener {
  const path = ['areas', sim.layout.areas.indexOf(area), 'triggers'];
  const site: Site = { kind: 'layouts', id: sim.world.run.room.layout, path };
  return listener(sim, area.triggers, site, 'room', area.id, middleOf(area));
}

/** The triggers of a tile, on one square. */
export function tileListener(sim: Sim, id: string, square: number): Listener {
  const site: Site = { kind: 'tiles', id, path: ['triggers'] };
  return listener(
    sim,
    lookUp(sim, 'tiles', id)?.triggers ?? [],
    site,
    'room',
    square,
    centerOf(sim.terrain, square),
  );
}

function heldListeners(sim: Sim, kind: 'rewards' | 'items', ids: readonly string[], at?: Point): Listener[] {
  const copies = new Map<string, number>();
  return ids.flatMap((id) => {
    const triggers = lookUp(sim, kind, id)?.triggers ?? [];
    if (triggers.length === 0) return [];
    copies.set(id, (copies.get(id) ?? 0) + 1);
    const made = listener(sim, triggers, { kind, id, path: ['triggers'] }, 'run', copies.get(id), at);
    return kind === 'items' ? { ...made, owner: `items/${id}/${copies.get(id)}` } : made;
  });
}

/** Events that a tile or an area has of the units on it, and not of the room. */
export const OF_PLACES = ['enter', 'leave', 'bump', 'slam', 'timer'];

function tileListeners(sim: Sim): Listener[] {
  const { tiles, hasRules } = sim.terrain;
  const hears = (id: string) => lookUp(sim, 'tiles', id)?.triggers.some(({ on }) => !OF_PLACES.includes(on));
  const ids = new Set(hasRules ? [...new Set(tiles)].filter(hears) : []);
  return ids.size === 0
    ? []
    : tiles.flatMap((id, square) => (ids.has(id) ? tileListener(sim, id, square) : []));
}

/** All listeners that are neither units nor traps, in the order that they run. */
export function roomListeners(sim: Sim): { listener: Listener; isPlace: boolean }[] {
  const { campaign, layout, world } = sim;
  const { run } = world;
  const planned = plannedDepth(campaign, run.depth) - 1;
  const ofCampaign = (...path: Site['path']): Site => ({ kind: 'campaigns', id: run.campaign, path });
  const waves = lookUp(sim, 'waves', run.room.waves)?.triggers ?? [];
  const rules = [
    listener(sim, campaign.combat.log ? NARRATION : [], ofCampaign('combat', 'log'), 'run'),
    listener(sim, campaign.triggers, ofCampaign('triggers'), 'run'),
    listener(sim, campaign.rooms[planned]!.triggers, ofCampaign('rooms', planned, 'triggers'), 'room'),
    listener(sim, waves, { kind: 'waves', id: run.room.waves, path: ['triggers'] }, 'room'),
    listener(sim, layout.triggers, { kind: 'layouts', id: run.room.layout, path: ['triggers'] }, 'room'),
  ];
  const places = [...layout.areas.map((area) => areaListener(sim, area)), ...tileListeners(sim)];
  const items = run.inventory.flatMap(({ definition, isActive }) => (isActive ? definition : []));
  const owned = [
    ...heldListeners(sim, 'rewards', run.rewards),
    ...heldListeners(sim, 'items', items, world.units[0]),
  ];
  return [rules, places, owned].flatMap((group) =>
    group
      .filter(({ triggers }) => triggers.length > 0)
      .map((each) => ({ listener: each, isPlace: group === places })),
  );
}
