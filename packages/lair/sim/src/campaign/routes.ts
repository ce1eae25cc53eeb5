import type { Formula, FormulaScope } from '@lairsmith/packs';
import type { GameContent } from '../content.ts';
import { bounded, evaluate } from '../formulas.ts';
import { below, diceFor, draw } from '../random.ts';
import { plannedDepth, roomPlanOf } from '../room-plan.ts';
import { startScope } from '../units/scope.ts';
import type { RoomChoice, RunRecord } from '../world.ts';
import type { Campaign } from './kinds.ts';
import { candidates, pick, pickSeveral } from '../picking.ts';

/** The route by which a room was, or would be, entered. */
export const routeOf = (campaign: Campaign, { route }: RoomChoice): Campaign['routes'][number] | undefined =>
  campaign.routes.find(({ id }) => id === route);

/** What the heroes' health and attack are multiplied by in a room. */
export function strengthOf(campaign: Campaign, room: RoomChoice, scope: FormulaScope): number {
  const strength = evaluate(campaign.night.strength, scope, diceFor(room.seed, 'strength'));
  return bounded(strength * (routeOf(campaign, room)?.strength ?? 1), 0);
}

/** The little of a run that its offers depend on. Without a `scope`, the run's other names are as at its start. */
export type Standing = Pick<RunRecord, 'seed' | 'depth' | 'crystalHp'> & { scope?: FormulaScope };

/** Whether a reward or a route may be offered. */
export function isOffered(content: GameContent, { when }: { when: Formula }, standing: Standing): boolean {
  const { seed, depth, crystalHp, scope = startScope(content, depth) } = standing;
  const names: FormulaScope = (name, word) =>
    name === 'depth' ? depth : name === 'crystalHp' ? crystalHp : scope(name, word);
  return evaluate(when, names, diceFor(seed, `when/${depth}`)) !== 0;
}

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
  const planned = plannedDepth(campaign, depth);
  const all = plan.generator ? [] : candidates(content.layouts, plan.layouts, planned);
  const layouts = pickSeveral(
    dice,
    content.layouts,
    all.length > count ? all.filter((id) => id !== after) : all,
    count,
  );
  const routes = depth > 1 ? campaign.routes.filter((route) => isOffered(content, route, standing)) : [];
  return Array.from({ length: count }, (_, index) => ({
    seed: below(dice, 2 ** 31),
    layout: layouts[index % layouts.length] ?? '',
    waves: pick(dice, content.waves, candidates(content.waves, plan.waves, planned)) ?? '',
    route: draw(dice, routes)?.id ?? '',
  }));
}
