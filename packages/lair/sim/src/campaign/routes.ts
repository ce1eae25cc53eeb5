import type { Formula } from '@lairsmith/packs';
import type { GameContent } from '../content.ts';
import { evaluate } from '../formulas.ts';
import { below, diceFor, draw } from '../random.ts';
import type { RoomChoice, RunRecord } from '../world.ts';
import type { Campaign } from './kinds.ts';
import { candidates, pick, pickSeveral } from '../picking.ts';

/** The route by which a room was, or would be, entered. */
export const routeOf = (campaign: Campaign, { route }: RoomChoice): Campaign['routes'][number] | undefined =>
  campaign.routes.find(({ id }) => id === route);

/** A campaign's plan for a depth. Past either end, the nearest one serves. */
export const roomPlanOf = ({ rooms }: Campaign, depth: number): Campaign['rooms'][number] =>
  rooms[Math.min(Math.max(depth, 1), rooms.length) - 1] as Campaign['rooms'][number];

/** The little of a run that its offers depend on. */
export type Standing = Pick<RunRecord, 'seed' | 'depth' | 'crystalHp'>;

/** Whether a reward or a route may be offered. */
export const isOffered = ({ when }: { when: Formula }, { seed, depth, crystalHp }: Standing): boolean =>
  evaluate(when, (name) => (name === 'depth' ? depth : crystalHp), diceFor(seed, `when/${depth}`)) !== 0;

/** The rooms to choose from at a depth. They follow from the run's seed, so a shared seed shares them. */
export function offerRooms(
  content: GameContent,
  campaign: Campaign,
  standing: Standing,
  count: number,
  after = '',
): RoomChoice[] {
  const { seed, depth } = standing;
  const dice = diceFor(seed, `rooms/${depth}`);
  const plan = roomPlanOf(campaign, depth);
  const planned = Math.min(Math.max(depth, 1), campaign.rooms.length);
  const all = plan.generator ? [] : candidates(content.layouts, plan.layouts, planned);
  const layouts = pickSeveral(
    dice,
    content.layouts,
    all.length > count ? all.filter((id) => id !== after) : all,
    count,
  );
  const routes = depth > 1 ? campaign.routes.filter((route) => isOffered(route, standing)) : [];
  return Array.from({ length: count }, (_, index) => ({
    seed: below(dice, 2 ** 31),
    layout: layouts[index % layouts.length] ?? '',
    waves: pick(dice, content.waves, candidates(content.waves, plan.waves, planned)) ?? '',
    route: draw(dice, routes)?.id ?? '',
  }));
}
