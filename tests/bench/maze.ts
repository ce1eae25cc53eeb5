// Squires and orcs spread through a maze, each squire hunting the nearest orc however far the way round is.
import { below, diceFor, type RunSetup } from '@lair/sim';
import { packOf } from './battle.ts';

/** A room and its wall, in tiles. */
const CELL = 4;

/** The pack and the setup. Each room has one door, to the west or the north, so there is one way between any two. */
export function maze(side: number, units: number) {
  const dice = diceFor(1, 'maze');
  const rooms = Math.floor((side - 1) / CELL);
  const isFloor = (at: number) => at % CELL > 0 && at < rooms * CELL;
  const grid = Array.from({ length: side }, (_, y) =>
    Array.from({ length: side }, (_, x): string => (isFloor(x) && isFloor(y) ? '.' : '#')),
  );
  for (let room = 1; room < rooms * rooms; room++) {
    const [x, y] = [CELL * (room % rooms), CELL * Math.floor(room / rooms)];
    if (y === 0 || (x > 0 && below(dice, 2) === 0)) grid[y + 2]![x] = '.';
    else grid[y]![x + 2] = '.';
  }
  const anywhere = () => 25 * (CELL * below(dice, rooms) + 1.5 + below(dice, CELL - 1));
  const placements = Array.from({ length: units }, (_, index) => ({
    ...(index % 2 ? { hero: 'base:squire' } : { monster: 'base:orc', side: 'keeper' as const }),
    x: anywhere(),
    y: anywhere(),
  }));
  const pack = packOf('bench', {
    // None dies, so that both mazes keep the same number.
    'heroes.json': { 'base:squire': { hp: 1e6 } },
    'monsters.json': { 'base:orc': { hp: 1e6 } },
    'keepers.json': { 'base:keeper': { hp: 1e9 } },
    'layouts.json': {
      maze: {
        legend: { '.': 'base:floor', '#': 'base:wall' },
        rows: grid.map((row) => row.join('')),
        keeperStart: { x: 62, y: 62 },
      },
    },
  });
  const setup: RunSetup = {
    campaign: 'base:siege',
    seed: 1,
    start: { layout: 'bench:maze' },
    trial: { placements },
  };
  return { pack, setup };
}
