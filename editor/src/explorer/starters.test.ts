import { kinds } from '@lairsmith/sim';
import { expect, test } from 'vitest';
import { blankItem } from '../definitions/blank.ts';
import { create, duplicate } from '../definitions/life-cycle.ts';
import { OpenPack } from '../definitions/testing/open.ts';
import { starter } from './starters.ts';

const names = kinds.map(({ name }) => name);

test('a new definition of each kind that needs no file loads as it is', () => {
  const pack = new OpenPack();
  for (const kind of names.filter((name) => name !== 'sprites')) {
    pack.workspace.transact('New', (change) =>
      create(change, pack.library, kind, 'fresh', starter(kind, 'Fresh', pack.library)),
    );
  }
  expect(pack.load().diagnostics).toEqual([]);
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
  expect(diagnostics).toEqual([]);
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
    create(change, pack.library, 'campaigns', 'trial', starter('campaigns', 'Trial', pack.library)),
  );
  const { kind, value } = pack.get('campaigns', 'mod:trial');
  const room = blankItem(kind.schema.properties!.rooms!, value.rooms as unknown[], 'room', pack.library);
  pack.edit('campaigns', 'mod:trial', { op: 'insert', path: ['rooms', 1], value: room });
  expect(room).toMatchObject({ id: 'room-2', layouts: ['#siege'] });
  expect(pack.load().diagnostics).toEqual([]);
});
