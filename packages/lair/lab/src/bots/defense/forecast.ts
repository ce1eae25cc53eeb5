// How much of the coming foes' health the traps will take, and how much more one more would.
import { stageOf, tileAt, type Point } from '@lair/sim';
import type { Situation } from '../style.ts';
import { columnsOf, type Column } from './columns.ts';
import { coverageOf, type Coverage } from './coverage.ts';
import { bySquare } from './remembering.ts';

/** The share of a foe's health that the defenders are taken to deal in each second that it fights them. */
const DEFENDERS = 0.1;

/** What one foe of a column meets at each point of its lane. */
interface Gauntlet {
  column: Column;
  rates: Float64Array;
  speeds: Float64Array;
  damagesTaken: Float64Array;
  damage: number;
  /** The foes of all columns. */
  crowd: number;
}

/** The damage at a point of a lane where a foe walks and fights for so many seconds. */
const damageAt = (walk: number, fight: number, rate: number, speed: number, taken: number): number =>
  (walk / Math.max(speed, 0.2) + fight) * rate * taken;

/** The damage that one more trap adds. Of two that slow or weaken, only the stronger counts. */
function added({ column, rates, speeds, damagesTaken, crowd }: Gauntlet, more: Coverage): number {
  const { walks, fights } = column;
  let sum = more.once / (more.isUsedUp ? crowd : 1);
  for (let nth = 0; nth < more.points.length; nth++) {
    const index = more.points[nth]!;
    const walk = walks[index]!;
    const fight = fights[index]!;
    const rate = rates[index]!;
    const speed = speeds[index]!;
    const taken = damagesTaken[index]!;
    sum +=
      damageAt(
        walk,
        fight,
        rate + more.rates[nth]!,
        Math.min(speed, more.speed),
        Math.max(taken, more.damageTaken),
      ) - damageAt(walk, fight, rate, speed, taken);
  }
  return sum;
}

function lay(gauntlet: Gauntlet, more: Coverage): void {
  const { rates, speeds, damagesTaken } = gauntlet;
  gauntlet.damage += added(gauntlet, more);
  more.points.forEach((index, nth) => {
    rates[index]! += more.rates[nth]!;
    speeds[index] = Math.min(speeds[index]!, more.speed);
    damagesTaken[index] = Math.max(damagesTaken[index]!, more.damageTaken);
  });
}

/** A column's lane with the defenders alone. */
function gauntletOf(column: Column, crowd: number): Gauntlet {
  const { walks, fights, foe } = column;
  const filled = (value: number) => new Float64Array(walks.length).fill(value);
  const rates = filled(0).map((_, index) => (fights[index]! > 0 ? DEFENDERS * foe.unit.maxHp : 0));
  const damage = rates.reduce(
    (sum, rate, index) => sum + damageAt(walks[index]!, fights[index]!, rate, 1, 1),
    0,
  );
  return { column, rates, speeds: filled(1), damagesTaken: filled(1), damage, crowd };
}

/** The health that a column keeps. Each point of damage takes less than the last, as more of it is wasted. */
function survives({ foe, count }: Column, damage: number): number {
  const share = 1 + damage / (2 * foe.unit.maxHp);
  return (count * foe.unit.maxHp) / (share * share);
}

/** A room's defense against the waves that are still to come. */
export interface Forecast {
  columns: Column[];
  /** For a trap of a definition, the foes' health that it would take from a square, beyond what the others do. */
  gainOf(trap: string): (square: number) => number;
}

/** Works out the defense that some traps make. */
export function forecast(situation: Situation, traps: readonly (Point & { definition: string })[]): Forecast {
  const { terrain } = stageOf(situation.world, situation.rules);
  const columns = columnsOf(situation);
  const crowd = columns.reduce((sum, { count }) => sum + count, 0);
  const gauntlets = columns.map((column) => {
    const gauntlet = gauntletOf(column, crowd);
    for (const { definition, x, y } of traps)
      if (situation.rules.content.traps[definition])
        lay(gauntlet, coverageOf(situation, definition, column)(tileAt(terrain, x, y)));
    return gauntlet;
  });
  return {
    columns,
    gainOf(trap) {
      const coverages = columns.map((column) => coverageOf(situation, trap, column));
      return bySquare((square) =>
        gauntlets.reduce((sum, gauntlet, index) => {
          const { column, damage } = gauntlet;
          const more = added(gauntlet, coverages[index]!(square));
          return sum + survives(column, damage) - survives(column, damage + more);
        }, 0),
      );
    },
  };
}
