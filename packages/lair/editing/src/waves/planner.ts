import { asFields, asList, asNumber, asString, type Planner } from '@lairsmith/editor/toolkit';
import { parseMergedFormula } from '@lairsmith/packs';
import { keyed, planWaves, TICKS_PER_SECOND, type GameContent, type WaveSet } from '@lair/sim';

/** The planner passes over a group that has no entrance, and the timeline shows it all the same. */
const ANY_LAYOUT = { entrances: [{ x: 0, y: 0, waypoints: [] }] };

const isFormula = (value: unknown): value is string | number =>
  typeof value === 'number' || (typeof value === 'string' && !parseMergedFormula(value).fault);

/** A set as the rules take it, with every field of its type whatever the text holds. */
const wavesOf = (value: unknown): WaveSet['waves'] =>
  asList(asFields(value).waves)
    .map(asFields)
    .map((wave) => ({
      id: asString(wave.id),
      delay: asNumber(wave.delay),
      groups: asList(wave.groups)
        .map(asFields)
        .map(({ id, hero, monster, count = 1, delay, interval }) => ({
          id: asString(id),
          hero: asString(hero),
          monster: asString(monster),
          count: isFormula(count) ? count : 0,
          delay: asNumber(delay),
          interval: asNumber(interval, 1),
        })),
    }));

/** The game's own planner, for a set that is played at a depth in a room of a seed. */
export function lairPlanner(content: GameContent, value: unknown, depth: number, seed: number): Planner {
  const waves = wavesOf(value);
  const planned = planWaves(content, { waves }, ANY_LAYOUT, depth, seed).flatMap(({ groups }) => groups);
  const byKey = new Map(planned.map((group) => [group.key, group]));
  const keys = keyed(waves).map(([wave, { groups }]) => keyed(groups).map(([group]) => `${wave}/${group}`));
  return ({ wave, index, delay }) => {
    const group = byKey.get(keys[wave]?.[index] ?? '');
    if (!group) return { count: 0, end: delay };
    const end = (group.delay + (group.count - 1) * group.interval) / TICKS_PER_SECOND;
    return { count: group.count, end, definition: group.definition };
  };
}
