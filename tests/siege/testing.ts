import type { Game } from '../../packages/lair/sim/src/testing/scene.ts';

/** One of base's heroes that stands still, does no harm and is hard to kill, unless told otherwise. */
export const still = (id: string, more: object = {}) => ({
  hero: `base:${id}`,
  with: { hp: 1000, attack: 0, behavior: 'STATIONARY', targetCrystalChance: 0, ...more },
});

export const trap = (id: string) => ({ trap: `base:${id}` });

/** The health that the unit of a letter has lost. */
export const dealt = (game: Game, glyph: string) => game.unit(glyph).maxHp - game.unit(glyph).hp;
