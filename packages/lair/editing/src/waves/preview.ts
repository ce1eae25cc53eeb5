import type { Planner, Session } from '@lairsmith/editor/toolkit';
import { asLair } from '@lair/host';
import { offerRooms } from '@lair/sim';
import { playtestOf } from '../playtest/playtest.ts';
import { lairPlanner } from './planner.ts';

/** Plans a set with the rolls that a playtest at a depth would make. */
export function plannerAt(session: Session, value: unknown, depth: number): Planner {
  const { content } = asLair(session.loading.good);
  const playtest = playtestOf(session);
  const { seed } = playtest.choices;
  const campaign = content.campaigns[playtest.campaign(session.library)?.id ?? ''];
  const [room] = campaign
    ? offerRooms(content, campaign, { seed, depth, crystalHp: campaign.crystal?.hp ?? 0 }, 1)
    : [];
  return lairPlanner(content, value, depth, room?.seed ?? seed);
}
