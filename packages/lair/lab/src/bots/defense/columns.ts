// The foes who are still to come, by sort and by entrance.
import { distance, imagine, wavesOf, type Imagined, type Point, type Terrain } from '@lair/sim';
import type { Situation } from '../style.ts';
import { lanesOf, stepOf } from './lanes.ts';
import { plannedGround, rememberedByName } from './remembering.ts';
import { plannedStand } from './stand.ts';

/** The seconds that a foe fights before the stand, and over how many points of its lane. */
const [FIGHT_SECONDS, FIGHT_POINTS] = [2.5, 7];
/** The share of foes that get past the stand. */
const PAST = 0.25;

/** Foes of one definition, on one lane. */
export interface Column {
  /** Tells it from the room's others. */
  key: string;
  foe: Imagined;
  count: number;
  lane: Point[];
  /** For each point of the lane, the seconds that one of them walks there, and stands fighting. */
  walks: number[];
  fights: number[];
}

function columnOf(situation: Situation, key: string, foe: Imagined, entrance: string): Column {
  const stand = plannedStand(situation);
  const step = stepOf(plannedGround(situation));
  const lane = lanesOf(situation, foe.mask).get(entrance) ?? [];
  const away = lane.map((point) => distance(point, stand));
  const nearest = away.indexOf(Math.min(...away));
  const stop = Math.max(0, nearest - Math.round(Math.min(foe.unit.range, 60) / step));
  const seconds = step / Math.max(foe.unit.speed, 10);
  return {
    key,
    foe,
    count: 0,
    lane,
    walks: lane.map((_, index) => (index <= stop ? seconds : PAST * seconds)),
    fights: lane.map((_, index) =>
      index <= stop && index > stop - FIGHT_POINTS ? FIGHT_SECONDS / FIGHT_POINTS : 0,
    ),
  };
}

const known = rememberedByName<Terrain, Column>();

/** Who comes in the waves that have not ended or, once all have, in the last. */
export function columnsOf(situation: Situation): Column[] {
  const { world, rules } = situation;
  const { plan } = wavesOf(world, rules);
  const columns = new Map<string, Column>();
  for (const { groups } of plan.filter(({ done }, index) => !done || index === plan.length - 1))
    for (const { kind, definition, entrance, count } of groups) {
      const key = `${kind}/${definition}/${entrance}`;
      const make = () =>
        columnOf(situation, key, imagine(world, rules, { kind, definition, side: 'heroes' }), entrance);
      const column = columns.get(key) ?? known(plannedGround(situation), key, make);
      columns.set(key, { ...column, count: column.count + count });
    }
  return [...columns.values()];
}
