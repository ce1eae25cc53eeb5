import { createRegistry } from '@lairsmith/core';
import type { PluginUse } from '@lairsmith/packs';
import type { Rules } from '../content.ts';
import type { Layout } from '../layouts/kinds.ts';
import { generators } from '../plugins/families.ts';
import { diceFor } from '../random.ts';
import { layoutOfLevel } from '../terrain/level.ts';

/** The level that a generator makes from a seed. It throws if the generator's level breaks a layout's rules. */
export function generateLayout(
  { content, plugins }: Rules,
  use: PluginUse,
  depth: number,
  seed: number,
): Layout {
  const made = createRegistry(plugins).call(generators, use, undefined, {
    depth,
    dice: diceFor(seed, 'level'),
  });
  if (!made) throw new Error(`No generator is named "${use.use}".`);
  return layoutOfLevel(made, content.tiles, use.use, depth);
}
