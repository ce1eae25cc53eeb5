import type { Campaign } from './campaign/kinds.ts';
import type { Command, CommandOf } from './commands.ts';
import type { Refusal } from './events.ts';
import type { Sim } from './sim.ts';

/** What some commands do. A handler that does nothing says why. */
type CommandHandlers = {
  [Type in Command['type']]?: (sim: Sim, command: CommandOf<Type>) => Refusal | undefined;
};

/** One subject of the rules: its part of a tick, its commands and its step in a hot reload. */
export interface System {
  /** Whether a campaign has chosen it. Without this, all have. */
  usedBy?(campaign: Campaign): boolean;
  /** Runs once a room has been laid out. */
  enter?(sim: Sim): void;
  tick?(sim: Sim): void;
  commands?: CommandHandlers;
  /** Follows new content, without a roll of the World's dice. `before` is the same World under the old. */
  reload?(sim: Sim, before: Sim): void;
}
