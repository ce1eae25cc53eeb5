// Walking on a turn clock, round what would hurt, talk or end the room.
import {
  BREAKABLE,
  centerOf,
  EXIT,
  isEnemy,
  SOLID,
  stageOf,
  tileAt,
  WALL,
  type Command,
  type Point,
} from '@lair/sim';
import type { Situation } from '../style.ts';

/** A square that hurts is worth a detour of so many steps. */
const DETOUR = 12;

const STEPS = [0, 1, -1].flatMap((x) => [0, 1, -1].map((y) => ({ x, y }))).slice(1);

/** The first step of the best way to the nearest square that is wanted. Nothing if the Keeper is on one, or there is no way. */
export function stepToward(
  { world, rules }: Situation,
  isWanted: (square: number) => boolean,
  hazards: ReadonlySet<number>,
): Command | undefined {
  const { terrain } = stageOf(world, rules);
  const { flags, width } = terrain;
  const [keeper] = world.units;
  const squareOf = ({ x, y }: Point) => tileAt(terrain, x, y);
  const stoppedBy = keeper.flying ? WALL : SOLID & ~BREAKABLE;
  const isOpen = (square: number) => !((flags[square] ?? WALL) & stoppedBy);
  const start = squareOf(keeper);
  const seen = new Uint8Array(flags.length);
  seen[start] = 1;
  for (const unit of world.units) if (unit.side === 'neutral') seen[squareOf(unit)] = 1;
  // By the cost of getting there. A square costs the same from any side, so the first way to it is the best.
  const queues: { square: number; first: Point | undefined }[][] = [[{ square: start, first: undefined }]];
  for (let cost = 0; cost < queues.length; cost++)
    for (const { square, first } of queues[cost] ?? []) {
      if (isWanted(square)) return first && { type: 'move', ...first };
      if (first && flags[square]! & EXIT) continue;
      for (const step of STEPS) {
        const column = (square % width) + step.x;
        const next = square + step.x + step.y * width;
        if (column < 0 || column >= width || seen[next] !== 0) continue;
        if (!isOpen(next) || !isOpen(square + step.x) || !isOpen(square + step.y * width)) continue;
        seen[next] = 1;
        (queues[cost + (hazards.has(next) ? DETOUR : 1)] ??= []).push({ square: next, first: first ?? step });
      }
    }
  return undefined;
}

/** A step off harmful ground, to a square that no enemy holds. */
export function stepToSafety(situation: Situation, hazards: ReadonlySet<number>): Command | undefined {
  const { world, rules } = situation;
  const { terrain } = stageOf(world, rules);
  const held = new Set(world.units.filter(isEnemy).map(({ x, y }) => tileAt(terrain, x, y)));
  return stepToward(
    situation,
    (square) => !hazards.has(square) && !held.has(square),
    new Set([...hazards, ...held]),
  );
}

/** Whether a command steps from safe ground onto harmful ground. */
export function stepsIntoHarm(
  { world, rules }: Situation,
  command: Command | undefined,
  hazards: ReadonlySet<number>,
): boolean {
  if (command?.type !== 'move') return false;
  const { terrain } = stageOf(world, rules);
  const here = tileAt(terrain, world.units[0].x, world.units[0].y);
  return !hazards.has(here) && hazards.has(here + command.x + command.y * terrain.width);
}

/** The middle of the room's exit, if it has one. */
export function exitOf({ world, rules }: Situation): Point | undefined {
  const { terrain } = stageOf(world, rules);
  const exit = terrain.flags.findIndex((flags) => (flags & EXIT) !== 0);
  return exit < 0 ? undefined : centerOf(terrain, exit);
}
