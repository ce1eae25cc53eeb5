import { centerOf, flagsAt, IN_SIGHT, SOLID, tileAt, type Point, type Unit } from '@lair/sim';
import { sightAt, type Stage } from './frame.ts';

const AROUND = [0, -1, 1].flatMap((x) => [0, -1, 1].map((y) => ({ x, y })));

/**
 * A tile of its own for each unit, by id. A game of turns is read as a grid, though the rules let a monster stop
 * between tiles, and two on one. The one that is further from the middle moves over, if there is room beside it.
 */
export function seatsOf(stage: Stage, units: readonly Unit[]): Map<number, Point> {
  const { terrain } = stage;
  const [keeper] = stage.world.units;
  const tileOf = ({ x, y }: Point) => tileAt(terrain, x, y);
  const homeOf = (unit: Unit) => centerOf(terrain, tileOf(unit));
  const between = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);
  const seats = new Map<number, Point>();
  const taken = new Set([tileOf(keeper)]);
  const seat = ({ id }: Unit, point: Point) => {
    seats.set(id, point);
    taken.add(tileOf(point));
  };
  const others = units
    .filter((unit) => unit !== keeper)
    .sort((a, b) => between(a, homeOf(a)) - between(b, homeOf(b)));
  for (const unit of others) if (!taken.has(tileOf(unit))) seat(unit, homeOf(unit));
  for (const unit of others.filter(({ id }) => !seats.has(id))) {
    const home = homeOf(unit);
    const [free] = AROUND.map(({ x, y }) => ({
      x: home.x + x * terrain.tileSize,
      y: home.y + y * terrain.tileSize,
    }))
      .filter(
        (at) =>
          !taken.has(tileOf(at)) &&
          !(flagsAt(terrain, at.x, at.y) & SOLID) &&
          sightAt(stage, at) === IN_SIGHT,
      )
      .sort((a, b) => between(a, unit) - between(b, unit));
    seat(unit, free ?? home);
  }
  return seats;
}
