import { runEffects } from '../effects/running.ts';
import { countOf } from '../formulas.ts';
import { distance, type Point } from '../geometry.ts';
import { dropPile } from '../gold/drops.ts';
import { goldNamesOf } from '../gold/formulas.ts';
import { pieces } from '../gold/ledger.ts';
import { layItem } from '../items/floor.ts';
import { chambersOf } from '../terrain/chambers.ts';
import { flowField } from '../terrain/flooding.ts';
import { isOpenGround, UNREACHABLE } from '../terrain/steps.ts';
import { centerOf, flagsOfTile, SCATTER, SOLID, tileAt } from '../terrain/terrain.ts';
import { below, draw, fraction, oneOf } from '../random.ts';
import type { Sim } from '../sim.ts';
import { hasRoomForUnit, spawnUnit } from '../units/spawning.ts';
import { keeperOrigin } from '../units/origins.ts';
import { runScope } from '../units/scope.ts';
import { maskOf } from '../units/walking.ts';
import { candidates, pick } from '../picking.ts';

/** Wild monsters and features start at least this many tiles from the Keeper. */
const SAFE_TILES = 5;
/** More piles than this would only slow the game. */
const MOST_PILES = 2000;

/** The floor tiles that the Keeper can walk to and that nothing stands on. */
function vacantTiles({ world, terrain, layout }: Sim): number[] {
  const tileOf = ({ x, y }: Point) => tileAt(terrain, x, y);
  const things = [
    world.units,
    world.gold,
    world.traps,
    world.items,
    layout.crystalPositions,
    layout.entrances,
  ];
  const taken = new Set(things.flat().map(tileOf));
  const costs = flowField(terrain, tileOf(world.units[0]), maskOf(world.units[0]));
  return [...costs.keys()].filter(
    (tile) => flagsOfTile(terrain, tile) & SCATTER && costs[tile] !== UNREACHABLE && !taken.has(tile),
  );
}

const isFar = ({ terrain, world }: Sim, tile: number) =>
  distance(centerOf(terrain, tile), world.units[0]) >= SAFE_TILES * terrain.tileSize;

function scatterMonsters(sim: Sim, vacant: number[]): void {
  const { world, terrain, rules } = sim;
  const { monsters, monsterCount, emptyChamberChance, goldChamberChance } = sim.campaign.scatter;
  const ids = candidates(rules.content.monsters, monsters, world.run.depth);
  const far = vacant.filter((tile) => isFar(sim, tile));
  const put = (tile: number | undefined) => {
    const id = pick(world, rules.content.monsters, ids);
    if (tile !== undefined && id && hasRoomForUnit(sim))
      spawnUnit(sim, 'monsters', id, 'wild', centerOf(terrain, tile));
  };
  for (let left = Math.min(far.length, countOf(monsterCount, runScope(sim), world)); left > 0; left--)
    put(draw(world, far));

  const chambers = chambersOf(terrain);
  const withGold = new Set(world.gold.map(({ x, y }) => chambers[tileAt(terrain, x, y)]));
  const taken = new Set(world.units.map(({ x, y }) => tileAt(terrain, x, y)));
  const byChamber = new Map<number | undefined, number[]>();
  for (const tile of vacant.filter((other) => !taken.has(other))) {
    const tiles = byChamber.get(chambers[tile]) ?? [];
    tiles.push(tile);
    byChamber.set(chambers[tile], tiles);
  }
  for (const [chamber, tiles] of byChamber)
    if (fraction(world) < (withGold.has(chamber) ? goldChamberChance : emptyChamberChance))
      put(oneOf(world, tiles));
}

/** Features keep off the walls, so that what stands on one blocks no door. */
function scatterFeatures(sim: Sim): void {
  const { world, terrain, campaign } = sim;
  const { features } = campaign.scatter;
  if (features.length === 0) return;
  const spots = vacantTiles(sim).filter((tile) => isOpenGround(terrain, tile, SOLID) && isFar(sim, tile));
  for (const [index, { count, effects }] of features.entries()) {
    const path = ['scatter', 'features', index, 'effects'];
    for (let left = Math.min(spots.length, countOf(count, runScope(sim), world)); left > 0; left--) {
      const at = centerOf(terrain, draw(world, spots) ?? 0);
      runEffects(
        sim,
        effects,
        keeperOrigin(sim, { kind: 'campaigns', id: world.run.campaign, path }, at),
        at,
      );
    }
  }
}

/** Strews a new room with gold, items, wild monsters and features, each on a tile of its own. */
export function scatter(sim: Sim): void {
  const { world, terrain, rules, campaign } = sim;
  const vacant = vacantTiles(sim);
  const strew = (count: number, put: (at: Point) => void) => {
    for (let left = Math.min(count, vacant.length, MOST_PILES); left > 0; left--)
      put(centerOf(terrain, draw(world, vacant) ?? 0));
  };

  const { min, max } = sim.gold.piles;
  strew(min + below(world, max - min + 1), (at) => {
    const amount = pieces(goldNamesOf(sim)('amount') ?? 0);
    if (amount > 0) dropPile(sim, at, amount);
  });
  const itemIds = candidates(rules.content.items, campaign.scatter.items, world.run.depth);
  strew(countOf(campaign.scatter.itemCount, runScope(sim), world), (at) => {
    const id = pick(world, rules.content.items, itemIds);
    if (id) layItem(sim, id, at);
  });
  scatterMonsters(sim, vacant);
  scatterFeatures(sim);
}
