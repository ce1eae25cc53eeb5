import type { Content, Finding } from '@lairsmith/packs';
import { thief } from '../behaviors/thief.ts';
import { candidates, type Pickable } from '../picking.ts';

interface Judged {
  rooms: readonly unknown[];
  phases: readonly string[];
  shop: { monsters: readonly string[] };
}

type Monsters = Record<string, Pickable & { behavior: readonly { use: string }[] }>;

/** What a campaign may say, but hardly means. */
export function* campaignWarnings({ rooms, phases, shop }: Judged, content: Content): Generator<Finding> {
  if (phases.indexOf('result') !== phases.lastIndexOf('result'))
    yield {
      severity: 'warning',
      code: 'repeated-result',
      message: "With two results, each room's bonuses are paid twice, and its rewards offered twice.",
      path: ['phases'],
    };
  if (shop.monsters.length === 0) return;
  const monsters = content.monsters as Monsters;
  for (const id of new Set(rooms.flatMap((_, index) => candidates(monsters, shop.monsters, index + 1))))
    if (monsters[id]?.behavior.some(({ use }) => use === thief.name))
      yield {
        severity: 'warning',
        code: 'idle-behavior',
        message: `The shop sells "${id}", whose ${thief.name} does nothing on the Keeper's side: it robs only the Keeper.`,
        hint: 'To have a hireling bring in gold, give it an ability with the effect GOLD.',
        path: ['shop', 'monsters'],
        involves: ['tags', 'behavior'].map((name) => ({ kind: 'monsters', id, path: [name] })),
      };
}
