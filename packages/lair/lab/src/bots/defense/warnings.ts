// Blows that can be seen coming.
import { distance, findDefinition, type Definition, type Point, type Unit } from '@lair/sim';
import type { Situation } from '../style.ts';

type Triggers = Definition<'statuses'>['triggers'];

/** A circle to keep out of. */
export interface Warning extends Point {
  radius: number;
}

/** How far the effects on enemies of some triggers reach. */
const reachOf = (triggers: Triggers) =>
  Math.max(
    0,
    ...triggers.flatMap(({ effects }) =>
      effects.map(({ to, radius = 0 }) => (to === 'enemies' ? radius : 0)),
    ),
  );

/** The statuses that a unit has put on itself for a while. */
const boutsOf = ({ world, rules }: Situation, unit: Unit) =>
  unit.statuses.flatMap(({ definition, until, cause }) =>
    until > 0 && cause.unit === unit.id ? (findDefinition(world, rules, 'statuses', definition) ?? []) : [],
  );

/** Whether a unit holds itself still for a while, as it does before a great blow. */
export const isWindingUp = (situation: Situation, unit: Unit): boolean =>
  boutsOf(situation, unit).some(({ disables }) => disables.includes('move'));

/** Where enemies' statuses and traps are about to strike. */
export function warningsOf(situation: Situation, enemies: readonly Unit[]): Warning[] {
  const { world, rules } = situation;
  const ofUnits = enemies.map((unit) => ({
    x: unit.x,
    y: unit.y,
    radius: reachOf(boutsOf(situation, unit).flatMap(({ triggers }) => triggers)),
  }));
  const ofTraps = world.traps
    .filter(({ side }) => side !== 'keeper')
    .map(({ x, y, definition }) => {
      const { radius = 0, triggers = [] } = findDefinition(world, rules, 'traps', definition) ?? {};
      return { x, y, radius: Math.max(radius, reachOf(triggers)) };
    });
  return [...ofUnits, ...ofTraps].filter(({ radius }) => radius > 0);
}

/** How far inside the worst of some warnings a point is, with a margin. Outside them all it is 0. */
export const depthIn = (warnings: readonly Warning[], point: Point): number =>
  Math.max(0, ...warnings.map((warning) => warning.radius + 15 - distance(warning, point)));
