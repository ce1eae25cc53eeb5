// Numbers, times and prices as the player reads them.
import { TICKS_PER_SECOND, type Definition } from '@lair/sim';
import type { AnyOffer } from '../play/offers.ts';
import type { PlayScreen, Screen } from '../screens/parts.ts';
import type { Words } from '../words.ts';

/** A number with at most two decimals. */
export const figure = (value: number): string => String(Number(value.toFixed(2)));

/** Ticks in the clock's own unit: turns or seconds. */
export function clockTime({ play }: PlayScreen, ticks: number): number {
  const { clock } = play.run.stage.campaign;
  return ticks / (clock.mode === 'turns' ? clock.ticksPerTurn : TICKS_PER_SECOND);
}

/** A number of turns or seconds, with its unit. */
export const duration = ({ words, play }: PlayScreen, count: number): string =>
  words.say(play.run.stage.campaign.clock.mode === 'turns' ? 'time-turns' : 'time-seconds', {
    count: figure(count),
  });

/** The time until a moment of the World, with its unit. */
export const timeLeft = (screen: PlayScreen, until: number): string =>
  duration(screen, Math.ceil(clockTime(screen, until - screen.play.run.world.time)));

/** A variable's value: the name of its choice, if it has one. */
export function valueText(
  words: Words,
  variable: Definition<'variables'> | undefined,
  value: number,
): string {
  const choice = variable?.choices.find((other) => other.value === value);
  return choice ? words.text(choice.name) : figure(value);
}

/** The variables in a price that are not free. */
export const costsOf = ({ game }: Screen, { costs }: AnyOffer) =>
  Object.entries(costs)
    .filter(([, amount]) => amount > 0)
    .map(([id, amount]) => ({ id, variable: game.content.variables[id], amount: figure(amount) }));

/** The variables in a price, each in words. */
export const costsText = (screen: Screen, offer: AnyOffer): string[] =>
  costsOf(screen, offer).map(({ id, variable, amount }) =>
    screen.words.say('price-variable', { amount, name: screen.words.name(variable, id) }),
  );

/** Each part of a price in words. */
export const priceText = (screen: Screen, offer: AnyOffer): string[] => [
  ...(offer.cost > 0 ? [screen.words.say('price-gold', { amount: offer.cost })] : []),
  ...costsText(screen, offer),
];
