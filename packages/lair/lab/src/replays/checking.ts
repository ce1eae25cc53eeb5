import { createWorld, hashWorld, tick, type Command, type Replay, type Rules, type World } from '@lair/sim';

/** How a recording played. `parted` brackets the tick at which it first differed. */
export interface ReplayCheck {
  world: World;
  parted?: { after: number; by: number };
}

/** A recording's commands, by the tick that they are given on. */
export function commandsByTick({ commands }: Replay): Map<number, Command[]> {
  const byTick = new Map<number, Command[]>();
  for (const [at, command] of commands) {
    const due = byTick.get(at) ?? [];
    due.push(command);
    byTick.set(at, due);
  }
  return byTick;
}

/** Plays a recording to its end, or to the first of its hashes that the World does not match. */
export function checkReplay(rules: Rules, replay: Replay): ReplayCheck {
  const world = createWorld(rules, replay.setup);
  const commands = commandsByTick(replay);
  let after = 0;
  for (const [by, hash] of replay.hashes) {
    while (world.tick < by) tick(world, rules, commands.get(world.tick));
    if (hashWorld(world) !== hash) return { world, parted: { after, by } };
    after = by;
  }
  return { world };
}
