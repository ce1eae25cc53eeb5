import type { Content, Finding, Path } from '@lairsmith/packs';
import type { Layout } from '../layouts/kinds.ts';
import type { WaveSet } from '../waves/kinds.ts';
import { candidates, type Pickable } from '../picking.ts';

interface RoomPlan {
  layouts: string[];
  waves: string[];
  generator?: unknown;
}

type Layouts = Record<string, Layout & Pickable>;

function* checkEntrances(
  layoutId: string,
  layout: Layout,
  setId: string,
  set: WaveSet,
  path: Path,
): Generator<Finding> {
  const known = layout.entrances.flatMap(({ id }) => id ?? []);
  for (const [waveIndex, { groups }] of set.waves.entries())
    for (const [index, { entrance }] of groups.entries()) {
      if (entrance === undefined ? layout.entrances.length > 0 : known.includes(entrance)) continue;
      yield {
        code: 'unknown-entrance',
        message: `This room may play the waves "${setId}" in the layout "${layoutId}", which has no entrance${entrance ? ` "${entrance}"` : ''}.`,
        hint:
          known.length > 0
            ? `It has ${known.map((id) => `"${id}"`).join(', ')}.`
            : 'Give the layout an entrance.',
        path,
        involves: [
          {
            kind: 'waves',
            id: setId,
            path: ['waves', waveIndex, 'groups', index, ...(entrance ? ['entrance'] : [])],
          },
          { kind: 'waves', id: setId, path: ['tags'] },
          { kind: 'layouts', id: layoutId, path: ['entrances'] },
          { kind: 'layouts', id: layoutId, path: ['tags'] },
        ],
      };
      return;
    }
}

/** Checks that each room has a layout, and that whatever it may pick fits together. */
export function* checkCampaign(rooms: readonly RoomPlan[], content: Content): Generator<Finding> {
  const layouts = (content.layouts ?? {}) as Layouts;
  const sets = (content.waves ?? {}) as Record<string, WaveSet>;
  const reported = new Set<string>();
  for (const [index, room] of rooms.entries()) {
    if (room.generator) continue;
    const layoutIds = candidates(layouts, room.layouts, index + 1);
    if (layoutIds.length === 0 && room.layouts.every((reference) => reference.startsWith('#')))
      yield {
        code: 'empty-room',
        message: `No layout suits this room, at depth ${index + 1}.`,
        hint: 'Name a layout or a generator, or give a layout the tag.',
        path: ['rooms', index],
        involves: Object.keys(layouts).flatMap((id) =>
          ['tags', 'weight', 'minDepth', 'maxDepth'].map((name) => ({ kind: 'layouts', id, path: [name] })),
        ),
      };
    for (const setId of candidates(sets, room.waves, index + 1))
      for (const layoutId of layoutIds) {
        const [layout, set] = [layouts[layoutId], sets[setId]];
        // One fault in a layout or a set would otherwise be told once for each pairing.
        if (!layout || !set || reported.has(`l${layoutId}`) || reported.has(`w${setId}`)) continue;
        for (const finding of checkEntrances(layoutId, layout, setId, set, ['rooms', index, 'waves'])) {
          reported.add(layout.entrances.length === 0 ? `l${layoutId}` : `w${setId}`);
          yield finding;
        }
      }
  }
}
