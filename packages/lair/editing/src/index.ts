import type { Game } from '@lairsmith/core';
import type { PackSource } from '@lairsmith/packs';
import { lair } from '@lair/host';

/** Lair, as the editor is handed it. */
export const game = { ...lair, editor: () => import('./extension.ts') } satisfies Game as Game;

/** The pack that a mod builds on, for when there is no server to hand it out. */
export const shippedPack = async (): Promise<PackSource> => (await import('./shipped.ts')).shippedBase;
