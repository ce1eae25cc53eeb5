import { createLoadCache, loadGame } from '@lair/host';
import { decodeText } from '@lairsmith/packs';
import { readFolder } from '../../../cli/src/folder.ts';

const base = await readFolder(`${import.meta.dirname}/../../../../content/base`);
const cache = createLoadCache();

/** Bytes as they are, text as UTF-8, and all else as JSON. */
export const bytesOf = (value) =>
  value instanceof Uint8Array
    ? value
    : new TextEncoder().encode(typeof value === 'string' ? value : JSON.stringify(value, null, 2));

/** A loaded pack `mod` of these files, to import into. */
export async function packOf(written = {}) {
  const all = {
    'pack.json': { format: 1, id: 'mod', version: '1.0.0', name: 'Mod', requires: { base: '*' } },
    ...written,
  };
  const files = new Map(Object.entries(all).map(([name, value]) => [name, bytesOf(value)]));
  const game = await loadGame([base, { label: 'mod', files }], cache);
  if (game.dropped.length > 0) throw new Error(game.diagnostics[0].message);
  return {
    game,
    load: loadGame,
    pack: 'mod',
    text: (name) => decodeText(files.get(name)),
    /** The pack after an import, which must have had no problem. */
    after({ files: changed, problems }) {
      if (problems.length > 0) throw new Error(problems.join('\n'));
      return packOf({ ...all, ...Object.fromEntries(changed) });
    },
  };
}
