import { asFields, asString } from '@lairsmith/editor/toolkit';
import { bots, type BotName } from '@lair/lab';

/** What to play. What is unset is left to the campaign. */
export interface Choices {
  campaign?: string;
  layout?: string;
  waves?: string;
  /** The index of the wave to start from, or -1 for the day before. */
  wave: number;
  depth: number;
  gold?: number;
  seed: number;
  /** The bot that plays the Keeper. Unset, the user does. */
  bot?: BotName;
  /** The room starts again when it ends, instead of leading to the next. */
  repeats: boolean;
}

/** The depth is one at which the base game's every hero comes, the thief included. */
const FIRST_CHOICES: Choices = { wave: 0, depth: 3, seed: 1, bot: 'skilled', repeats: true };
const KEY = 'lairsmith-editor-1-playtest';

const whole = (value: unknown, least: number) =>
  typeof value === 'number' && Number.isInteger(value) && value >= least ? value : undefined;

function read(text: string | null): Choices {
  if (text === null) return FIRST_CHOICES;
  const { campaign, layout, waves, wave, depth, gold, seed, bot, repeats } = asFields(JSON.parse(text));
  return {
    campaign: asString(campaign),
    layout: asString(layout),
    waves: asString(waves),
    wave: whole(wave, -1) ?? FIRST_CHOICES.wave,
    depth: whole(depth, 1) ?? FIRST_CHOICES.depth,
    gold: whole(gold, 0),
    seed: whole(seed, 0) ?? FIRST_CHOICES.seed,
    bot: Object.values(bots).find(({ name }) => name === bot)?.name as BotName | undefined,
    repeats: repeats !== false,
  };
}

/** The choices that this tab had before it was reloaded, or else the first ones. */
export function storedChoices(): Choices {
  try {
    return read(sessionStorage.getItem(KEY));
  } catch {
    return FIRST_CHOICES;
  }
}

/** Keeps choices for as long as the tab lives, so that each tab has a playtest of its own. */
export function storeChoices(choices: Choices): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(choices));
  } catch {
    // They are not worth an error where storage is full or forbidden.
  }
}
