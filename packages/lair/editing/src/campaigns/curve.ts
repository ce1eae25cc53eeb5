import { keptCrystal, meanOf, rateOf, type Rate, type RunOutcome } from '@lair/lab';

/** How the runs that reached one depth fared there. */
export interface CurvePoint {
  depth: number;
  reached: number;
  /** The mean health of all its enemies together. */
  threat: number;
  /** The mean of what was brought in and what was collected there. */
  gold: number;
  wins: Rate;
  /** The share that won it with the crystal standing. */
  crystalKept: number;
}

/** A point for each depth that a run reached, from the first on. */
export function curveOf(outcomes: readonly RunOutcome[]): CurvePoint[] {
  const deepest = Math.max(0, ...outcomes.map(({ rooms }) => rooms.length));
  return Array.from({ length: deepest }, (_, index) => {
    const visits = outcomes.flatMap(({ rooms }) => rooms[index] ?? []);
    const won = visits.filter((room) => room.won);
    // A run that was lost here did not see all that the room holds.
    const whole = won.length > 0 ? won : visits;
    return {
      depth: index + 1,
      reached: visits.length,
      threat: meanOf(whole.map(({ threat }) => threat)),
      gold: meanOf(whole.map(({ purse, gold }) => purse + gold)),
      wins: rateOf(won.length, visits.length),
      crystalKept: visits.filter(keptCrystal).length / visits.length,
    };
  });
}

/** The points of a curve that still stand under the rooms that they were played in: those before the first that has moved. */
export function pointsInPlace(
  points: readonly CurvePoint[],
  played: readonly unknown[],
  rooms: readonly unknown[],
): CurvePoint[] {
  const keyOf = (room: unknown) => JSON.stringify(room, ['id', 'layouts']);
  const moved = Array.from({ length: Math.max(played.length, rooms.length) }).findIndex(
    (_, index) => keyOf(played[index]) !== keyOf(rooms[index]),
  );
  return points.slice(0, moved < 0 ? undefined : moved);
}
