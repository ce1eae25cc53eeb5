import { kinds } from '@lair/sim';
import { importMap, readMap } from '../index.ts';
import { bytesOf, packOf } from './pack.ts';

const empty = await packOf();

/** Imports a map that has some files beside it into Lair, and gives the result, the pack after it and its layout. */
export async function imported(file, beside = {}, { into = empty, ...options } = {}) {
  const asked = [];
  const read = (path) => (asked.push(path), beside[path] && bytesOf(beside[path]));
  const { map, problem } = readMap({ name: 'crypt.map', bytes: bytesOf(file), beside: read });
  if (problem) throw new Error(problem);
  const result = await importMap(map, { kinds, readPicture: async (path) => read(path), ...options }, into);
  const pack = await into.after(result);
  const { layouts, sprites } = pack.game.content;
  return {
    ...result,
    pack,
    asked,
    sprites,
    report: result.notes.join('\n'),
    layout: layouts[`mod:${result.layouts[0].id}`],
  };
}

/** A pack with its file of one layout changed by a function. */
export function withLayoutEdited(pack, change) {
  const written = JSON.parse(pack.text('layouts/crypt.json'));
  change(written.crypt);
  return pack.after({ files: new Map([['layouts/crypt.json', written]]), problems: [] });
}
