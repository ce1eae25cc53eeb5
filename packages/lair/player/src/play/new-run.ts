import type { Game } from '@lair/host';
import type { Store } from '@lairsmith/mods';
import {
  choicesCode,
  NO_CHOICES,
  offeredChoices,
  offersChoices,
  readChoices,
  type Choices,
} from '../storage/choices.ts';
import { splitSeed } from './seeds.ts';

/** A run that is being set up. */
export interface NewRun {
  campaign: string;
  choices: Choices;
  /** The parts of a shared seed that this campaign does not offer. */
  unknown: string[];
}

/** What the New run screen opens with: a shared seed's choices, or else the last made. Nothing if it has nothing to show. */
export function planNewRun(
  store: Store,
  game: Game,
  campaign: string,
  typedSeed: string,
): NewRun | undefined {
  const shared = splitSeed(typedSeed).choices;
  if (!shared && !offersChoices(game, campaign)) return undefined;
  const choices = offeredChoices(game, campaign, shared ?? readChoices(store, campaign));
  const { keeper, mutators, settings } = shared ?? NO_CHOICES;
  const parts = [
    { keeper },
    ...mutators.map((id) => ({ mutators: [id] })),
    ...Object.entries(settings).map(([id, value]) => ({ settings: { [id]: value } })),
  ].map((part) => ({ ...NO_CHOICES, ...part }));
  const unknown = parts
    .filter((part) => choicesCode(part) && !choicesCode(offeredChoices(game, campaign, part)))
    .map((part) => choicesCode(part).slice(1));
  return { campaign, choices, unknown };
}
