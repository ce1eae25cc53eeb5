/** All that a player, a bot or a replay can do. */
export type Command =
  /** Holds a direction until the next `move`; 0, 0 stops. On a turn clock it is one step. */
  | { type: 'move'; x: number; y: number }
  /** Walks to a point, round walls. On a turn clock it is one step of the way. */
  | { type: 'moveTo'; x: number; y: number }
  /** Stands still. On a turn clock it lets one turn pass. */
  | { type: 'wait' }
  /** Aims the Keeper's ability at a point. */
  | { type: 'ability'; x: number; y: number }
  /** Uses an action, aimed at a point if it takes an aim. `of` is the id of the monster or trap that has it, or `item` says which item. */
  | { type: 'act'; action: string; of?: number; item?: string; x?: number; y?: number }
  /** Puts on a carried item of a definition, or takes it off. */
  | { type: 'equip'; item: string }
  | { type: 'unequip'; item: string }
  | { type: 'drop'; item: string }
  /** Closes the open dialog, with one of its choices if it has any. */
  | { type: 'answer'; index: number }
  | { type: 'pickUp' }
  /** Buys the item for sale that the Keeper stands on. */
  | { type: 'buy' }
  | { type: 'autoPickup'; on: boolean }
  | { type: 'hire'; monster: string; x: number; y: number }
  | { type: 'build'; trap: string; x: number; y: number }
  /** Sells a trap or dismisses a monster, by its id in the World. */
  | { type: 'sell'; id: number }
  /** Moves one of the Keeper's monsters, by day. */
  | { type: 'place'; id: number; x: number; y: number }
  | { type: 'startNight' }
  | { type: 'callWave' }
  | { type: 'chooseReward'; index: number }
  | { type: 'chooseRoom'; index: number };

/** The commands of one type. */
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;
