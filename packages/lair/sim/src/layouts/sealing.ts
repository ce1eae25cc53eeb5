import { groundOf, type Sim } from '../sim.ts';
import { hasWay } from '../terrain/regions.ts';
import { SOLID } from '../terrain/terrain.ts';

/** Whether new tiles, by square, would cut an entrance off from a crystal or a waypoint, or with no crystal from the Keeper. */
export function sealsOff({ layout, terrain, world, rules }: Sim, tiles: Record<string, string>): boolean {
  const tileDamage = Object.fromEntries(
    Object.entries(world.room.tileDamage).filter(([square]) => !(square in tiles)),
  );
  const room = { ...world.room, tileDamage, tiles: { ...world.room.tiles, ...tiles } };
  const after = groundOf({ ...world, room }, rules).terrain;
  const ends = layout.crystalPositions.length > 0 ? layout.crystalPositions : [world.units[0]];
  return layout.entrances.some((entrance) =>
    [...entrance.waypoints, ...ends].some(
      (goal) => hasWay(terrain, entrance, goal, SOLID) && !hasWay(after, entrance, goal, SOLID),
    ),
  );
}
