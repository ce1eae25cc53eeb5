import { expect, test } from 'vitest';
import { duplicate, rename } from './life-cycle.ts';
import { OpenPack } from './testing/open.ts';

const json = (pack: OpenPack, path: string, of?: string) => JSON.parse(pack.text(path, of)!);

const RULES = {
  'variables.json': '{ "fury": {}, "fury-2": {} }',
  'statuses.json': '{ "fury": {} }',
  'elements.json': '{ "venom": {} }',
};

test('a rename follows an id into formulas, keys and patches, and leaves its namesakes', () => {
  const files = (id: string) => ({
    'monsters.json': `{ "imp": { "name": "Imp", "hp": "var('${id}') + stacks('fury') + var('fury-2') + var( \\"mod:${id}\\" )",
      "costs": { "${id}": "var('${id}')" },
      "abilities": [{ "on": "hit", "effects": { "use": "DAMAGE", "amount": "target.var('${id}')" } }] },
      "base:dragon": { "speed": { "$mul": "var('${id}')" }, "abilities": { "$append": [{ "on": "hit", "when": "var('${id}')" }] } } }`,
    'layouts.json': `{ "base:empty": { "placements": [{ "monster": "imp", "x": 99, "y": 99, "with": { "hp": { "$add": "var('${id}')" }, "costs": { "${id}": 1 } } }] } }`,
  });
  const pack = new OpenPack({ ...RULES, ...files('fury') });
  expect(pack.load().diagnostics).toEqual([]);
  const uses = pack.load().usesOf('variables', 'mod:fury');
  pack.workspace.transact('Rename', (change) =>
    rename(change, pack.library, pack.get('variables', 'mod:fury'), 'rage', uses),
  );
  for (const [path, text] of Object.entries(files('rage'))) expect(pack.text(path)).toBe(text);
  expect(pack.load().diagnostics).toEqual([]);
});

test('a key that is an id is edited where it is written, and a new one is bare', () => {
  const pack = new OpenPack({
    ...RULES,
    'monsters.json': '{ "imp": { "name": "Imp", "hp": 1, "costs": { "fury": 1 } } }',
  });
  const set = (...path: string[]) => pack.edit('monsters', 'mod:imp', { op: 'set', path, value: 2 });
  set('costs', 'mod:fury');
  set('costs', 'mod:fury-2');
  set('resistances', 'mod:venom');
  expect(json(pack, 'monsters.json').imp).toEqual({
    name: 'Imp',
    hp: 1,
    costs: { fury: 2, 'fury-2': 2 },
    resistances: { venom: 2 },
  });
  pack.edit('monsters', 'mod:imp', { op: 'remove', path: ['costs', 'mod:fury'] });
  expect(json(pack, 'monsters.json').imp.costs).toEqual({ 'fury-2': 2 });
});

test("a copy of another pack's definition still means that pack's ids, and requires it", () => {
  const imp = `{ "imp": { "name": "Imp", "hp": "1 + var('fury')" } }`;
  const pack = new OpenPack(RULES, { ...RULES, 'monsters.json': imp });
  pack.workspace.transact('Copy', (change) =>
    duplicate(change, pack.library, pack.get('monsters', 'other:imp'), 'twin', 'Twin'),
  );
  expect(json(pack, 'monsters.json').twin.hp).toBe("1 + var('other:fury')");
  expect(json(pack, 'pack.json').requires).toHaveProperty('other');
  expect(pack.load().diagnostics).toEqual([]);
});
