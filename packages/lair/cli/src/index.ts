import type { Game } from '@lairsmith/core';
import { lair } from '@lair/host';

/** Lair, as the command line is handed it. */
export default { ...lair, commands: () => import('./commands.ts') } satisfies Game as Game;
