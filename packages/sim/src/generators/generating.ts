import type { PluginUse } from '@lairsmith/packs';
import type { Rules } from '../content.ts';
import { checkLayout } from '../layouts/check.ts';
import type { Layout } from '../layouts/kinds.ts';
import { createRegistry } from '../plugins/registry.ts';
import { below, diceFor } from '../random.ts';

/** The level that a generator makes from a seed. It throws if the generator's level breaks a layout's rules. */
export function generateLayout(
  { content, plugins }: Rules,
  use: PluginUse,
  depth: number,
  seed: number,
): Layout {
  const generator = createRegistry(plugins).generator.get(use.use);
  if (!generator) throw new Error(`No generator is named "${use.use}".`);
  const dice = diceFor(seed, 'level');
  const made = generator.generate({ depth, random: (limit) => below(dice, limit) }, use);
  const layout: Layout = {
    tileSize: made.tileSize ?? 25,
    legend: { ...made.legend },
    rows: [...made.rows],
    ...(made.keeperStart && { keeperStart: { x: made.keeperStart.x, y: made.keeperStart.y } }),
    crystalPositions: (made.crystalPositions ?? []).map(({ x, y }) => ({ x, y })),
    entrances: (made.entrances ?? []).map(({ x, y }) => ({ x, y, waypoints: [] })),
    placements: [],
  };
  const missing = Object.values(layout.legend).find((id) => !Object.hasOwn(content.tiles, id));
  const [fault] = checkLayout(layout, content.tiles);
  // A start in a wall is mended on entry, as it is when a mod makes the floor's tile solid.
  const message = missing
    ? `No tile is named "${missing}".`
    : fault?.code === 'blocked-position'
      ? undefined
      : fault?.message;
  if (message) throw new Error(`The generator "${use.use}" made a bad level at depth ${depth}. ${message}`);
  return layout;
}
