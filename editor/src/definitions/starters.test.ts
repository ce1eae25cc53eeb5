import { kinds } from '@lair/sim';
import { expect, test } from 'vitest';
import { lairStarter } from '../../../packages/lair/editing/src/starters.ts';
import { blankLayout } from '../layouts/blank-layout.ts';
import { soundStarter } from '../media/sound-starter.ts';
import { blankItem } from './blank-item.ts';
import { create, duplicate } from './life-cycle.ts';
import { setParent, starter, type Starter } from './starters.ts';
import { OpenPack } from './testing/open.ts';

const starters: Starter[] = [lairStarter, soundStarter, blankLayout];
const names = kinds.map(({ name }) => name);

test('a new definition of each kind that needs no file loads as it is', () => {
  const pack = new OpenPack();
  for (const kind of names.filter((name) => name !== 'sprites')) {
    pack.workspace.transact('New', (change) =>
      create(change, pack.library, kind, 'fresh', starter(kind, 'Fresh', pack.library, starters)),
    );
  }
  expect(pack.load().diagnostics).toMatchObject([
    { severity: 'warning', file: 'actions.json', code: 'idle-rule' },
  ]);
});

test("a duplicate of each of the base pack's definitions loads to the same value", () => {
  const pack = new OpenPack();
  const { library } = pack;
  const originals = names.flatMap((kind) => library.usable(kind).slice(0, 20));
  pack.workspace.transact('Duplicate', (change) => {
    for (const [index, original] of originals.entries())
      duplicate(change, library, original, `copy-${index}`, 'Copy');
  });
  const { content, diagnostics } = pack.load();
  // Nothing lists the copy of an action yet.
  expect(diagnostics.filter(({ code, file }) => code !== 'idle-rule' || file !== 'actions.json')).toEqual([]);
  for (const [index, { kind, id }] of originals.entries()) {
    const image = `mod:assets/copy-${index}.svg`;
    expect(content[kind.name]?.[`mod:copy-${index}`]).toEqual({
      ...(content[kind.name]?.[id] as object),
      ...(kind.name === 'sprites' && { image }),
      name: { en: 'Copy' },
    });
  }
});

test('a room added to a new campaign can be played as it is', () => {
  const pack = new OpenPack();
  pack.workspace.transact('New', (change) =>
    create(change, pack.library, 'campaigns', 'trial', starter('campaigns', 'Trial', pack.library, starters)),
  );
  const { kind, value } = pack.get('campaigns', 'mod:trial');
  const room = blankItem(kind.schema.properties!.rooms!, value.rooms as unknown[], 'room', pack.library);
  pack.edit('campaigns', 'mod:trial', { op: 'insert', path: ['rooms', 1], value: room });
  expect(room).toMatchObject({ id: 'room-2', layouts: ['#siege'] });
  expect(pack.load().diagnostics).toEqual([]);
});

test.each([
  ['monsters', 'base:goblin', 'hp'],
  ['layouts', undefined, 'rows'],
])(
  'one of the %s that is new takes its values from a parent, and keeps them without one',
  (kind, id, key) => {
    const pack = new OpenPack();
    const parent = id ? pack.get(kind, id) : pack.library.usable(kind)[0]!;
    pack.workspace.transact('New', (change) =>
      create(change, pack.library, kind, 'fresh', starter(kind, 'Fresh', pack.library, starters)),
    );
    for (const name of [parent.id, undefined]) {
      pack.workspace.transact('Extend', (change) =>
        setParent(change, pack.library, pack.get(kind, 'mod:fresh'), name, starters),
      );
      expect(pack.get(kind, 'mod:fresh').value).toMatchObject({
        name: { en: 'Fresh' },
        [key]: parent.value[key],
      });
      expect(pack.load().diagnostics).toEqual([]);
    }
  },
);

test('a value that was chosen stays when a parent is', () => {
  const pack = new OpenPack({ 'monsters.json': '{ "imp": { "name": "Imp", "hp": 7 } }' });
  pack.workspace.transact('Extend', (change) =>
    setParent(change, pack.library, pack.get('monsters', 'mod:imp'), 'base:goblin', starters),
  );
  expect(pack.get('monsters', 'mod:imp').value.hp).toBe(7);
});
