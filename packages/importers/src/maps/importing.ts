import { hasMedia, type LoadedGame } from '@lairsmith/core';
import { DECORATION_LIMITS, isFields, type Kind } from '@lairsmith/packs';
import type { ReadPicture } from '../pictures/png.ts';
import { SpriteWriter } from '../pictures/sprite-writer.ts';
import { failedImport, ImportError, catchImportError, type Import } from '../result.ts';
import { fileNamed, tryEdits, wordsOf, writtenOf, type Edits, type Target, type Written } from '../target.ts';
import { decorate, type Decoration } from './decorating.ts';
import { mergeLayers, ownLayers } from './layer-merging.ts';
import { layoutKindOf, type Fields, type LayoutKind } from './layout-kind.ts';
import type { Level } from './map.ts';
import { earlierTiles, memoryOf, type Memory } from './memory.ts';
import { merge, shiftOf, tileSizeOf } from './merging.ts';
import { freeId, importedId } from './names.ts';
import { planOf } from './plan.ts';
import { wallsLayerOf, type GameMap } from './reading.ts';
import { writeLayout } from './writing.ts';
import { reportOf } from './report.ts';
import { MapSprites } from './sprites.ts';
import { chosenTiles, tilesFor, valuesOf } from './values.ts';

/** An import of a map, and what a preview needs to show it and to offer other choices. */
export type MapImport = Import & {
  layouts?: { kind: string; id: string; value: Fields }[];
  /** The layer that was taken for the walls. */
  walls?: string;
  /** The full id of the tile that each of its values became, and all that they could. */
  values?: Record<string, string>;
  tiles?: readonly string[];
  /** The game as it would be. */
  game?: LoadedGame;
};

/** What to make of a map. */
export interface MapOptions {
  /** All of the game's. */
  kinds: readonly Kind[];
  /** The one to write. Unset, the first that has a tile grid. */
  kind?: string;
  /** The layer whose filled cells are walls. Unset, that of the last import, or the one that most likely is. */
  walls?: string;
  /** The tile that a value of that layer becomes. Unset, that of the last import, or a guess from its name. */
  values?: Readonly<Record<string, string>>;
  /** Unset, no picture is at hand. */
  readPicture?: ReadPicture;
}

/** A level, and the layout that an earlier import made of it. */
interface Job {
  level: Level;
  /** What the layout remembers the level by. */
  source: string;
  entry: Written | undefined;
  old: Fields | undefined;
  memory: Memory | undefined;
}

/** Maps with larger cells are seldom pixel art. */
const LARGEST_PIXEL_ART = 48;

function jobsOf(map: GameMap, written: readonly Written[], kind: LayoutKind): Job[] {
  const sources = new Set<string>();
  return map.levels.map((level) => {
    const source = freeId(level.name ? `${map.name}/${level.name}` : map.name, (name) => sources.has(name));
    sources.add(source);
    const entry = written.find(({ value }) => isFields(value.imported) && value.imported.map === source);
    const old = entry && kind.definitions(kind.roles.kind)[entry.id];
    return { level, source, entry, old, memory: memoryOf(old) };
  });
}

/** The names of the sprites that some layers show. */
const spritesIn = ({ layers }: Decoration) =>
  new Set(
    layers.flatMap(({ sprites = {}, stamps = [] }) => [
      ...Object.values(sprites),
      ...stamps.map(({ sprite }) => sprite),
    ]),
  );

/** Makes a layout of each of a map's levels, or updates the one that an earlier import made. */
export function importMap(map: GameMap, options: MapOptions, target: Target): Promise<MapImport> {
  return catchImportError(async () => {
    const kind = layoutKindOf(options.kinds, options.kind, target.game);
    const { roles, palette } = kind;
    const written = writtenOf(target, roles.kind);
    const jobs = jobsOf(map, written, kind);
    const memories = jobs.flatMap(({ memory }) => memory ?? []);
    const walls = wallsLayerOf(map, options.walls, memories[0]);
    const wallLayers = map.levels.flatMap(({ layers }) => layers.filter(({ name }) => name === walls));
    const values = valuesOf(wallLayers);
    const tiles = tilesFor(
      values,
      chosenTiles(options.values ?? {}, values, palette),
      earlierTiles(kind.remembers ? memories : [], walls),
      palette,
    );

    const [edits, notes, layouts]: [Edits, string[], NonNullable<MapImport['layouts']>] = [new Map(), [], []];
    const writer = new SpriteWriter(target, edits);
    const earlierSprites = new Map(memories.flatMap(({ pictures = {} }) => Object.entries(pictures)));
    const sprites = new MapSprites(
      writer,
      options.readPicture,
      earlierSprites,
      (wallLayers[0]?.cell.x ?? 0) <= LARGEST_PIXEL_ART,
    );
    const takesPictures = roles.hasDecoration && hasMedia(options.kinds, 'sprites');
    const taken = new Set(written.map(({ key }) => key));

    for (const { level, source, entry, old, memory } of jobs) {
      const [layer, twin] = level.layers.filter(({ name }) => name === walls);
      if (twin) throw new ImportError(`Several layers are named "${walls}". Rename one of them.`);
      if (!layer) {
        notes.push(`Left out the level "${level.name}", which has no layer "${walls}".`);
        continue;
      }
      const key = entry?.key ?? freeId(importedId(level.name || map.name, 'map'), (id) => taken.has(id));
      const file = entry?.file ?? fileNamed(target, `${roles.kind}/${key}.json`);
      taken.add(key);

      const plan = planOf(level, layer, tiles, kind);
      const details: string[] = [];
      const merged = merge(plan, source, old, kind, (words) => details.push(words));
      const tileSize = tileSizeOf(old, kind);
      // A kind that has no place to note the imported layers loses those of the same names.
      const earlierLayers = kind.remembers
        ? (memory?.decoration ?? [])
        : level.art.map(({ name }) => importedId(name, 'layer'));
      const takenIds = ownLayers(old, earlierLayers).map(({ id }) => id);
      const isFeature = (tile = palette.floor) => tile !== palette.floor;
      const placement = {
        plan,
        walls: layer,
        tileSize,
        isFeature,
        takenIds,
        room: DECORATION_LIMITS.layers - takenIds.length,
      };
      const decoration: Decoration = takesPictures
        ? await decorate(level, placement, sprites)
        : { layers: [], shown: new Set(), notes: [] };
      if (kind.remembers) {
        const decorated = {
          decoration: decoration.layers.map(({ id }) => id),
          pictures: sprites.sourcesOf(spritesIn(decoration)),
        };
        const remembered: Memory = {
          layer: walls,
          legend: Object.fromEntries(tiles),
          ...(decoration.layers.length > 0 && decorated),
        };
        Object.assign(merged.imported as Fields, remembered);
      }
      layouts.push({ kind: roles.kind, id: key, value: merged });

      const { x, y } = shiftOf(plan, old);
      const layers = roles.hasDecoration
        ? mergeLayers(decoration.layers, old, entry?.value.decoration, earlierLayers, {
            x: x * tileSize,
            y: y * tileSize,
          })
        : undefined;
      const filled = writeLayout(
        edits,
        { file, key, name: level.name || map.name, entry, old },
        merged,
        layers,
        kind,
      );
      details.push(...reportOf(level, layer, plan, tiles, decoration));
      if (filled.length > 0) details.push(`Filled in ${filled.join(', ')}, which the map does not give.`);
      notes.push(
        `${old ? 'Updated' : 'Made'} "${key}" in ${file}: ${plan.tiles[0]?.length} × ${plan.tiles.length} tiles.`,
        ...details.map((words) => `  ${words}`),
      );
    }
    notes.push(...sprites.write(), ...new Set(map.levels.flatMap(({ unread }) => unread)));
    // First, since a picture that is missing is what the user has to act on.
    notes.unshift(...sprites.troubles);
    const { files, faults, game } = await tryEdits(target, edits, writer.assets);
    const problems = faults.map(
      (fault) =>
        `The ${/^sprites\b/i.test(fault.file) ? 'sprite' : 'layout'} "${fault.path[0] ?? fault.file}" would be broken: ${wordsOf(fault)}`,
    );
    const choices = { layouts, walls, values: Object.fromEntries(tiles), tiles: palette.tiles };
    return problems.length > 0
      ? { ...failedImport(problems), ...choices }
      : { files, notes, problems, ...choices, game };
  });
}
