import { unitDefinition, type PhaseName } from '@lair/sim';
import type { Stage } from '../scene/frame.ts';

const PHASES: Partial<Record<PhaseName, keyof Stage['campaign']['looks']['music']>> = {
  day: 'day',
  night: 'night',
  trial: 'night',
  explore: 'explore',
  result: 'result',
};

/** The sound that is the music now: that of the newest unit with its own, or else the phase's. A run that is over has none. */
export function musicOf({ world, rules, campaign }: Stage): string | undefined {
  const phase = PHASES[world.phase];
  if (!phase) return undefined;
  let music = campaign.looks.music[phase];
  for (const unit of world.units)
    if (unit.hp > 0) music = unitDefinition(world, rules, unit).sounds.music ?? music;
  return music;
}
