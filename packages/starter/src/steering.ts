// A family of plugins. From this one declaration, mods can write steering of their own in sandboxed TypeScript.
import { defineFamily, defineQuery, field } from 'lairsmith';

interface Point {
  x: number;
  y: number;
}

/** What the game hands to each call, for the queries to answer from. */
export interface Surroundings {
  player: Point;
  wayToPlayer(from: Point): Point;
}

const point = field.object({ x: field.number(), y: field.number() });

/** How a bug moves. It returns a direction, which is multiplied by its speed. */
export const steering = defineFamily({
  name: 'steering',
  description: 'How a bug moves. It returns a direction, which is multiplied by its speed.',
  method: 'steer',
  input: field.object({
    x: field.number(),
    y: field.number(),
    age: field.number({ description: 'Seconds since it came in.' }),
    health: field.number({ description: 'From 0 to 1.' }),
  }),
  queries: {
    player: defineQuery({
      description: 'Where the player is.',
      returns: point,
      answer: ({ player }: Surroundings) => player,
    }),
    wayToPlayer: defineQuery({
      description: 'The direction of the shortest way to the player, round the hedges.',
      params: { from: point },
      returns: point,
      answer: (surroundings: Surroundings, from: Point) => surroundings.wayToPlayer(from),
    }),
  },
  returns: field.object({ x: field.number({ min: -10, max: 10 }), y: field.number({ min: -10, max: 10 }) }),
});

const chase = steering.define({
  name: 'CHASE',
  description: 'Takes the shortest way to the player.',
  params: {},
  steer: (self, world) => world.wayToPlayer(self),
});

const circle = steering.define({
  name: 'CIRCLE',
  description: 'Closes in, then flies round the player.',
  params: { distance: field.pixels({ default: 140, description: 'How far off it keeps.' }) },
  steer(self, world, { distance }) {
    const way = world.wayToPlayer(self);
    const away = Math.hypot(world.player.x - self.x, world.player.y - self.y);
    const pull = Math.max(-1, Math.min(1, (away - distance) / 40));
    const side = (1 - Math.abs(pull)) * (self.age % 8 < 4 ? 1 : -1);
    return { x: way.x * pull - way.y * side, y: way.y * pull + way.x * side };
  },
});

const lunge = steering.define({
  name: 'LUNGE',
  description: 'Creeps, stops for a moment, and then rushes.',
  params: {
    every: field.seconds({ default: 3, min: 1.5, description: 'The time from one rush to the next.' }),
    boost: field.number({ default: 4.5, min: 0, max: 10, description: 'How many times as fast it rushes.' }),
  },
  steer(self, world, { every, boost }) {
    const left = every - (self.age % every);
    const pace = left < 0.6 ? boost : left < 1.1 ? 0 : 1;
    const { x, y } = world.wayToPlayer(self);
    return { x: x * pace, y: y * pace };
  },
});

/** The steering that comes with the game. */
export const builtInSteering = [chase, circle, lunge];
