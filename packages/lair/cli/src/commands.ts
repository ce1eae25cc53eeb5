import type { OwnCommandTools } from '@lairsmith/cli';
import type { CommandTools } from '@lairsmith/core';
import { addReplay } from './replay.ts';
import { addTest } from './scenarios.ts';
import { addSimulate } from './simulate.ts';

/** Adds the commands that play Lair with no screen. */
export default (tools: CommandTools): void => {
  for (const add of [addReplay, addSimulate, addTest]) add(tools as unknown as OwnCommandTools);
};
