import type { Game } from '@lairsmith/core';
import { lair } from '@lairsmith/host';

/** Lair, as the command line is handed it. */
export default { ...lair, commands: () => import('./commands.ts') } satisfies Game as Game;
