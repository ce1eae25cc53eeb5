import type { Refusal } from '../events.ts';
import type { Point } from '../geometry.ts';
import { squaresOf } from '../layouts/ground.ts';
import type { Change } from '../plugins/values.ts';
import { groundOf, lookUp, type Sim } from '../sim.ts';
import { hasWay } from '../terrain/regions.ts';
import { flagsAt, SOLID, tileAt, type Terrain } from '../terrain/terrain.ts';
import { trapAt } from '../traps/traps.ts';

/** Whether some entrance would lose its way to a crystal or to one of its waypoints, or with no crystal to the Keeper. */
function sealsOff({ layout, terrain, world }: Sim, after: Terrain): boolean {
  const ends = layout.crystalPositions.length > 0 ? layout.crystalPositions : [world.units[0]];
  return layout.entrances.some((entrance) =>
    [...entrance.waypoints, ...ends].some(
      (goal) => hasWay(terrain, entrance, goal, SOLID) && !hasWay(after, entrance, goal, SOLID),
    ),
  );
}

/** Why the player may not build what some changes would, if so. */
export function obstacleToBuilding(sim: Sim, changes: readonly Change[]): Refusal | undefined {
  const { world, layout, terrain, rules } = sim;
  const tiles: Record<string, string> = {};
  for (const change of changes) {
    if (change.do === 'set-tile') for (const square of squaresOf(sim, change)) tiles[square] = change.tile;
    else if (change.do === 'lay-trap' && flagsAt(terrain, change.x, change.y) & SOLID) return 'blocked';
    else if (change.do === 'lay-trap' && trapAt(sim, change)) return 'occupied';
  }
  if (Object.keys(tiles).length === 0)
    return changes.length > 0 && changes.every((change) => change.do === 'set-tile') ? 'blocked' : undefined;

  const isWalledIn = ({ x, y }: Point) =>
    lookUp(sim, 'tiles', tiles[tileAt(terrain, x, y)] ?? '')?.solid === true;
  const standing = [world.units, world.traps, layout.crystalPositions, layout.entrances];
  if (standing.some((things) => things.some(isWalledIn))) return 'occupied';
  const tileDamage = Object.fromEntries(
    Object.entries(world.room.tileDamage).filter(([square]) => !(square in tiles)),
  );
  const room = { ...world.room, tileDamage, tiles: { ...world.room.tiles, ...tiles } };
  return sealsOff(sim, groundOf({ ...world, room }, rules).terrain) ? 'sealed' : undefined;
}
