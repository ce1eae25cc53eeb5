import { kinds } from '@lair/sim';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { OpenPack } from './testing/open.ts';

const monsters = (entries: object) => ({ 'monsters.json': JSON.stringify(entries) });

/** Each definition that the loader gives, beside what the library says that the game gets. */
function expectAgreement(pack: OpenPack): void {
  const { content, dropped } = pack.load();
  const { library } = pack;
  expect(dropped).toEqual([]);
  for (const { name } of kinds)
    expect(Object.fromEntries(library.usable(name).map(({ id, inGame }) => [id, inGame]))).toEqual(
      content[name],
    );
}

test('after each of any edits, the library still gives what the loader does', () => {
  const edit = fc.record({
    target: fc.constantFrom(['monsters', 'base:goblin'], ['monsters', 'mod:imp'], ['heroes', 'base:thief']),
    speed: fc.integer({ min: 1, max: 200 }),
  });
  const property = fc.property(fc.array(edit, { minLength: 2, maxLength: 3 }), (edits) => {
    const pack = new OpenPack(monsters({ imp: { extends: 'base:goblin' } }));
    for (const { target, speed } of edits) {
      pack.edit(target[0], target[1], { op: 'set', path: ['speed'], value: speed });
      expectAgreement(pack);
    }
  });
  fc.assert(property, { numRuns: 4 });
});

test('the library gives what the loader does, through parents, patches, tags and removals', () => {
  const own = monsters({
    '*': { hp: { $mul: 2 } },
    '#big': { speed: 5 },
    'base:goblin': { hp: { $add: 1 } },
    brute: { abstract: true, extends: 'base:goblin', tags: { $append: ['big'] } },
    ogre: { extends: 'brute', hp: { $add: 10 }, tags: { $append: ['slow'] } },
    imp: { extends: 'base:goblin' },
  });
  const later = monsters({ 'mod:brute': { hp: 50 }, 'mod:imp': null, 'mod:ogre': { name: 'Ogre' } });
  const pack = new OpenPack(own, later, { mod: '*' });
  expectAgreement(pack);
  expect(pack.get('monsters', 'mod:ogre')).toMatchObject({
    value: { hp: 60 },
    inGame: { hp: 120, speed: 5 },
  });
});

test('an edit starts from beneath the patches that come later, and does not write them in', () => {
  const later = monsters({ 'base:goblin': { hp: { $add: 5 } }, '*': { tags: { $append: ['late'] } } });
  const pack = new OpenPack({}, later, { base: '*', mod: '*' });
  const { value, inGame } = pack.get('monsters', 'base:goblin');
  expect(inGame.hp).toBe(Number(value.hp) + 5);
  pack.edit(
    'monsters',
    'base:goblin',
    { op: 'set', path: ['hp'], value: 70 },
    { op: 'insert', path: ['tags', 0], value: 'mine' },
  );
  expect(JSON.parse(pack.text('monsters.json')!)).toEqual({
    'base:goblin': { hp: 70, tags: { $prepend: ['mine'] } },
  });
  expect(pack.get('monsters', 'base:goblin').inGame.hp).toBe(75);
  expectAgreement(pack);
});

test('a pack with errors shows the rest of what it says', () => {
  const pack = new OpenPack(
    monsters({ '*': { hp: { $mul: 2 }, speed: 'very' }, imp: { hp: 4, speed: 9, range: [] } }),
  );
  expect(pack.load().dropped).toHaveLength(1);
  expect(pack.get('monsters', 'mod:imp').inGame).toMatchObject({ hp: 8 });
  expect(pack.get('monsters', 'mod:imp').value).toMatchObject({ hp: 4, speed: 9 });
});

test('a patch under a former id is the entry that gets edited', () => {
  const manifest = {
    format: 1,
    id: 'other',
    version: '1.0.0',
    name: 'Other',
    requires: { base: '*' },
    renamed: { monsters: { old: 'imp' } },
  };
  const other = { 'pack.json': JSON.stringify(manifest), ...monsters({ imp: { extends: 'base:goblin' } }) };
  const pack = new OpenPack(monsters({ 'other:old': { hp: 3 } }), other);
  pack.edit('monsters', 'other:imp', { op: 'set', path: ['hp'], value: 4 });
  expect(JSON.parse(pack.text('monsters.json')!)).toEqual({ 'other:old': { hp: 4 } });
});

test('rings of parents and of requirements end', () => {
  const manifest = JSON.stringify({
    id: 'mod',
    requires: { other: '*', mod: '*', gone: '*' },
    renamed: { monsters: 3 },
  });
  const ring = monsters({ a: { extends: 'b', hp: 1 }, b: { extends: 'a', speed: 2 } });
  const pack = new OpenPack({ 'pack.json': manifest, ...ring }, {}, { mod: '*' });
  expect(pack.get('monsters', 'mod:a').inGame).toMatchObject({ hp: 1, speed: 2 });
});
