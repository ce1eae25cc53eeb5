import { decodeText, didYouMean } from '@lairsmith/packs';
import { baseName, stemOf, type Beside } from '../beside.ts';
import { ImportError } from '../result.ts';
import { readLdtk } from './ldtk/levels.ts';
import { jsonOf, type Level } from './map.ts';
import type { Memory } from './memory.ts';
import { findNamed, isWallsName } from './names.ts';
import { readTiled } from './tiled/layers.ts';
import { xmlAsJson } from './tiled/tmx.ts';

/** A map's file, and a way to the files beside it. */
export interface MapFile {
  name: string;
  bytes: Uint8Array;
  /** Gives its level files, tilesets and templates. */
  beside: Beside;
}

/** Another editor's map, as far as it matters here. */
export interface GameMap {
  /** Its file's name, without the extension. */
  name: string;
  levels: Level[];
  /** The layers that could be the walls, and the one that most likely is. */
  layers: string[];
  likelyWalls: string | undefined;
}

/** The largest file that an import reads. */
export const MOST_IMPORT_BYTES = 64 * 2 ** 20;

function levelsOf({ bytes, beside }: MapFile): Level[] {
  if (bytes.length > MOST_IMPORT_BYTES)
    throw new ImportError(`The map is too large: the limit is ${MOST_IMPORT_BYTES / 2 ** 20} MiB.`);
  const text = decodeText(bytes).trimStart();
  if (text.startsWith('<')) return [readTiled(xmlAsJson(text, 'map'), beside)];
  const json = jsonOf(text, 'The map');
  if ('orientation' in json || json.type === 'map') return [readTiled(json, beside)];
  if (!('levels' in json || 'worlds' in json || 'layerInstances' in json))
    throw new ImportError('This JSON file is neither a Tiled map nor an LDtk project.');
  return readLdtk(json, (written) => {
    const path = written.replaceAll('\\', '/');
    if (/^\/|:|(^|\/)\.\.(\/|$)|\0/.test(path))
      throw new ImportError(`The level file "${path}" is outside the project's folder.`);
    const found = beside(path);
    if (!found)
      throw new ImportError(`The level file "${path}" is missing. It must come along with the project.`);
    return jsonOf(decodeText(found), `The level file "${path}"`);
  });
}

const theOnly = (names: string[]) => (new Set(names).size === 1 ? names[0] : undefined);

/** Reads a Tiled map or an LDtk project, whatever its extension. */
export function readMap(file: MapFile): { map: GameMap } | { problem: string } {
  try {
    const levels = levelsOf(file);
    const all = levels.flatMap((level) => level.layers);
    const layers = [...new Set(all.map(({ name }) => name))];
    if (layers.length === 0) return { problem: 'The map has no layer of tiles.' };
    const own = layers.filter((name) => !all.some((layer) => layer.name === name && layer.mergedFrom));
    const likelyWalls =
      theOnly(own) ??
      theOnly(own.filter((name) => /^(walls?|solids?|collisions?)$/i.test(baseName(name)))) ??
      theOnly(all.filter(({ isLogical }) => isLogical).map(({ name }) => name)) ??
      layers.find((name) => !own.includes(name)) ??
      theOnly(all.filter(({ name, isLogical }) => isLogical && isWallsName(name)).map(({ name }) => name)) ??
      theOnly(own.filter(isWallsName));
    return { map: { name: stemOf(file.name), levels, layers, likelyWalls } };
  } catch (error) {
    if (error instanceof ImportError) return { problem: error.message };
    throw error;
  }
}

/** The full name of the layer that a user means, or meant last time. */
export function wallsLayerOf(
  { layers, likelyWalls }: GameMap,
  wanted: string | undefined,
  memory?: Memory,
): string {
  const listed = `The layers are ${layers.map((name) => `"${name}"`).join(', ')}.`;
  if (wanted === undefined) {
    if (memory?.layer !== undefined && layers.includes(memory.layer)) return memory.layer;
    if (likelyWalls === undefined)
      throw new ImportError(`Choose the layer that holds the walls, with --walls. ${listed}`);
    return likelyWalls;
  }
  const named = (same: (name: string) => boolean) =>
    layers.filter((name) => same(name) || same(baseName(name)));
  const exact = named((name) => name === wanted);
  const found = exact.length > 0 ? exact : named((name) => findNamed(wanted, [name]) !== undefined);
  const layer = layers.includes(wanted) ? wanted : theOnly(found);
  if (layer !== undefined) return layer;
  const problem =
    found.length > 0
      ? `Several layers are named "${wanted}"; give its groups too.`
      : `The map has no layer "${wanted}".`;
  throw new ImportError(
    [problem, found.length === 0 && didYouMean(wanted, layers.map(baseName)), listed]
      .filter(Boolean)
      .join(' '),
  );
}
