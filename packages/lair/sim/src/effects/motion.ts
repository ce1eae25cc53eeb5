import {
  defineEffect,
  distance,
  effectList,
  field,
  middleOf,
  unitFormula,
  type Point,
} from '../plugins/index.ts';
import { areaField } from './fields.ts';

const opposite = (point: Point, center: Point) => ({ x: 2 * center.x - point.x, y: 2 * center.y - point.y });
const below = ({ x, y }: Point) => ({ x, y: y + 1 });

/** Throws a unit back. */
export const knockback = defineEffect({
  name: 'KNOCKBACK',
  description: 'Throws a unit away from where the effect is. A solid square stops it, and hears `slam`.',
  params: { distance: field.number({ default: 40, unit: 'px', description: 'How far. Below 0, it pulls.' }) },
  apply({ source, target, at }, _, params) {
    // A unit on the very spot has no way out of it, and goes away from the source, or else back where it came from.
    const origins = params.distance > 0 ? [at, source, opposite(target.home, target), below(target)] : [at];
    const from = origins.find((point) => distance(point, target) > 0);
    if (!from) return [];
    const share = Math.max(-1, params.distance / distance(from, target));
    return [{ do: 'push', unit: target.id, x: (target.x - from.x) * share, y: (target.y - from.y) * share }];
  },
});

/** Sends a unit elsewhere. */
export const teleport = defineEffect({
  name: 'TELEPORT',
  description: 'Sends a unit to a random place that it could have walked to, or else to the aim or an area.',
  params: {
    atLeast: field.pixels({ default: 100, description: 'How far away, where the layout allows.' }),
    toAim: field.optional(field.boolean({ description: 'It goes to the aim.' })),
    area: areaField('It goes to the middle of this area. In a room that lacks it, it stays.'),
  },
  apply({ target, at }, world, { atLeast, toAim, area: id }) {
    if (id === undefined)
      return [{ do: 'teleport', unit: target.id, ...(toAim ? at : world.randomFreePoint(target, atLeast)) }];
    const area = world.area(id);
    return area ? [{ do: 'teleport', unit: target.id, ...middleOf(area) }] : [];
  },
});

/** Sends a projectile. */
export const shoot = defineEffect({
  name: 'SHOOT',
  description:
    'Sends a projectile that follows the unit reached. With no such unit, it flies toward the aim and hits the first enemy. Walls stop it.',
  params: {
    sprite: field.optional(
      field.reference('sprites', { description: "Its picture. Unset, the campaign's own." }),
    ),
    speed: field.number({ default: 300, min: 1, unit: 'px/s', description: 'How fast it flies.' }),
    range: field.optional(
      field.pixels({ description: 'How far it flies. Unset, until a wall, or for a minute.' }),
    ),
    pierce: unitFormula({ default: 0, min: 0, description: 'How many more units it hits in its line.' }),
    chain: unitFormula({ default: 0, min: 0, description: 'How many more units it then jumps to.' }),
    reach: field.pixels({ default: 80, description: 'How far it can jump.' }),
    effects: effectList({ description: 'What it does to each unit that it hits, which it hits only once.' }),
  },
  apply: ({ source, target, spot }, world, { sprite, speed, range, pierce, chain, reach, effects }) => [
    {
      do: 'shoot',
      ...(target.id === source.id && distance(spot, target) > 0 ? {} : { unit: target.id }),
      x: spot.x,
      y: spot.y,
      sprite,
      speed,
      range,
      pierce: world.roll(pierce),
      chain: world.roll(chain),
      reach,
      effects,
    },
  ],
});
