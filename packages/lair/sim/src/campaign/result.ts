import { countIntactRoom } from '../crystal/bonus.ts';
import { runKeeperEffects } from '../effects/running.ts';
import { settleGold } from '../gold/gold.ts';
import { award, pieces } from '../gold/ledger.ts';
import { diceFor } from '../random.ts';
import { sellTrap } from '../shop/shop.ts';
import { held, type Sim } from '../sim.ts';
import { runScope } from '../units/scope.ts';
import type { RoomResult } from '../world.ts';
import { candidates, pick, pickSeveral } from '../picking.ts';
import { isOffered, offerRooms } from './routes.ts';

/** Whether the room being played is the campaign's last. */
export const isLastRoom = ({ world, campaign }: Sim): boolean =>
  campaign.repeatFrom === undefined && world.run.depth >= campaign.rooms.length;

/** Adds an id to a list of unlocks, as its latest. */
const unlock = (ids: string[], id: string) => [...ids.filter((other) => other !== id), id];

/** Pays what a finished room has earned, and makes the offers that follow it. */
export function settleRoom(sim: Sim): RoomResult {
  const { world, campaign } = sim;
  const { content } = sim.rules;
  const { run } = world;
  settleGold(sim);
  const { collected } = world.room;
  const refund = world.traps.reduce((sum, trap) => sum + sellTrap(sim, trap), 0);
  const bonus = countIntactRoom(sim);
  const bonusGold = pieces(collected * (bonus?.gold ?? 0));
  award(run.ledger, bonusGold);

  const dice = diceFor(run.room.seed, 'result');
  const rare = candidates(content.traps, bonus?.traps ?? [], run.depth);
  const unseen = rare.filter((id) => !run.unlocks.traps.includes(id));
  const rareTrap = pick(dice, content.traps, unseen.length > 0 ? unseen : rare) ?? '';
  if (rareTrap) run.unlocks.traps = unlock(run.unlocks.traps, rareTrap);

  const open = candidates(content.rewards, campaign.rewards, run.depth).filter((id) => {
    const reward = held(sim, 'rewards', id);
    return (
      isOffered(content, reward, { ...run, scope: runScope(sim) }) &&
      (reward.repeatable || !run.rewards.includes(id))
    );
  });
  return {
    collected,
    bonusGold,
    refund,
    crystalIntact: run.crystalHp > 0,
    rareTrap,
    rewards: pickSeveral(dice, content.rewards, open, campaign.rewardChoices + (bonus?.extraRewards ?? 0)),
    rooms: nextRooms(sim),
  };
}

/** The rooms that may follow this one. */
export function nextRooms(sim: Sim): RoomResult['rooms'] {
  const { run } = sim.world;
  if (isLastRoom(sim)) return [];
  return offerRooms(
    sim.rules.content,
    sim.campaign,
    { ...run, depth: run.depth + 1, scope: runScope(sim) },
    sim.campaign.roomChoices,
    run.room.layout,
  );
}

/** Gives the Keeper a reward. */
export function grantReward(sim: Sim, id: string): void {
  const reward = sim.rules.content.rewards[id];
  if (!reward) return;
  const { run } = sim.world;
  run.rewards = [...run.rewards, id];
  runKeeperEffects(sim, reward.effects, { kind: 'rewards', id, path: ['effects'] });
}

/** Takes one of the rewards on offer. The last room's is unlocked for later runs. */
export function takeReward(sim: Sim, result: RoomResult, id: string): void {
  const { unlocks } = sim.world.run;
  result.rewards = [];
  grantReward(sim, id);
  if (isLastRoom(sim)) unlocks.rewards = unlock(unlocks.rewards, id);
}
