import type { GameContent } from '../content.ts';
import { matches } from '../picking.ts';
import type { Variable } from './kinds.ts';

/** The variables that belong in a campaign, with their ids. */
export const variablesIn = (content: GameContent, campaign: string): [string, Variable][] =>
  Object.entries(content.variables).filter(
    ([, { campaigns }]) =>
      campaigns.length === 0 ||
      campaigns.some((wanted) => matches(wanted, campaign, content.campaigns[campaign])),
  );

/** Whether a player may give a setting this value. */
export const isChoice = (
  { setting, choices, min = -Infinity, max = Infinity }: Variable,
  value: number,
): boolean =>
  setting &&
  (choices.length > 0 ? choices.some((choice) => choice.value === value) : value >= min && value <= max);
