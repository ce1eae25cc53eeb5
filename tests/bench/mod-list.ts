import type { PackSource } from '@lairsmith/packs';
import { packOf } from './battle.ts';

/** The heroes of one mod: ten of its own, and a patch of the thief. The first twenty mods patch all heroes too. */
export const heroesOf = (mod: number, hp = 20) => ({
  ...Object.fromEntries(
    Array.from({ length: 10 }, (_, at) => [
      `h${at}`,
      { name: `Hero ${at}`, hp: at ? 20 + at : hp, tags: ['raider'] },
    ]),
  ),
  ...(mod < 20 && { '*': { speed: { $add: 0.1 } }, '#raider': { range: { $add: 0.1 } } }),
  'base:thief': { xpReward: { $add: 1 } },
});

const MISTAKE = { 'base:mage': { sprite: 'nothing' } };

/** Mods that know nothing of each other. */
export const modList = (count: number, isBroken = (_mod: number) => false): PackSource[] =>
  Array.from({ length: count }, (_, mod) =>
    packOf(`mod${mod}`, { 'heroes.json': { ...heroesOf(mod), ...(isBroken(mod) && MISTAKE) } }),
  );
