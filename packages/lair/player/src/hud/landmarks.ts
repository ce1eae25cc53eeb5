import {
  BREAKABLE,
  centerOf,
  EXIT,
  IN_SIGHT,
  SOLID,
  unitDefinition,
  UNSEEN,
  WALL,
  type Point,
  type Terrain,
} from '@lair/sim';
import { COLORS, sightAt, type Run } from '@lair/view';
import { spriteUrl, type OverviewScene, type OverviewTarget } from '@lairsmith/runtime';
import type { Words } from '../words.ts';

/** What the minimap and the pointers tell of a room. */
type Landmarks = Pick<OverviewScene, 'tiles' | 'tileSize' | 'groundFrom' | 'colorAt' | 'dots' | 'targets'>;

const SIDE_COLORS = { keeper: COLORS.good, heroes: COLORS.danger, wild: COLORS.wild, neutral: COLORS.stone };

function groundColor(flags: number): string {
  if (flags & EXIT) return COLORS.white;
  if (flags & BREAKABLE) return '#a1713a';
  return flags & WALL ? '#7a7191' : flags & SOLID ? '#2f5f94' : '#332b45';
}

/** The tiles round all that has been seen. The room's own edges would tell where the rest of it lies. */
function explored(seen: readonly number[], { width, height }: Terrain): Landmarks['tiles'] {
  const box = { left: width, top: height, right: 0, bottom: 0 };
  for (const [tile, sight] of seen.entries()) {
    if (sight === UNSEEN) continue;
    const [column, row] = [tile % width, Math.floor(tile / width)];
    box.left = Math.min(box.left, column);
    box.top = Math.min(box.top, row);
    box.right = Math.max(box.right, column + 1);
    box.bottom = Math.max(box.bottom, row + 1);
  }
  return box.right > 0 ? box : { left: 0, top: 0, right: 1, bottom: 1 };
}

/** A room as the Keeper knows it: ground and places that have been seen, and units that are in sight. The Keeper is the first target. */
export function landmarksOf({ stage, game }: Run, words: Words, hasPictures: boolean): Landmarks {
  const { world, rules, terrain, layout, campaign } = stage;
  const { width, height, tileSize, flags } = terrain;
  const isKnown = (point: Point) => sightAt(stage, point) !== UNSEEN;
  const [keeper] = world.units;
  const others = world.units.slice(1).filter((unit) => sightAt(stage, unit) === IN_SIGHT);
  const target = (
    { x, y }: Point,
    group: string,
    glyph: string,
    color: string,
    sprite?: string,
  ): OverviewTarget => ({
    x,
    y,
    group,
    label: words.say(`look-${group}`),
    glyph,
    color,
    picture: hasPictures ? spriteUrl(game, sprite) : undefined,
  });
  const { sprites } = campaign.looks;
  const crystals = campaign.crystal ? layout.crystalPositions.filter(isKnown) : [];
  const you = target(keeper, 'keeper', '@', COLORS.gold, unitDefinition(world, rules, keeper)?.sprite);
  const places = [
    ...crystals.map((at) => target(at, 'crystal', '◆', COLORS.crystal, sprites.crystal)),
    ...layout.entrances
      .filter(isKnown)
      .map((at) => target(at, 'entrance', '∩', COLORS.fire, sprites.entrance)),
  ];
  const heroes = others.filter(({ side }) => side === 'heroes');
  // One look serves them all, since a night may have thousands.
  const hero =
    heroes[0] &&
    target(heroes[0], 'heroes', '!', COLORS.danger, unitDefinition(world, rules, heroes[0])?.sprite);
  return {
    tiles: campaign.sight
      ? explored(world.room.seen, terrain)
      : { left: 0, top: 0, right: width, bottom: height },
    tileSize,
    groundFrom: [terrain, campaign.sight && world.room.seen],
    colorAt(column, row) {
      const tile = row * width + column;
      return isKnown(centerOf(terrain, tile)) ? groundColor(flags[tile] ?? WALL) : undefined;
    },
    dots: [
      ...places.map(({ x, y, color }) => ({ x, y, color, isLarge: true })),
      ...others.map(({ x, y, side }) => ({ x, y, color: SIDE_COLORS[side] })),
      { ...you, isLarge: true },
    ],
    targets: [you, ...(hero ? heroes.map(({ x, y }) => ({ ...hero, x, y })) : []), ...places],
  };
}
