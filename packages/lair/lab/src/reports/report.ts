import type { Rate } from '../runs/rates.ts';
import type { RoomSummary, Summary } from '../runs/summary.ts';

/** A batch of runs, and maybe another on the same seeds to hold it against. */
export interface Report {
  title: string;
  /** The packs of each batch, and how it went. */
  batches: { label: string; summary: Summary }[];
  /** The first batch's win rate less the second's. */
  change?: Rate;
  hasCrystal: boolean;
  /** What players call a `kind/id`. */
  nameOf: (key: string) => string;
}

/** A share as a whole percentage. */
export const percent = (share: number): string => `${Math.round(100 * share)}%`;

/** A win rate with its interval. */
export const winsInWords = ({ winRate, interval }: Pick<Summary, 'winRate' | 'interval'>): string =>
  `${percent(winRate)} (${Math.round(100 * interval[0])}–${percent(interval[1])})`;

/** A change of the win rate, and whether chance could explain it. */
export function changeInWords({ rate, low, high }: Rate): string {
  const points = (share: number) => `${share < 0 ? '−' : '+'}${Math.abs(Math.round(100 * share))}`;
  const verdict = low > 0 ? 'easier' : high < 0 ? 'harder' : 'no clear difference';
  return `${points(rate)} points (${points(low)} to ${points(high)}): ${verdict}`;
}

/** The figures of each room in words, after a row of headings. */
export function roomTable({ rooms }: Summary, { nameOf, hasCrystal }: Report): string[][] {
  const killersOf = ({ kills }: RoomSummary) =>
    kills
      .filter(({ victim }) => victim.startsWith('keepers/'))
      .slice(0, 3)
      .map(({ killer, count }) => `${nameOf(killer)} ${count}`);
  const columns: Record<string, (room: RoomSummary) => string> = {
    room: ({ depth }) => `${depth}`,
    reached: ({ reached }) => `${reached}`,
    'won (95%)': winsInWords,
    ...(hasCrystal && {
      'crystal kept': ({ crystalKept }) => percent(crystalKept),
      'crystal HP': ({ crystalHp }) => `${Math.round(crystalHp)}`,
    }),
    'gold collected': ({ gold }) => `${Math.round(gold)}`,
    'Keeper killed by': (room) => killersOf(room).join(', ') || '–',
  };
  return [Object.keys(columns), ...rooms.map((room) => Object.values(columns).map((cellOf) => cellOf(room)))];
}

/** The most frequent kills of a room, each with its mean count in one run. */
export const commonKills = (room: RoomSummary, nameOf: Report['nameOf'], most: number): [string, number][] =>
  room.kills
    .slice(0, most)
    .map(({ killer, victim, count }) => [`${nameOf(killer)} → ${nameOf(victim)}`, count / room.reached]);
