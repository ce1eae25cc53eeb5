import type { Command, Rules, World } from '@lair/sim';

/** Gives the commands for a World's next tick. It reads the World and changes nothing in it. */
export type Player = (world: World, rules: Rules) => readonly Command[];

/** What a bot is told at the start of a run. */
export interface BotOptions {
  /** For the bot's own choices; they never use the World's generator. */
  seed: number;
  /** It buys only this monster, trap, ware or upgrade, to show what that one is worth. */
  buy?: string;
}

/** A way to play, through the player's commands alone. */
export interface Bot {
  name: string;
  description: string;
  start(options: BotOptions): Player;
}

/** No commands. */
export const NOTHING: readonly Command[] = [];

/** Takes a dialog's first choice. */
export const ANSWER: readonly Command[] = [{ type: 'answer', index: 0 }];

/** The commands that get past a result screen, given which reward and which room to take. */
export function leaveResult({ result }: World, reward: () => number, room: () => number): readonly Command[] {
  if (!result) return NOTHING;
  return [
    result.rewards.length > 0
      ? { type: 'chooseReward', index: reward() }
      : { type: 'chooseRoom', index: room() },
  ];
}
