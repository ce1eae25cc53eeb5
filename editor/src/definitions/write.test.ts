import { parseJson, type JsonEdit, type Path } from '@lairsmith/packs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { remove, rename } from './life-cycle.ts';
import { asList, edited, valueAt, type Fields } from './plain.ts';
import { OpenPack } from './testing/open.ts';

const set = (path: Path, value: unknown): JsonEdit => ({ op: 'set', path, value });
const json = (text = '') => valueAt(parseJson(text), ['value']);

test("another pack's definition gets the smallest patch, which goes when it is set back", () => {
  const pack = new OpenPack();
  pack.edit('heroes', 'base:thief', set(['speed'], 99), set(['name', 'en'], 'Rogue'));
  expect(json(pack.text('heroes.json'))).toEqual({ 'base:thief': { speed: 99, name: 'Rogue' } });
  pack.edit('heroes', 'base:thief', set(['speed'], 150), set(['name', 'en'], 'Thief'));
  expect(json(pack.text('heroes.json'))).toEqual({});
});

test('an inherited list is patched by operators, so that other mods can change it too', () => {
  const pack = new OpenPack();
  pack.edit(
    'monsters',
    'base:dragon',
    set(['behavior', 0, 'guardDistance'], 30),
    { op: 'remove', path: ['behavior', 1] },
    { op: 'insert', path: ['behavior', 0], value: { use: 'COWARD' } },
  );
  const behavior = { $remove: ['SMART'], $edit: { GREEDY: { guardDistance: 30 } }, $prepend: ['COWARD'] };
  expect(json(pack.text('monsters.json'))).toEqual({ 'base:dragon': { behavior } });
});

test('comments, shorthands and the operators on other fields stay as they were written', () => {
  const text = `{
  "imp": {
    "extends": "base:orc", // green
    "hp": { "$add": 5 },
    "behavior": [
      "smart", // first
      { "use": "GREEDY", "guardDistance": 12 }
    ]
  }
}`;
  const pack = new OpenPack({ 'monsters.json': text });
  pack.edit('monsters', 'mod:imp', set(['behavior', 1, 'guardDistance'], 20));
  expect(pack.text('monsters.json')).toBe(text.replace('12', '20'));
});

test('a list with an item that cannot be shown is not edited by index', () => {
  const pack = new OpenPack({ 'waves.json': '{ "raid": { "waves": [7, { "delay": 1 }] } }' });
  expect(() => pack.edit('waves', 'mod:raid', set(['waves', 0, 'delay'], 2))).toThrow(
    'An item of "waves" has an error',
  );
});

test('a second crystal joins one that was written in the singular', () => {
  const layout = { legend: { '.': 'base:floor' }, rows: ['..'], crystalPosition: { x: 1, y: 1 } };
  const pack = new OpenPack({ 'layouts.json': JSON.stringify({ room: layout }) });
  pack.edit('layouts', 'mod:room', { op: 'insert', path: ['crystalPositions', 1], value: { x: 30, y: 1 } });
  expect(valueAt(pack.load().content, ['layouts', 'mod:room', 'crystalPositions'])).toEqual([
    { x: 1, y: 1 },
    { x: 30, y: 1 },
  ]);
});

test('naming a pack makes the open one require it, unless that would be a cycle', () => {
  const bat = { 'monsters.json': '{ "bat": { "name": "Bat", "hp": 1 } }' };
  const pack = new OpenPack({}, bat);
  pack.edit('monsters', 'other:bat', set(['hp'], 2));
  expect(pack.load().diagnostics).toEqual([]);
  expect(() => new OpenPack({}, bat, { mod: '*' }).edit('monsters', 'other:bat', set(['hp'], 2))).toThrow(
    'depends on mod',
  );
});

test('a rename follows fields, parents, list operators and the patches of other packs', () => {
  const pack = new OpenPack(
    {
      'heroes.json': '{ "imp": { "name": "imp", "hp": 1 }, "big": { "extends": "imp" } }',
      'waves.json':
        '{ "raid": { "waves": [{ "groups": [{ "id": "imp", "hero": "imp" }, { "hero": "mod:imp" }] }] } }',
    },
    { 'heroes.json': '{ "mod:imp": { "hp": 2 } }' },
    { mod: '*' },
  );
  const uses = pack.load().usesOf('heroes', 'mod:imp');
  pack.workspace.transact('Rename', (change) =>
    rename(change, pack.library, pack.get('heroes', 'mod:imp'), 'devil', uses),
  );
  expect(pack.text('heroes.json')).toBe(
    '{ "devil": { "name": "imp", "hp": 1 }, "big": { "extends": "devil" } }',
  );
  expect(pack.text('waves.json')).toContain('{ "id": "imp", "hero": "devil" }, { "hero": "mod:devil" }');
  expect(pack.text('heroes.json', 'other')).toContain('mod:devil');
  expect(pack.load().diagnostics).toEqual([]);
});

test.each([
  ['onward', 'fiend', { imp: 'fiend', devil: 'fiend' }],
  ['back', 'imp', { devil: 'imp' }],
  ['to the same id', 'devil', { imp: 'devil' }],
])('a second rename, %s, keeps a pack that cannot be edited working', (_, name, heroes) => {
  const pack = new OpenPack(
    { 'heroes.json': '{ "imp": { "name": "imp", "hp": 1 } }' },
    { 'heroes.json': '{ "big": { "extends": "mod:imp" } }' },
    { mod: '*' },
  );
  const { workspace } = pack;
  workspace.setPacks(
    workspace.packs.map((one) => (one.key === 'other' ? { ...one, readOnly: 'A zip.' } : one)),
  );
  for (const [id, to] of [
    ['mod:imp', 'devil'],
    ['mod:devil', name],
  ])
    workspace.transact('Rename', (change) =>
      rename(change, pack.library, pack.get('heroes', id), to, pack.load().usesOf('heroes', id)),
    );
  expect(pack.load().dropped).toEqual([]);
  expect(valueAt(json(pack.text('pack.json')), ['renamed'])).toEqual({ heroes });
});

test('a former id is not given out again, and goes with the definition that it leads to', () => {
  const renamed = { heroes: { imp: 'devil', devil: 'fiend' } };
  const pack = new OpenPack({
    'pack.json': JSON.stringify({ format: 1, id: 'mod', version: '1.0.0', name: 'Mod', renamed }),
    'heroes.json': '{ "fiend": { "name": "Fiend", "hp": 1 } }',
  });
  expect(pack.library.idFor('heroes', 'Imp')).toBe('imp-2');
  pack.workspace.transact('Delete', (change) =>
    remove(change, pack.library, pack.get('heroes', 'mod:fiend')),
  );
  expect(pack.load().diagnostics).toEqual([]);
});

test("deleting another pack's definition writes a removal", () => {
  const pack = new OpenPack();
  pack.workspace.transact('Delete', (change) =>
    remove(change, pack.library, pack.get('heroes', 'base:thief')),
  );
  expect(json(pack.text('heroes.json'))).toEqual({ 'base:thief': null });
});

const USES = ['GREEDY', 'SMART', 'COWARD', 'ERRATIC'];

function unitEdit(value: Fields, [what, a, b]: [number, number, number]): JsonEdit {
  const { length } = asList(value.behavior);
  const edits: JsonEdit[] = [
    set(['speed'], a),
    set(['name', a % 2 ? 'en' : 'de'], `Name ${b}`),
    set(['stats', `s${a % 3}`], b),
    { op: 'remove', path: ['stats', `s${a % 3}`] },
    { op: 'remove', path: ['sprite'] },
    set(['tags'], ['siege', 'x', 'y'].slice(a % 3, b % 4)),
    { op: 'insert', path: ['behavior', a % (length + 1)], value: { use: USES[b % USES.length] } },
  ];
  if (length > 0) {
    edits.push(
      { op: 'remove', path: ['behavior', a % length] },
      { op: 'move', path: ['behavior', a % length], to: b % length },
      set(['behavior', a % length, 'when'], `hp < ${b}`),
      set(['behavior', a % length], { use: USES[b % USES.length] }),
    );
  }
  return edits[what % edits.length]!;
}

test.each([
  ['base:dragon', '{}'],
  ['base:dragon', '{ "base:dragon": { "speed": { "$mul": 2 }, "behavior": { "$append": ["COWARD"] } } }'],
  ['mod:imp', '{ "imp": { "extends": "base:dragon", "stats": { "s0": 1 } } }'],
  ['mod:imp', '{ "imp": { "name": "Imp", "hp": 1, "behavior": "smart" } }'],
])('after random edits to %s in %s, the loader gives the value meant', (id, text) => {
  const steps = fc.array(fc.tuple(fc.nat(99), fc.nat(99), fc.nat(99)), { minLength: 1, maxLength: 8 });
  const property = fc.property(steps, (rolls) => {
    const pack = new OpenPack({ 'monsters.json': text });
    for (const roll of rolls) {
      const { value } = pack.get('monsters', id);
      const edit = unitEdit(value, roll);
      const { behavior, ...meant } = edited(value, [edit]) as Fields;
      pack.edit('monsters', id, edit);
      const { behavior: list, ...fields } = pack.get('monsters', id).value;
      expect(fields).toEqual(meant);
      // A new entry gains its parameters' defaults.
      expect(list).toMatchObject(asList(behavior));
    }
    const { content, diagnostics } = pack.load();
    expect(diagnostics).toEqual([]);
    expect(content.monsters?.[id]).toEqual(pack.get('monsters', id).value);
  });
  fc.assert(property, { numRuns: 15 });
});

test("an edit changes one field, though another pack has the open one's id", () => {
  const imp = '{ "imp": { "name": "Imp", "hp": 1 } }';
  const pack = new OpenPack(
    { 'monsters.json': imp },
    { 'pack.json': '{ "id": "mod" }', 'monsters.json': imp },
  );
  pack.edit('monsters', 'mod:imp', set(['hp'], 2));
  expect(pack.text('monsters.json')).toBe(imp.replace('1', '2'));
});

test("a trigger that is added to another pack's definition joins those of other mods", () => {
  const theirs = { 'base:empty': { triggers: { $append: [{ id: 'theirs', on: 'sale' }] } } };
  const pack = new OpenPack();
  pack.edit('layouts', 'base:empty', {
    op: 'insert',
    path: ['triggers', 0],
    value: { id: 'mine', on: 'timer' },
  });
  pack.edit('layouts', 'base:empty', { op: 'set', path: ['triggers', 0, 'every'], value: 3 });
  const both = new OpenPack(
    { 'layouts.json': pack.text('layouts.json')! },
    { 'layouts.json': JSON.stringify(theirs) },
    { base: '*' },
  ).load();
  expect(both.diagnostics).toEqual([]);
  const { triggers = [] } = both.content.layouts['base:empty'] ?? {};
  expect(Object.fromEntries(triggers.map(({ id, every }) => [id, every]))).toEqual({ theirs: 1, mine: 3 });
});

test('an edit to an appended item leaves its comments, and what is wrong in it', () => {
  const text = (every: number) =>
    `{ "base:empty": { "triggers": { "$append": [{ /* Soon. */ "on": "timer", "every": ${every}, "when": "1 +" }] } } }`;
  const pack = new OpenPack({ 'layouts.json': text(2) });
  pack.edit('layouts', 'base:empty', { op: 'set', path: ['triggers', 0, 'every'], value: 3 });
  expect(pack.text('layouts.json')).toBe(text(3));
  pack.edit('layouts', 'base:empty', { op: 'remove', path: ['triggers', 0] });
  expect(JSON.parse(pack.text('layouts.json')!)).toEqual({});
});

test.each<[string, string, Path, unknown, unknown]>([
  ['keepers', 'base:keeper', ['actions'], 'mod:venom', { actions: { $append: ['venom'] } }],
  [
    'campaigns',
    'base:siege',
    ['shop', 'actions'],
    'mod:venom',
    { shop: { actions: { $append: ['venom'] } } },
  ],
  [
    'campaigns',
    'base:siege',
    ['rooms', 0, 'triggers'],
    { on: 'sale' },
    { rooms: { $edit: { first: { triggers: { $append: [{ on: 'sale' }] } } } } },
  ],
])('what is added to a list of %s %s at %j is appended', (kind, id, list, value, patch) => {
  const pack = new OpenPack({ 'actions.json': '{ "venom": { "name": "Venom" } }' });
  const at = asList(valueAt(pack.get(kind, id).value, list)).length;
  pack.edit(kind, id, { op: 'insert', path: [...list, at], value });
  expect(json(pack.text(`${kind}.json`))).toEqual({ [id]: patch });
  expect(asList(valueAt(pack.load().content, [kind, id, ...list]))).toHaveLength(at + 1);
  pack.edit(kind, id, { op: 'remove', path: [...list, at] });
  expect(json(pack.text(`${kind}.json`))).toEqual({});
});

test('so is what is added to a list whose items cannot be told apart', () => {
  const effects = [1, 2, 3].map((amount) => ({ use: 'DAMAGE', amount }));
  const zap = { name: 'Zap', effects: effects.slice(0, 2) };
  const pack = new OpenPack({}, { 'actions.json': JSON.stringify({ zap }) });
  pack.edit('actions', 'other:zap', { op: 'insert', path: ['effects', 2], value: effects[2] });
  expect(json(pack.text('actions.json'))).toEqual({ 'other:zap': { effects: { $append: [effects[2]] } } });
  expect(pack.load().content).toMatchObject({ actions: { 'other:zap': { effects } } });
});
