import { charge } from '../budget.ts';
import type { ChangeOf } from '../plugins/values.ts';
import { lookUp, refreshGround, type Sim } from '../sim.ts';
import type { System } from '../system.ts';
import { flagsOf, hasRules, tileAt, tilesIn } from '../terrain/terrain.ts';
import { sealsOff } from './sealing.ts';

/** The squares that a change of tiles would make other than they are. A damaged tile counts as another. */
export function squaresOf(sim: Sim, { tile, area: id, x, y }: ChangeOf<'set-tile'>): number[] {
  const { terrain, layout, world } = sim;
  const area = layout.areas.find((other) => other.id === id);
  const squares = id === undefined ? [tileAt(terrain, x, y)] : area ? tilesIn(terrain, area) : [];
  return squares.filter(
    (square) => square >= 0 && (terrain.tiles[square] !== tile || square in world.room.tileDamage),
  );
}

/** Has every system follow a change of tiles. */
export function reground(sim: Sim): void {
  for (const system of sim.systems) system.reground?.(sim);
}

/** Whether a tile takes nothing from a square that paths or units follow, as ash does on grass, or water on a floor. */
function isAlike(sim: Sim, square: number, id: string): boolean {
  const [old, next] = [sim.terrain.tiles[square] ?? '', id].map((each) => lookUp(sim, 'tiles', each));
  return (
    (hasRules(next) || !hasRules(old)) &&
    flagsOf(old) === flagsOf(next) &&
    !(square in sim.world.room.tileDamage)
  );
}

/** Changes some tiles, and keeps all that was worked out from the terrain. A fire does this many times a turn. */
function repaint(sim: Sim, squares: number[], id: string): void {
  const { terrain } = sim;
  if (sim.repainted !== terrain.tiles) {
    charge(sim, terrain.tiles.length / 64);
    sim.repainted = [...terrain.tiles];
  }
  const tiles = sim.repainted;
  for (const square of squares) tiles[square] = id;
  sim.terrain = { ...terrain, tiles, hasRules: terrain.hasRules || hasRules(lookUp(sim, 'tiles', id)) };
}

/** Effects change tiles. Those and damage are kept by index, so they go when the layout's width changes. */
export const ground: System = {
  changes: {
    'set-tile'(sim, change, { site }) {
      const { room, units, gold } = sim.world;
      const squares = lookUp(sim, 'tiles', change.tile) ? squaresOf(sim, change) : [];
      charge(sim, change.area === undefined ? 0 : sim.terrain.tiles.length / 64);
      if (squares.length === 0) return;
      const tiles = Object.fromEntries(squares.map((square) => [square, change.tile]));
      if (squares.every((square) => isAlike(sim, square, change.tile))) {
        charge(sim, squares.length);
        Object.assign(room.tiles, tiles);
        return repaint(sim, squares, change.tile);
      }
      charge(sim, sim.terrain.tiles.length / 4 + units.length + gold.length);
      // An action's preview misses a tile that a projectile, an answer or an earlier effect brings.
      if (site.kind === 'actions' && sealsOff(sim, tiles)) return;
      Object.assign(room.tiles, tiles);
      for (const square of squares) delete room.tileDamage[square];
      refreshGround(sim);
      reground(sim);
    },
  },
  reload(sim, before) {
    if (sim.terrain.width === before.terrain.width) return;
    Object.assign(sim.world.room, { tileDamage: {}, tiles: {} });
    refreshGround(sim);
  },
};
