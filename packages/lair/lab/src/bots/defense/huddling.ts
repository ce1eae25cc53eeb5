// A bot that huddles plans as any other, and then sets each purchase as near to the crystal as it fits.
// So the two differ in placing alone, which shows what a layout is worth.
import {
  previewAction,
  refusalAt,
  stageOf,
  tileAt,
  type Command,
  type Point,
  type RoomChoice,
} from '@lair/sim';
import type { Situation } from '../style.ts';
import { remembered } from './remembering.ts';
import { sitesRoundHome } from './sites.ts';

const known = remembered<RoomChoice, Map<number, Point>>();

/** By the square where something was built, where it was planned. */
export const plannedSites = ({ world }: Situation): Map<number, Point> =>
  known(world.run.room, () => new Map());

/** A purchase, moved to the crystal. */
export function huddled(situation: Situation, command: Command): Command | undefined {
  const { world, rules } = situation;
  if (
    (command.type !== 'build' && command.type !== 'act') ||
    command.x === undefined ||
    command.y === undefined
  )
    return command;
  const fits = (at: Point) =>
    command.type === 'build'
      ? !refusalAt(world, rules, 'traps', at)
      : typeof previewAction(world, rules, { ...command, ...at }) !== 'string';
  const at = sitesRoundHome(situation).find(fits);
  if (!at) return undefined;
  plannedSites(situation).set(tileAt(stageOf(world, rules).terrain, at.x, at.y), {
    x: command.x,
    y: command.y,
  });
  return { ...command, ...at };
}
