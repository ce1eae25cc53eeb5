import { expect, test } from 'vitest';
import { OpenPack } from '@lairsmith/editor/testing';
import { dialsOf, rangeOf, turned, valueOf } from './dials.ts';

const hero = (fields: object) =>
  new OpenPack({ 'heroes.json': JSON.stringify({ scout: { name: 'Scout', hp: 40, ...fields } }) });
const dialOf = (open: OpenPack, label: string, kind = 'heroes', id = 'mod:scout') =>
  dialsOf(open.get(kind, id), open.library.plugins).find((dial) => dial.label === label);

test('a number is searched from a quarter of it to four times it', () => {
  expect(rangeOf(dialOf(hero({}), 'Scout: HP'))).toEqual({ min: 10, max: 160, step: 1 });
  expect(rangeOf(dialOf(hero({ attackInterval: 1.2 }), 'Scout: Attack interval'))).toEqual({
    min: 0.3,
    max: 4.8,
    step: 0.01,
  });
});

test("a group's count is found by the ids on its way, and stays whole", () => {
  const waves = {
    raid: {
      name: 'Raid',
      waves: [{ id: 'first', groups: [{ id: 'thieves', hero: 'base:thief', count: 2 }] }],
    },
  };
  const dial = dialOf(
    new OpenPack({ 'waves.json': JSON.stringify(waves) }),
    'Raid: first › thieves › Count',
    'waves',
    'mod:raid',
  );
  expect([dial.path, rangeOf(dial)]).toEqual([
    ['waves', 0, 'groups', 0, 'count'],
    { min: 1, max: 8, step: 1 },
  ]);
});

test('a formula takes a factor, and tuning it again changes that factor', () => {
  const open = hero({ hp: '30 + 5 * depth' });
  const turn = (factor: number) => {
    open.edit('heroes', 'mod:scout', turned(dialOf(open, 'Scout: HP'), factor));
    return open.load().content.heroes['mod:scout'].hp;
  };
  expect([turn(1.5), turn(2), turn(1)]).toEqual([
    '(30 + 5 * depth) * 1.5',
    '(30 + 5 * depth) * 2',
    '30 + 5 * depth',
  ]);
  expect(valueOf(dialOf(hero({ hp: '(1 + depth) + (2 + depth) * 3' }), 'Scout: HP'))).toBe(1);
});
