import type { Refusal } from '../events.ts';
import type { Point } from '../geometry.ts';
import { squaresOf } from '../layouts/ground.ts';
import { sealsOff } from '../layouts/sealing.ts';
import type { Change } from '../plugins/values.ts';
import { lookUp, type Sim } from '../sim.ts';
import { flagsAt, SOLID, tileAt } from '../terrain/terrain.ts';
import { hasRoomForTrap } from '../traps/traps.ts';

const ONLY_SHOWN = ['log', 'play', 'show'];

/** Why the player may not build what some changes would, if so. */
export function obstacleToBuilding(sim: Sim, changes: readonly Change[]): Refusal | undefined {
  const { world, layout, terrain } = sim;
  const tiles: Record<string, string> = {};
  for (const change of changes) {
    if (change.do === 'set-tile') for (const square of squaresOf(sim, change)) tiles[square] = change.tile;
    else if (change.do === 'lay-trap' && flagsAt(terrain, change.x, change.y) & SOLID) return 'blocked';
    else if (change.do === 'lay-trap' && !hasRoomForTrap(sim, change.definition, change)) return 'occupied';
  }
  if (Object.keys(tiles).length === 0) {
    const deeds = changes.filter((change) => !ONLY_SHOWN.includes(change.do));
    return deeds.length > 0 && deeds.every((change) => change.do === 'set-tile') ? 'blocked' : undefined;
  }

  const isWalledIn = ({ x, y }: Point) =>
    lookUp(sim, 'tiles', tiles[tileAt(terrain, x, y)] ?? '')?.solid === true;
  const standing = [world.units, world.traps, layout.crystalPositions, layout.entrances];
  if (standing.some((things) => things.some(isWalledIn))) return 'occupied';
  return sealsOff(sim, tiles) ? 'sealed' : undefined;
}
