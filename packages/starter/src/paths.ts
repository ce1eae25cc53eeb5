import { vec, type Tile, type TileMap, type Vector } from 'excalibur';

const SIDES = [vec(1, 0), vec(-1, 0), vec(0, 1), vec(0, -1)];

const middleOf = (tile: Tile) => tile.pos.add(vec(tile.width / 2, tile.height / 2));

let last: { first: Tile | null; steps: Map<Tile, number> } | undefined;

/** Gives the direction of the shortest way from any point to a goal. */
export function waysTo(goal: Vector, map: TileMap): (from: Vector) => Vector {
  const first = map.getTileByPoint(goal);
  const around = ({ x, y }: Tile) => SIDES.flatMap((side) => map.getTile(x + side.x, y + side.y) ?? []);
  // A large level is too much to search in every frame, and the goal stays on one tile for many.
  if (last?.first !== first) {
    last = { first, steps: new Map(first ? [[first, 0]] : []) };
    for (const [tile, count] of last.steps)
      for (const next of around(tile))
        if (!next.isSolid && !last.steps.has(next)) last.steps.set(next, count + 1);
  }
  const { steps } = last;

  return (from) => {
    const here = map.getTileByPoint(from);
    const count = (here && steps.get(here)) ?? 0;
    const nearer = here && count > 1 ? around(here).filter((next) => steps.get(next) === count - 1) : [];
    const sum = nearer.reduce((way, next) => way.add(middleOf(next).sub(from).normalize()), vec(0, 0));
    return (sum.magnitude > 0.5 ? sum : (nearer[0] ? middleOf(nearer[0]) : goal).sub(from)).normalize();
  };
}
