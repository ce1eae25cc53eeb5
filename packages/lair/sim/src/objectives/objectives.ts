import { roomPlanOf } from '../room-plan.ts';
import type { Formula } from '@lairsmith/packs';
import type { Sim } from '../sim.ts';
import type { System } from '../system.ts';
import { steadyValue } from '../units/scope.ts';
import type { Objective } from './fields.ts';

/** The room's objectives: its layout's, then its campaign's. */
export function objectivesOf({ layout, campaign, world }: Sim): readonly Objective[] {
  const { objectives } = roomPlanOf(campaign, world.run.depth);
  return objectives.length === 0 ? layout.objectives : [...layout.objectives, ...objectives];
}

/** Whether the room is won by an objective, and so not by outlasting its heroes. */
export const hasWinningObjective = (sim: Sim): boolean =>
  objectivesOf(sim).some(({ wins }) => wins !== undefined);

function decide({ world: { room } }: Sim, outcome: 'won' | 'lost', by = -1): void {
  room.isLost ||= outcome === 'lost' && (by < 0 || room.outcome === 'playing');
  if (room.outcome === 'playing') Object.assign(room, { outcome, decidedBy: by });
}

/** Objectives and effects decide a room. Of a loss and a win in one tick's objectives, the loss counts. */
export const objectives: System = {
  tick(sim) {
    const all = objectivesOf(sim);
    if (all.length === 0 || sim.world.phase === 'day') return;
    const holds = (formula: Formula | undefined) => formula !== undefined && steadyValue(sim, formula) !== 0;
    const lost = all.findIndex(({ loses }) => holds(loses));
    if (lost >= 0) return decide(sim, 'lost', lost);
    const won = all.findIndex(({ wins }) => holds(wins));
    if (won >= 0) decide(sim, 'won', won);
  },
  changes: { win: (sim) => decide(sim, 'won'), lose: (sim) => decide(sim, 'lost') },
  isLost: ({ world }) => world.room.isLost,
};
