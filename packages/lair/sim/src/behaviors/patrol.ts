import { defineBehavior, distance, field, moveTo, pass } from '../plugins/index.ts';

/** A waypoint this near counts as reached. */
const NEAR = 6;

/** Walks a beat. A placed unit with waypoints that does not list it has it before its own list. */
export const patrol = defineBehavior({
  name: 'PATROL',
  description:
    "Walks its placement's waypoints, round and round. A unit with waypoints does this first, unless its list gives it another place.",
  params: {
    fights: field.boolean({
      default: true,
      description: 'It gives way while an enemy is within its aggro range.',
    }),
    loops: field.boolean({ default: true, description: 'After the last waypoint it starts again.' }),
  },
  act(self, world, { fights, loops }, reached) {
    const points = world.patrol;
    if (points.length === 0 || (fights && world.nearestEnemy(self, self.aggroRange))) return pass;
    const pointAt = (index: number) =>
      points[loops ? index % points.length : Math.min(index, points.length - 1)]!;
    const index = typeof reached === 'number' ? reached : 0;
    const next =
      distance(self, pointAt(index)) <= NEAR ? (loops ? (index + 1) % points.length : index + 1) : index;
    return { ...moveTo(pointAt(next)), memory: Math.min(next, points.length - 1) };
  },
});
