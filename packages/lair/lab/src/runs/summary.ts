import { hashText } from '@lairsmith/core';
import { meanOf, pairedChange, rateOf, type Rate } from './rates.ts';
import type { RoomOutcome, RunOutcome } from './run.ts';

/** How the runs that reached one depth fared there. Intervals are 95%. */
export interface RoomSummary {
  depth: number;
  reached: number;
  winRate: number;
  interval: [number, number];
  /** The share that won the room with the crystal standing. */
  crystalKept: number;
  /** Means, at the room's end. */
  crystalHp: number;
  gold: number;
  /** The most frequent first. Both are `kind/id`. */
  kills: { killer: string; victim: string; count: number }[];
}

/** How a batch of runs went. It holds no timings, so the same seeds give the same summary. */
export interface Summary {
  runs: number;
  winRate: number;
  interval: [number, number];
  hash: string;
  rooms: RoomSummary[];
  /** Why runs were lost, the most frequent first. */
  losses: { cause: string; count: number }[];
}

/** Whether a room was won with its crystal standing. */
export const keptCrystal = ({ won, crystalHp }: RoomOutcome): boolean => won && crystalHp > 0;

function winsOf(played: readonly { won: boolean }[]): Pick<Summary, 'winRate' | 'interval'> {
  const { rate, low, high } = rateOf(played.filter(({ won }) => won).length, played.length);
  return { winRate: rate, interval: [low, high] };
}

function summarizeRoom(depth: number, rooms: readonly RoomOutcome[]): RoomSummary {
  const counts = new Map<string, number>();
  for (const { kills } of rooms)
    for (const [key, count] of Object.entries(kills)) counts.set(key, (counts.get(key) ?? 0) + count);
  return {
    depth,
    reached: rooms.length,
    ...winsOf(rooms),
    crystalKept: rooms.filter(keptCrystal).length / rooms.length,
    crystalHp: meanOf(rooms.map(({ crystalHp }) => crystalHp)),
    gold: meanOf(rooms.map(({ gold }) => gold)),
    kills: [...counts]
      .sort((a, b) => b[1] - a[1])
      .map(([key, count]) => {
        const [killer = '', victim = ''] = key.split(' ');
        return { killer, victim, count };
      }),
  };
}

function lossesOf(rooms: readonly RoomOutcome[]): Summary['losses'] {
  const causes = rooms.flatMap(({ loss }) => loss ?? []);
  return [...new Set(causes)]
    .map((cause) => ({ cause, count: causes.filter((other) => other === cause).length }))
    .sort((a, b) => b.count - a.count);
}

/** Sums up runs, in whatever order they came in. */
export function summarize(outcomes: readonly RunOutcome[]): Summary {
  const runs = outcomes.toSorted((a, b) => a.seed - b.seed);
  const rooms = runs.flatMap((run) => run.rooms);
  const depths = [...new Set(rooms.map(({ depth }) => depth))].sort((a, b) => a - b);
  return {
    runs: runs.length,
    ...winsOf(runs),
    hash: (hashText(runs.map(({ hash }) => hash).join()) >>> 0).toString(16).padStart(8, '0'),
    rooms: depths.map((depth) =>
      summarizeRoom(
        depth,
        rooms.filter((room) => room.depth === depth),
      ),
    ),
    losses: lossesOf(rooms),
  };
}

/** The change in the win rate from one batch to another, on the seeds that both played. */
export function compare(before: readonly RunOutcome[], after: readonly RunOutcome[]): Rate {
  const wins = new Map(before.map(({ seed, won }) => [seed, won]));
  return pairedChange(
    after.filter(({ seed }) => wins.has(seed)).map(({ seed, won }) => [wins.get(seed) === true, won]),
  );
}
