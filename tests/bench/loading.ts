import { createLoadCache, loadGame } from '@lair/host';
import type { PackSource } from '@lairsmith/packs';
import { validators } from '../../packages/lair/host/src/validators.ts';
import { packOf } from './battle.ts';
import { sideBySide, swept, type Row } from './measure.ts';
import { megabytes } from './table.ts';

const A_FILE = 100;

const plain = await loadGame([packOf('plain', { 'heroes.json': { hero: { name: 'Hero', hp: 1 } } }, {})]);

/** A hero with every field written out, so that ajv alone can pass it just as the loader does. */
const hero = (index: number, edit: number) => ({
  ...plain.content.heroes['plain:hero'],
  name: { en: `Hero ${index}` },
  tags: ['many'],
  hp: index % 4 ? 10 + index + edit : `${1 + (index % 9)}d8 + depth`,
  behavior: [{ use: 'SMART' }],
});

const fileOf = (file: number, edit = 0) =>
  Object.fromEntries(
    Array.from({ length: A_FILE }, (_, at) => [`h${file * A_FILE + at}`, hero(file * A_FILE + at, edit)]),
  );

export const packWith = (count: number) =>
  packOf(
    'many',
    Object.fromEntries(
      Array.from({ length: count / A_FILE }, (_, file) => [`heroes/${file}.json`, fileOf(file)]),
    ),
    {},
  );

async function load(source: PackSource, cache?: ReturnType<typeof createLoadCache>) {
  const game = await loadGame([source], cache);
  if (game.diagnostics.length > 0) throw new Error(game.diagnostics[0]!.message);
  return game;
}

export function parseAndValidate({ files }: PackSource) {
  return [...files].slice(1).map(([, bytes]) => {
    const definitions = JSON.parse(new TextDecoder().decode(bytes));
    for (const id in definitions)
      if (!validators.heroes!(definitions[id])) throw new Error(`${id} is not valid.`);
    return definitions;
  });
}

async function heapOf(source: PackSource): Promise<number> {
  const used = () => (gc!(), process.memoryUsage().heapUsed);
  const before = used();
  const game = await load(source);
  return (used() - before) * game.packs.length;
}

export async function* loading(): AsyncGenerator<Row> {
  const [source, huge] = [packWith(10_000), packWith(100_000)];
  const cache = createLoadCache();
  let edits = 0;
  const reload = () => {
    const edited = new TextEncoder().encode(JSON.stringify(fileOf(50, ++edits), null, 2));
    const files = new Map(source.files).set('heroes/50.json', edited);
    return swept(() => load({ ...source, files }, cache))();
  };
  const [fresh, bare, again, long] = await sideBySide(
    7,
    swept(() => load(source)),
    swept(() => parseAndValidate(source)),
    reload,
    swept(() => load(huge)),
  );
  yield {
    work: 'loading 10,000 definitions, against `JSON.parse` and ajv',
    rounds: [fresh, bare],
    atMost: 4,
  };
  yield { work: 'reloading one file of 100, against a fresh load', rounds: [again, fresh], atLeast: 5 };
  yield { work: 'loading 100,000 definitions, against 10,000', rounds: [long, fresh], atMost: 12 };
  yield {
    work: 'the heap that they keep',
    rounds: [[await heapOf(huge)], [await heapOf(source)]],
    print: megabytes,
    atMost: 12,
  };
}
