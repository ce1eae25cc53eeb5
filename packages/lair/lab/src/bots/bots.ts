import { isWaiting } from '@lair/sim';
import { ANSWER, leaveResult, NOTHING, type Bot } from './bot.ts';
import { playInStyle } from './playing.ts';

const first = () => 0;

const idle: Bot = {
  name: 'idle',
  description: 'Buys nothing and never moves.',
  start: () => (world, rules) => {
    if (world.dialogs.length > 0) return ANSWER;
    if (world.phase === 'result') return leaveResult(world, first, first);
    if (world.phase === 'day') return [{ type: 'startNight' }];
    return isWaiting(world, rules) ? [{ type: 'wait' }] : NOTHING;
  },
};

const casual: Bot = {
  name: 'casual',
  description: 'Gathers the gold, buys at random by day, reacts slowly and aims loosely.',
  start: (options) =>
    playInStyle({ reaction: 40, patience: 30, weighs: false, retreatsAt: 0.4, aimError: 18 }, options),
};

const SKILLED = { reaction: 12, patience: 45, weighs: true, retreatsAt: 0.9, aimError: 0 };

const skilled: Bot = {
  name: 'skilled',
  description: 'Buys and places for the coming waves, at night too, keeps its distance and answers wind-ups.',
  start: (options) => playInStyle(SKILLED, options),
};

const huddling: Bot = {
  name: 'huddling',
  description: 'Buys what the skilled bot would, but sets it all round the crystal.',
  start: (options) => playInStyle({ ...SKILLED, huddles: true }, options),
};

/** Every bot, by name. */
export const bots = { idle, casual, skilled, huddling };

/** The name of a bot. */
export type BotName = keyof typeof bots;
