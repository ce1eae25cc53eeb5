import { defineBehavior, field, moveTo, pass } from '../plugins/index.ts';

/** Brings a wave in. A unit that does not list it has it before all else. */
export const march = defineBehavior({
  name: 'MARCH',
  description:
    "Walks its entrance's waypoints. A unit that comes by an entrance does this first, unless its list gives it another place.",
  params: {
    enemies: field.choice(['stop', 'pause', 'ignore'], {
      default: 'stop',
      description:
        'Whether an enemy within its aggro range ends the march, interrupts it, or is ignored. One who goes for the crystal ignores it.',
    }),
  },
  act(self, world, { enemies }) {
    const { waypoint } = world;
    const isHeldUp = enemies !== 'ignore' && !world.seeksCrystal && world.nearestEnemy(self, self.aggroRange);
    return waypoint && !isHeldUp ? moveTo(waypoint) : pass;
  },
});
