import { spriteUrl, type Overview, type OverviewScene, type OverviewTarget } from '@lairsmith/runtime';
import type { Path, Point } from '@lairsmith/packs';
import { asString } from '../definitions/plain.ts';
import { hasMedia, mediaOf } from '../media/kinds.ts';
import { nameOfThing, spriteOfThing } from './appearance.ts';
import { art } from './art.ts';
import { extensionFor } from './extension.ts';
import type { Layout } from './layout.ts';
import { markersOf, type Marker } from './markers.ts';
import { SCENE_COLORS, type Scene } from './scene.ts';
import { looksOf, type Look } from './tile-painter.ts';

/** The paths in a layout at which the loader or the game has found something wrong. */
function faultyPaths({ session, layout }: Scene): Path[] {
  const own = session.definition?.own;
  const found = session.loading.latest.diagnostics.flatMap(({ pack, file, path = [] }) =>
    own && pack === own.pack && file === own.file.path && path[0] === own.key ? [path.slice(1)] : [],
  );
  return [...found, ...(extensionFor(session, layout.roles.kind).faults?.(session) ?? [])];
}

/** The problems, the selection, and the points such as entrances. Placed things would be too many. */
function targetsOf(scene: Scene, markers: readonly Marker[]): OverviewTarget[] {
  const { session, layout, state } = scene;
  const { good } = session.loading;
  const media = hasMedia(session.game.kinds, 'sprites') && { content: mediaOf(good), assets: good.assets };
  const nameOf = (marker: Marker) =>
    [nameOfThing(session, layout.roles, marker), asString(marker.fields?.id)].filter(Boolean).join(' ');
  const at = ({ x, y }: Point, group: string, label: string, glyph: string, color: string) => ({
    x,
    y,
    group,
    label: `Go to ${label}`,
    glyph,
    color,
  });
  const faults = faultyPaths(scene);
  const isFaulty = ({ path }: Marker) =>
    faults.some((fault) => path.every((key, depth) => key === fault[depth]));
  const { region } = state;
  const selected = region
    ? {
        x: ((region.left + region.right + 1) * layout.tileSize) / 2,
        y: ((region.top + region.bottom + 1) * layout.tileSize) / 2,
      }
    : markers.find(({ path }) => path.join() === state.marker?.join());
  return [
    ...markers
      .filter(isFaulty)
      .map((one) => at(one, 'problem', `the problem at ${nameOf(one)}`, '!', SCENE_COLORS.danger)),
    ...(selected ? [at(selected, 'selection', 'the selection', '▢', SCENE_COLORS.gold)] : []),
    ...markers
      .filter((one) => one.role.sort === 'point' && one !== selected && !isFaulty(one))
      .map((one) =>
        Object.assign(at(one, one.role.field, nameOf(one), one.role.label.charAt(0), SCENE_COLORS.cyan), {
          picture: media ? spriteUrl(media, spriteOfThing(session, layout.roles, one)) : undefined,
        }),
      ),
  ];
}

/** Reads a layout's colors when the first is asked for, which is only when the minimap is painted again. */
function colorsOf({ session }: Scene, layout: Layout): OverviewScene['colorAt'] {
  let read: { looks: Map<string, Look>; rows: string[][] } | undefined;
  return (column, row) => {
    read ??= { looks: looksOf(layout, session), rows: layout.rows.map((glyphs) => Array.from(glyphs)) };
    return read.looks.get(read.rows[row]?.[column] ?? '')?.color;
  };
}

/**
 * Shows the minimap and the pointers for as long as some of a layout is out of view. The minimap is of `written`,
 * which has no stroke that is still being made, so that a pointer move does not paint it again.
 */
export function showOverview(overview: Overview, scene: Scene, written: Layout): void {
  const {
    context: { canvas },
    viewport,
    density,
    session,
  } = scene;
  const { width, height, tileSize } = written;
  const inLayout = (pixels: number) => (pixels / viewport.tile) * tileSize;
  const view = {
    left: inLayout(-viewport.x),
    top: inLayout(-viewport.y),
    right: inLayout(canvas.width - viewport.x),
    bottom: inLayout(canvas.height - viewport.y),
  };
  const fits =
    view.left <= 0 && view.top <= 0 && view.right >= width * tileSize && view.bottom >= height * tileSize;
  if (fits || width === 0) return overview.show(undefined);
  const markers = markersOf(scene.layout);
  const targets = targetsOf(scene, markers);
  const things = markers.filter(({ role }) => role.sort === 'thing');
  overview.show({
    label: 'Minimap. Click or drag to go there.',
    screen: { x: canvas.width / density, y: canvas.height / density },
    view,
    tiles: { left: 0, top: 0, right: width, bottom: height },
    tileSize,
    groundFrom: [written, session.loading.good, art.edition],
    colorAt: colorsOf(scene, written),
    dots: [
      ...things.map(({ x, y }) => ({ x, y, color: SCENE_COLORS.text })),
      ...targets.toReversed().map(({ x, y, color }) => ({ x, y, color, isLarge: true })),
    ],
    targets,
  });
}
