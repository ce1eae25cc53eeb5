import type { GameContent } from '../content.ts';
import { candidates } from '../picking.ts';
import { variablesIn } from '../variables/choosing.ts';

/** What the player may choose before a run, as ids. */
export interface RunOptions {
  /** The campaign's own comes first. */
  keepers: string[];
  mutators: string[];
  settings: string[];
}

/** What a campaign lets the player choose. */
export function runOptionsOf(content: GameContent, id: string): RunOptions {
  const campaign = content.campaigns[id];
  return {
    keepers: campaign ? candidates(content.keepers, [campaign.keeper, ...campaign.keepers], 1) : [],
    mutators: candidates(content.rewards, campaign?.mutators ?? [], 1),
    settings: variablesIn(content, id).flatMap(([variable, { setting }]) => (setting ? variable : [])),
  };
}
