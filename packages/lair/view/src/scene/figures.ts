import { IN_SIGHT, unitDefinition, type Definition, type Point, type Unit } from '@lair/sim';
import { onScreen, sightAt, type Frame, type UnitLook } from './frame.ts';
import type { Pose, Poses } from './poses.ts';
import { seatsOf } from './seats.ts';
import { shownStatuses, type ShownStatus } from './statuses.ts';

/** What is drawn for a unit reaches about this many of its sizes from its middle. */
const REACH = 2;

/** A unit as one frame shows it, with all that its drawing would look up more than once. */
export interface Figure {
  unit: Unit;
  isKeeper: boolean;
  pose: Pose;
  at: Point;
  look: UnitLook;
  sprite: Definition<'sprites'> | undefined;
  statuses: readonly ShownStatus[];
}

function figureOf(frame: Frame, poses: Poses, unit: Unit, seat: Point | undefined): Figure {
  const glides = frame.skin !== 'glyphs' && !frame.calm;
  const seated = seat && glides ? poses.approach(unit, seat, frame.now) : seat;
  const look = unitDefinition(frame.world, frame.rules, unit);
  return {
    unit,
    isKeeper: unit === frame.world.units[0],
    pose: poses.of(unit),
    at: seated ?? poses.positionOf(unit, frame.blend),
    look,
    sprite: frame.content.sprites[look.sprite ?? ''],
    statuses: shownStatuses(frame, unit),
  };
}

const backToFront = (a: Figure, b: Figure) => (a.isKeeper ? 1 : b.isKeeper ? -1 : Math.sign(a.at.y - b.at.y));

/** The units in sight from back to front, and the Keeper last. */
export function figuresOf(frame: Frame, poses: Poses): Figure[] {
  const visible = frame.world.units.filter(
    (unit) => onScreen(frame, unit, unit.size * REACH) && unit.hp > 0 && sightAt(frame, unit) === IN_SIGHT,
  );
  const seats = frame.campaign.clock.mode === 'turns' ? seatsOf(frame, visible) : undefined;
  return visible.map((unit) => figureOf(frame, poses, unit, seats?.get(unit.id))).sort(backToFront);
}
