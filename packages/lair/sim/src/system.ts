import type { Campaign } from './campaign/kinds.ts';
import type { Command, CommandOf } from './commands.ts';
import type { KindName } from './content.ts';
import type { Refusal } from './events.ts';
import type { Sim } from './sim.ts';
import type { Unit, World } from './world.ts';

/** What some commands do. A handler that does nothing says why. */
type CommandHandlers = {
  [Type in Command['type']]?: (sim: Sim, command: CommandOf<Type>) => Refusal | undefined;
};

/** One subject of the rules: its part of a tick, its commands and its step in a hot reload. Its keys of the World are in the `state.ts` beside it. */
export interface System {
  /** Whether a campaign has chosen it. Without this, all have. */
  usedBy?(campaign: Campaign): boolean;
  /** Sets its keys of a new unit, before the unit's numbers are worked out. */
  startUnit?(sim: Sim, unit: Unit): void;
  /** Runs once a room has been laid out. */
  enter?(sim: Sim): void;
  tick?(sim: Sim): void;
  commands?: CommandHandlers;
  /** Whether it has lost the run. */
  isLost?(sim: Sim): boolean;
  /** Its live things, each with the kind of its definition. A reload keeps those definitions, and follows their renames. */
  holders?(world: World): [KindName, { definition: string }][];
  /** Follows new content, without a roll of the World's dice. `before` is the same World under the old. */
  reload?(sim: Sim, before: Sim): void;
}
