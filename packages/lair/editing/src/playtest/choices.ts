import { asFields, asList, asString } from '@lairsmith/editor/toolkit';
import { bots, type BotName } from '@lair/lab';
import { isChoice, runOptionsOf, type GameContent, type RunSetup } from '@lair/sim';

/** What a player chooses before a run. */
export type RunChoices = Pick<RunSetup, 'keeper' | 'mutators' | 'settings'>;

/** What to play. What is unset is left to the campaign. */
export interface Choices extends RunChoices {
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
  const stored = asFields(JSON.parse(text));
  const { campaign, layout, waves, wave, depth, gold, seed, bot, repeats, keeper, mutators } = stored;
  const settings = Object.entries(asFields(stored.settings)).map(
    ([id, value]) => [id, Number(value)] as const,
  );
  return {
    keeper: asString(keeper),
    mutators: asList(mutators).map(String),
    settings: Object.fromEntries(settings),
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

/** Those of a player's choices that a campaign offers. */
export function offeredChoices(choices: RunChoices, content: GameContent, campaign: string): RunChoices {
  const offered = runOptionsOf(content, campaign);
  const keeper = offered.keepers.find((id) => id === choices.keeper);
  const mutators = offered.mutators.filter((id) => choices.mutators?.includes(id));
  const settings = Object.entries(choices.settings ?? {}).filter(
    ([id, value]) => offered.settings.includes(id) && isChoice(content.variables[id]!, value),
  );
  return {
    ...(keeper && { keeper }),
    ...(mutators.length > 0 && { mutators }),
    ...(settings.length > 0 && { settings: Object.fromEntries(settings) }),
  };
}
