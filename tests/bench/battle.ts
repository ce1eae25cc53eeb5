// The scene of the unit benchmarks: two sides, evenly mixed, that chase and hit each other and never die.
import type { PackSource } from '@lairsmith/packs';
import { diceFor, fraction, type RunSetup } from '@lair/sim';

/** The numbers of every unit, for the baseline to copy. */
export const FIGHTER = {
  hp: 1e6,
  attack: 1,
  attackInterval: 1,
  speed: 60,
  range: 25,
  aggroRange: 150,
  size: 16,
};

const TILES_A_UNIT = 4;

/** The width of the square field for so many units, in tiles of 25 px. */
export const sideFor = (units: number) => Math.ceil(Math.sqrt(units * TILES_A_UNIT));

/** Where each unit starts. */
export function positionsFor(units: number) {
  const dice = diceFor(1, 'battle');
  const along = () => 25 + fraction(dice) * (sideFor(units) - 2) * 25;
  return Array.from({ length: units }, () => ({ x: along(), y: along() }));
}

/** A pack from its files: text as it is, all else as JSON. */
export const packOf = (
  id: string,
  files: Record<string, unknown>,
  requires: object = { base: '*' },
): PackSource => ({
  label: id,
  files: new Map(
    Object.entries({ 'pack.json': { format: 1, id, version: '1.0.0', name: id, requires }, ...files }).map(
      ([name, value]) => [
        name,
        new TextEncoder().encode(typeof value === 'string' ? value : JSON.stringify(value, null, 2)),
      ],
    ),
  ),
});

/** Darting off for half of each second keeps every unit on the move, instead of standing at its foe. */
const SKIRMISH = [{ use: 'ERRATIC', chance: 0.5 }, 'SIMPLE'];

/** The pack and the setup of a battle. */
export function battle(
  units: number,
  behavior: unknown = SKIRMISH,
  more = {},
): { pack: PackSource; setup: RunSetup } {
  const side = sideFor(units);
  const middle = { x: side * 12.5, y: side * 12.5 };
  const pack = packOf('bench', {
    'monsters.json': { fighter: { name: 'Fighter', ...FIGHTER, behavior, sprite: 'base:goblin' } },
    'keepers.json': { 'base:keeper': { hp: 1e9 } },
    'layouts.json': {
      field: { legend: { '.': 'base:floor' }, rows: Array(side).fill('.'.repeat(side)), keeperStart: middle },
    },
    ...more,
  });
  const placements = positionsFor(units).map((at, index) => ({
    monster: 'bench:fighter',
    side: index % 2 ? ('wild' as const) : ('keeper' as const),
    ...at,
  }));
  return {
    pack,
    setup: { campaign: 'base:siege', seed: 1, start: { layout: 'bench:field' }, trial: { placements } },
  };
}
