import { flagsAt, SOLID, stageOf, WALL, type Rules, type World } from '@lair/sim';

/** The first rule that a World breaks of those that hold at every tick, if any. */
export function brokenRule(world: World, rules: Rules): string | undefined {
  const { terrain } = stageOf(world, rules);
  const { purse, created, spent, stolen, leftBehind } = world.run.ledger;
  const ground = world.gold.reduce((sum, { amount }) => sum + amount, 0);
  // Past 2^53 sums are rounded; only absurd packs get there.
  if (created <= Number.MAX_SAFE_INTEGER && created !== purse + ground + spent + stolen + leftBehind)
    return 'gold is conserved';
  if (purse < 0) return 'the purse is not negative';
  // A mod may wall up a whole room.
  if (terrain.flags.every((flags) => flags & SOLID)) return undefined;
  if (world.units.some(({ x, y }) => flagsAt(terrain, x, y) & WALL)) return 'no unit is in a wall';
  if (world.units.some(({ hp, maxHp }) => !(hp >= 0 && hp <= maxHp))) return 'health is within bounds';
  if (world.gold.some(({ state, x, y }) => state !== 'COLLECTING' && flagsAt(terrain, x, y) & SOLID))
    return 'no coin is in a wall';
  return undefined;
}

/** The path of a value that would not survive JSON, if there is one. */
export function unstorable(value: unknown, path = 'world'): string | undefined {
  if (typeof value !== 'object')
    return value === undefined || (typeof value === 'number' && !Number.isFinite(value)) ? path : undefined;
  for (const [key, inner] of Object.entries(value ?? {})) {
    const found = unstorable(inner, `${path}.${key}`);
    if (found) return found;
  }
  return undefined;
}

/** Plays something out, unless a rule runs away and is stopped. Returns whether it came to its end. */
export function unlessStopped(play: () => void): boolean {
  try {
    play();
    return true;
  } catch (error) {
    if (/The rules took more than|Effects here run others/.test(error.message)) return false;
    throw error;
  }
}
