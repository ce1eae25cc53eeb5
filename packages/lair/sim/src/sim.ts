import type { Registry } from '@lairsmith/core';
import type { Campaign } from './campaign/kinds.ts';
import type { Clock } from './clock/clock.ts';
import type { Definition, KindName, Rules } from './content.ts';
import type { GameEvent, LogValues } from './events.ts';
import type { GoldRules } from './gold/kinds.ts';
import type { Layout, TileSet } from './layouts/kinds.ts';
import { withKnownWays } from './terrain/sharing.ts';
import { buildTerrain, type Terrain } from './terrain/terrain.ts';
import { bareName } from '@lairsmith/core';
import { textOf } from './looks/phrases.ts';
import type { Origin } from './origin.ts';
import type { TriggerEvent } from './raising.ts';
import type { LaidTraps } from './traps/laid.ts';
import type { Audience } from './triggers/audience.ts';
import type { Trace } from './triggers/trace.ts';
import type { UnitDefinition } from './creatures/kinds.ts';
import type { Step } from './creatures/thinking.ts';
import type { UnitKind } from './plugins/values.ts';
import type { ChangeHandlers, System } from './system.ts';
import type { Crowd } from './units/crowd.ts';
import type { LivePlan } from './waves/live-plan.ts';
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
  /** Their hooks that run often, and how they make changes. */
  readonly hooks: { [Name in 'tick' | 'isLost' | 'startUnit']: NonNullable<System[Name]>[] };
  readonly changes: ChangeHandlers;
  /** A unit's definition with a placement's `with` laid on it. */
  readonly patched: (kind: UnitKind, definition: UnitDefinition, patch: object) => UnitDefinition;
  readonly behaviorSteps: Map<UnitDefinition, Step[]>;
  layout: Layout;
  terrain: Terrain;
  /** The copy of the terrain's tiles that this tick has made. No view has seen it, so the tick may go on changing it. */
  repainted: string[] | undefined;
  /** Spare whole passes over the units: no modifier ends and no status is due before these times, and so on. */
  nextExpiry: number;
  nextStatus: number;
  /** The bits of all events that some unit may hear. */
  heardByUnits: number;
  mayHaveDying: boolean;
  audience: Audience | undefined;
  laidTraps: LaidTraps | undefined;
  livePlan: LivePlan | undefined;
  isTicking: boolean;
  /** What has happened in this tick so far. */
  events: GameEvent[];
  /** The events that triggers are still to hear in this tick. Unset, a new one has to wait for the next. */
  due: TriggerEvent[] | undefined;
  /** Whose effects are running, how deep inside others, and the steps taken in this tick. */
  origin: Origin | undefined;
  nesting: number;
  steps: number;
  trace: Trace | undefined;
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
  const { tileDamage, tiles: changed } = world.room;
  const ids = new Set([...Object.values(layout.legend), ...Object.values(changed)]);
  const tiles = [...ids].map((id) => [id, lookUp({ world, rules }, 'tiles', id)]);
  const terrain = buildTerrain(layout, Object.fromEntries(tiles) as TileSet, tileDamage, changed);
  const isUntouched = Object.keys({ ...tileDamage, ...changed }).length === 0;
  return { layout, terrain: isUntouched ? withKnownWays(layout, terrain) : terrain };
}

/** Rebuilds the terrain and all that hangs on it, after the room or its tiles have changed. */
export function refreshGround(sim: Sim): void {
  Object.assign(sim, groundOf(sim.world, sim.rules));
  sim.crowd.reset(sim.world, sim.terrain);
}

/** Writes a line in the log: a string by its bare name, or one pack's own by its full id. */
export function log({ events, rules }: Sim, name: string, values: LogValues = {}): void {
  const line = Object.hasOwn(rules.content.strings, name) ? textOf(rules, name) : undefined;
  events.push(
    line ? { type: 'log', text: bareName(name), line, values } : { type: 'log', text: name, values },
  );
}
