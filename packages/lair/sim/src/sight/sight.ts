import Shadowcasting from 'rot-js/lib/fov/precise-shadowcasting.js';
import type { Point } from '../geometry.ts';
import { flagsAt, flagsOfTile, DOOR, tileAt, WALL } from '../terrain/terrain.ts';
import type { Sim } from '../sim.ts';
import type { System } from '../system.ts';

/** The values of a room's `seen`. */
export const [UNSEEN, REMEMBERED, IN_SIGHT] = [0, 1, 2];

/** Whether the Keeper sees a point. In a campaign without `sight`, it sees all. */
export const isInSight = ({ campaign, world, terrain }: Sim, { x, y }: Point): boolean =>
  !campaign.sight || world.room.seen[tileAt(terrain, x, y)] === IN_SIGHT;

function look({ world, terrain, campaign }: Sim): void {
  const { room, units } = world;
  const { width, height, tileSize } = terrain;
  const from = tileAt(terrain, units[0].x, units[0].y);
  if (from !== room.seenFrom) {
    room.seenFrom = from;
    const before = room.seen;
    room.seen = terrain.tiles.map((_, tile) => (before[tile] ? REMEMBERED : UNSEEN));
    // A door hides what is behind it until the Keeper stands in it.
    const isClear = (x: number, y: number) =>
      y * width + x === from
        ? !(flagsOfTile(terrain, from) & WALL)
        : !(flagsAt(terrain, x * tileSize, y * tileSize) & (WALL | DOOR));
    new Shadowcasting(isClear).compute(
      from % width,
      Math.floor(from / width),
      campaign.sight?.radius ?? 0,
      (x, y) => {
        if (x >= 0 && y >= 0 && x < width && y < height) room.seen[y * width + x] = IN_SIGHT;
      },
    );
  }
  for (const gold of world.gold) gold.seen ||= room.seen[tileAt(terrain, gold.x, gold.y)] === IN_SIGHT;
}

/** The Keeper's field of view, and its memory of ground and gold. */
export const sight: System = {
  usedBy: (campaign) => campaign.sight !== undefined,
  enter: look,
  tick: look,
  reground(sim) {
    sim.world.room.seenFrom = -1;
    look(sim);
  },
  reload(sim, before) {
    if (sim.terrain.width !== before.terrain.width) sim.world.room.seen = [];
  },
};
