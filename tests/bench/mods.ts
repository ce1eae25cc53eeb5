// Long lists of mods, in the loader alone.
import { createLoadCache, loadGame } from '@lair/host';
import type { PackSource } from '@lairsmith/packs';
import { readFolder } from '../../packages/cli/src/folder.ts';
import { packOf } from './battle.ts';
import { sideBySide, swept, timed, type Row } from './measure.ts';
import { heroesOf, modList } from './mod-list.ts';
import { megabytes } from './table.ts';

const base = await readFolder('content/base');

async function load(mods: PackSource[], broken = 0, cache?: ReturnType<typeof createLoadCache>) {
  const game = await loadGame([base, ...mods], cache);
  if (game.dropped.length !== broken)
    throw new Error(`${game.dropped.length} mods are left out, not ${broken}.`);
  return game;
}

function checking(count: number) {
  const list = modList(count, (mod) => mod % 10 === 9);
  return swept(() => load(list, count / 10));
}

/** Each edit changes one hero of a mod that has `*` and `#tag` patches in the same file. */
function editingAmong(count: number) {
  const [list, cache, EDITED, EDITS] = [modList(count), createLoadCache(), 5, 10];
  let hp = 20;
  return async () => {
    let taken = 0;
    for (let edit = 0; edit < EDITS; edit++) {
      const text = JSON.stringify(heroesOf(EDITED, ++hp), null, 2);
      const files = new Map(list[EDITED]!.files).set('heroes.json', new TextEncoder().encode(text));
      taken += await timed(() => load(list.with(EDITED, { ...list[EDITED]!, files }), 0, cache));
    }
    return taken / EDITS;
  };
}

export async function* mods(): AsyncGenerator<Row> {
  yield {
    work: 'checking 200 mods with a tenth broken, against 20',
    rounds: await sideBySide(9, checking(200), checking(20)),
    atMost: 12,
  };
  yield {
    work: 'one hero edited among 300 mods with `*` patches, against 30',
    rounds: await sideBySide(15, editingAmong(300), editingAmong(30)),
    atMost: 3,
  };
}

const SCRIPT = `
import { defineBehavior, pass } from 'lairsmith/plugin';
export const idle = defineBehavior({ name: 'idle', description: 'Waits.', params: {}, act: () => pass });`;

/** What the process has in use once all that can be freed is. */
async function memory(): Promise<number> {
  for (let sweep = 0; sweep < 3; sweep++) await new Promise((resolve) => setTimeout(resolve, 100, gc!()));
  return process.memoryUsage().rss;
}

export async function* sandboxes(): AsyncGenerator<Row> {
  const kept: unknown[] = [];
  const grow = async (count: number) => {
    const list = Array.from({ length: count }, (_, mod) =>
      packOf(`mod${kept.length}-${mod}`, { 'scripts/idle.ts': SCRIPT }),
    );
    const before = await memory();
    kept.push((await load(list)).startRules());
    return ((await memory()) - before) / count;
  };
  // One pack brings in the compiler. A second round would find the machines started.
  await grow(1);
  yield {
    work: 'the memory of each of 100 scripted packs, until a run calls it',
    rounds: [[await grow(100)]],
    print: megabytes,
  };
}
