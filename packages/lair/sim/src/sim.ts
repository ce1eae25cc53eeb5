import type { Registry } from '@lairsmith/core';
import type { Campaign } from './campaign/kinds.ts';
import type { Clock } from './clock/clock.ts';
import type { Definition, KindName, Rules } from './content.ts';
import type { GameEvent, LogValues } from './events.ts';
import type { GoldRules } from './gold/kinds.ts';
import type { Layout, TileSet } from './layouts/kinds.ts';
import { buildTerrain, type Terrain } from './layouts/terrain.ts';
import { bareName } from '@lairsmith/core';
import { textOf } from './looks/phrases.ts';
import type { System } from './system.ts';
import type { Crowd } from './units/crowd.ts';
import type { World } from './world.ts';

/** A World with its rules and caches: what every system is handed. All but `world` can be rebuilt from it. */
export interface Sim {
  readonly world: World;
  readonly rules: Rules;
  readonly registry: Registry;
  readonly campaign: Campaign;
  readonly gold: GoldRules;
  readonly crowd: Crowd;
  /** The campaign's clock, and all its systems in the order that they run. */
  readonly clock: Clock;
  readonly systems: readonly System[];
  layout: Layout;
  terrain: Terrain;
  /** Spare whole passes over the units: no modifier ends before this `time`, and no unit is dying unless so. */
  nextExpiry: number;
  mayHaveDying: boolean;
  /** What has happened in this tick so far. */
  events: GameEvent[];
}

/** A definition, also one that a hot reload removed while it was in use. */
export function lookUp<Name extends KindName>(
  { world, rules }: Pick<Sim, 'world' | 'rules'>,
  kind: Name,
  id: string,
): Definition<Name> | undefined {
  return rules.content[kind][id] ?? (world.retired[`${kind}/${id}`] as Definition<Name> | undefined);
}

/** A definition that something live holds, and that therefore exists. */
export function held<Name extends KindName>(
  sim: Pick<Sim, 'world' | 'rules'>,
  kind: Name,
  id: string,
): Definition<Name> {
  const definition = lookUp(sim, kind, id);
  if (!definition) throw new Error(`The World holds ${kind}/${id}, which its rules lack.`);
  return definition;
}

/** The layout and terrain of the room being played. */
export function groundOf(world: World, rules: Rules): Pick<Sim, 'layout' | 'terrain'> {
  const layout = world.room.generated ?? held({ world, rules }, 'layouts', world.run.room.layout);
  const tiles = Object.values(layout.legend).map((id) => [id, lookUp({ world, rules }, 'tiles', id)]);
  return {
    layout,
    terrain: buildTerrain(layout, Object.fromEntries(tiles) as TileSet, world.room.tileDamage),
  };
}

/** Rebuilds the terrain and all that hangs on it, after the room or its tiles have changed. */
export function refreshGround(sim: Sim): void {
  Object.assign(sim, groundOf(sim.world, sim.rules));
  sim.crowd.reset(sim.world.units, sim.terrain);
}

/** Writes a line in the log: a string by its bare name, or one pack's own by its full id. */
export function log({ events, rules }: Sim, name: string, values: LogValues = {}): void {
  const line = Object.hasOwn(rules.content.strings, name) ? textOf(rules, name) : undefined;
  events.push(
    line ? { type: 'log', text: bareName(name), line, values } : { type: 'log', text: name, values },
  );
}
