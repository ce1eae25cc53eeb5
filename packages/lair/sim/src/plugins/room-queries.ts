// What plugins may ask of the room: its tiles, traps, areas and ways.
import { defineQuery } from '@lairsmith/core';
import { field } from '@lairsmith/packs';
import type { Static } from 'typebox';
import { distance, nearest, type Point } from '../geometry.ts';
import { entranceOf } from '../terrain/entrances.ts';
import { isClearLine } from '../terrain/paths.ts';
import { centerOf, flagsOfTile, SOLID, tileAt, WALL, type Box } from '../terrain/terrain.ts';
import type { Trap } from '../world.ts';
import type { Asker } from './asker.ts';
import { areaView, point, tileView, trapView } from './values.ts';

/** Members of a behavior's or an effect's `world`. */
export const roomQueries = {
  tileAt: defineQuery({
    description: 'The tile at a point, unless that is outside the room.',
    params: { point },
    returns: field.optional(tileView),
    answer({ sim: { terrain } }: Asker, { x, y }: Point): Static<typeof tileView> | undefined {
      const tile = tileAt(terrain, x, y);
      if (tile < 0) return undefined;
      const solid = (flagsOfTile(terrain, tile) & SOLID) !== 0;
      return {
        definition: terrain.tiles[tile] ?? '',
        ...centerOf(terrain, tile),
        size: terrain.tileSize,
        solid,
      };
    },
  }),
  canSee: defineQuery({
    description: 'Whether no wall cuts the line between two points.',
    params: { from: point, to: point },
    returns: field.boolean(),
    answer: ({ sim }: Asker, from: Point, to: Point): boolean => isClearLine(sim.terrain, from, to, WALL),
  }),
  trapsNear: defineQuery({
    description: 'The traps in a circle.',
    params: { center: point, radius: field.number() },
    returns: field.list(trapView),
    answer: ({ sim }: Asker, center: Point, radius: number): Trap[] =>
      sim.world.traps.filter((trap) => distance(trap, center) <= radius),
  }),
  area: defineQuery({
    description: "One of the layout's areas, by its id.",
    params: { id: field.string() },
    returns: field.optional(areaView),
    answer: ({ sim }: Asker, id: string): Box | undefined => sim.layout.areas.find((area) => area.id === id),
  }),
  nearestCrystal: defineQuery({
    description: 'The nearest crystal, unless it is broken.',
    params: { from: point },
    returns: field.optional(point),
    answer: ({ sim: { world, layout } }: Asker, from: Point): Point | undefined =>
      world.run.crystalHp > 0 ? nearest(from, layout.crystalPositions) : undefined,
  }),
  seeksCrystal: defineQuery({
    description: 'Whether the acting unit goes for the crystal, as its `targetCrystalChance` was rolled.',
    returns: field.boolean(),
    answer: ({ self }: Asker): boolean => self.seeksCrystal,
  }),
  waypoint: defineQuery({
    description: "The next waypoint of the acting unit's entrance, while it has one to walk to.",
    returns: field.optional(point),
    answer: ({ sim, self }: Asker): Point | undefined =>
      entranceOf(sim.layout, self.entrance)?.waypoints[self.waypoint],
  }),
  patrol: defineQuery({
    description: "The waypoints of the acting unit's placement.",
    returns: field.list(point),
    answer: ({ self }: Asker): Point[] => self.patrol,
  }),
};
