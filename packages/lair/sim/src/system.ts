import type { Campaign } from './campaign/kinds.ts';
import type { Command, CommandOf } from './commands.ts';
import type { KindName } from './content.ts';
import type { UnitDefinition } from './creatures/kinds.ts';
import type { Refusal } from './events.ts';
import type { Origin } from './origin.ts';
import type { Change, ChangeOf } from './plugins/values.ts';
import type { Sim } from './sim.ts';
import type { Unit, World } from './world.ts';

/** What some commands do. A handler that does nothing says why. */
type CommandHandlers = {
  [Type in Command['type']]?: (sim: Sim, command: CommandOf<Type>) => Refusal | undefined;
};

/** How some of the changes that plugins ask for are made. Each bounds its numbers, so no plugin can put a NaN in the World. */
export type ChangeHandlers = {
  [Name in Change['do']]?: (sim: Sim, change: ChangeOf<Name>, origin: Origin) => void;
};

/** One subject of the rules: its part of a tick, its commands, its changes and its step in a hot reload. Its keys of the World are in the `state.ts` beside it. */
export interface System {
  /** Whether a campaign has chosen it. Without this, all have. */
  usedBy?(campaign: Campaign): boolean;
  /** Sets its keys of a new unit, before the unit's numbers are worked out. */
  startUnit?: (sim: Sim, unit: Unit) => void;
  /** Follows a unit that has turned into another, before its numbers are worked out again. */
  redefineUnit?(sim: Sim, unit: Unit, was: UnitDefinition): void;
  /** Runs once a room has been laid out. */
  enter?(sim: Sim): void;
  tick?: (sim: Sim) => void;
  commands?: CommandHandlers;
  changes?: ChangeHandlers;
  /** Follows a change of tiles, by an effect or a hot reload. */
  reground?(sim: Sim): void;
  /** Whether it has lost the run. */
  isLost?: (sim: Sim) => boolean;
  /** Its live things, each with the kind of its definition. A reload keeps those definitions, and follows their renames. */
  holders?(world: World): [KindName, { definition: string }][];
  /** Follows new content, without a roll of the World's dice. `before` is the same World under the old. */
  reload?(sim: Sim, before: Sim): void;
}
