import { decodeText, didYouMean } from '@lairsmith/packs';
import { ImportError } from '../result.ts';
import { readLdtk } from './ldtk.ts';
import { objectAt, type Level } from './map.ts';
import { readTiled } from './tiled.ts';
import { tmxAsJson } from './tmx.ts';

/** A map's file, and a way to the files beside it. */
export interface MapFile {
  name: string;
  bytes: Uint8Array;
  /** By a path from the map's folder, which never leads out of it. */
  beside: (path: string) => Uint8Array | undefined;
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

function jsonOf(bytes: Uint8Array, what: string): Record<string, unknown> {
  try {
    return objectAt(JSON.parse(decodeText(bytes)), 'the file');
  } catch (error) {
    throw error instanceof ImportError
      ? error
      : new ImportError(`${what} is damaged, or is not a Tiled or LDtk file: ${(error as Error).message}`);
  }
}

function levelsOf({ bytes, beside }: MapFile): Level[] {
  if (bytes.length > MOST_IMPORT_BYTES)
    throw new ImportError(`The map is too large: the limit is ${MOST_IMPORT_BYTES / 2 ** 20} MiB.`);
  const text = decodeText(bytes).trimStart();
  if (text.startsWith('<')) return [readTiled(tmxAsJson(text))];
  const json = jsonOf(bytes, 'The map');
  if ('orientation' in json || json.type === 'map') return [readTiled(json)];
  if (!('levels' in json || 'worlds' in json || 'layerInstances' in json))
    throw new ImportError('This JSON file is neither a Tiled map nor an LDtk project.');
  return readLdtk(json, (written) => {
    const path = written.replaceAll('\\', '/');
    if (/^\/|:|(^|\/)\.\.(\/|$)|\0/.test(path))
      throw new ImportError(`The level file "${path}" is outside the project's folder.`);
    const found = beside(path);
    if (!found)
      throw new ImportError(`The level file "${path}" is missing. It must come along with the project.`);
    return jsonOf(found, `The level file "${path}"`);
  });
}

const bare = (layer: string) => layer.slice(layer.lastIndexOf('/') + 1);
const theOnly = (names: string[]) => (new Set(names).size === 1 ? names[0] : undefined);

/** Reads a Tiled map or an LDtk project, whatever its extension. */
export function readMap(file: MapFile): { map: GameMap } | { problem: string } {
  try {
    const levels = levelsOf(file);
    const all = levels.flatMap((level) => level.layers);
    const layers = [...new Set(all.map(({ name }) => name))];
    if (layers.length === 0) return { problem: 'The map has no layer of tiles.' };
    const likelyWalls =
      theOnly(layers) ??
      theOnly(layers.filter((name) => /^(walls?|solids?|collisions?)$/i.test(bare(name)))) ??
      theOnly(all.filter(({ isLogical }) => isLogical).map(({ name }) => name));
    return { map: { name: file.name.replace(/\.[^.]*$/, ''), levels, layers, likelyWalls } };
  } catch (error) {
    if (error instanceof ImportError) return { problem: error.message };
    throw error;
  }
}

/** The full name of the layer that a user means. */
export function wallsLayerOf({ layers, likelyWalls }: GameMap, wanted: string | undefined): string {
  const listed = `The layers are ${layers.map((name) => `"${name}"`).join(', ')}.`;
  if (wanted === undefined) {
    if (likelyWalls === undefined)
      throw new ImportError(`Choose the layer that holds the walls, with --walls. ${listed}`);
    return likelyWalls;
  }
  const named = (same: (name: string) => boolean) => layers.filter((name) => same(name) || same(bare(name)));
  const exact = named((name) => name === wanted);
  const found = exact.length > 0 ? exact : named((name) => name.toLowerCase() === wanted.toLowerCase());
  const layer = layers.includes(wanted) ? wanted : theOnly(found);
  if (layer !== undefined) return layer;
  const problem =
    found.length > 0
      ? `Several layers are named "${wanted}"; give its groups too.`
      : `The map has no layer "${wanted}".`;
  throw new ImportError(
    [problem, found.length === 0 && didYouMean(wanted, layers.map(bare)), listed].filter(Boolean).join(' '),
  );
}
