import { describe, expect, test } from 'vitest';
import { compileFormula } from './index.ts';
import { beastPack, load, pack, wolfPatch } from './testing/toy.ts';

const herdPatch = (id, groups, more = {}) => pack(id, { 'herds.json': { 'core:pack': { groups } } }, more);
const many = (count, patch) => Array.from({ length: count }, (_, index) => beastPack(patch, `m${index}`));

describe('an error belongs to the pack whose write made the value wrong', () => {
  const sound = many(12, { '*': { speed: { $mul: 1.01 } } });
  test.each([
    ['out of its range', { $add: -9999 }, 'invalid-value'],
    ['wrong for a check', 1, 'too-slow'],
  ])('%s, wherever that pack stands among sound ones', (_, speed, code) => {
    for (const at of [0, 5, 12]) {
      const loaded = load(...sound.toSpliced(at, 0, wolfPatch('broken', { speed })));
      expect(loaded.dropped.map(({ id }) => id)).toEqual(['broken']);
      expect(loaded.diagnostics).toMatchObject([{ pack: 'broken', code, file: 'beasts.json' }]);
    }
  });

  test('the append that makes a list too long', () => {
    const append = (id, count) => herdPatch(id, { $append: Array(count).fill({ beast: '#wild' }) });
    expect(load(append('a', 1), append('b', 6), append('c', 1)).reports).toEqual(['b too-large']);
  });

  test('each of many that are broken, with the error that it has alone', () => {
    const broken = [{ prey: 'nothing' }, { sped: 1 }, { speed: { $add: -9999 } }, { legs: 'four' }].map(
      (patch, index) => wolfPatch(`broken${index}`, patch),
    );
    const loaded = load(...broken.flatMap((one, index) => [one, sound[index]]));
    expect(loaded.reports).toEqual(broken.flatMap((one) => load(one).reports));
    expect(loaded.content).toEqual(load(...sound.slice(0, broken.length)).content);
  });

  test('a pack that a later one mends still loads', () => {
    const packs = [wolfPatch('a', { speed: { $add: -200 } }), wolfPatch('b', { speed: { $add: 300 } })];
    expect(load(...packs).beasts['core:wolf'].speed).toBe(250);
  });
});

describe('what one pack takes away and an unrelated one changes is a conflict, in either order', () => {
  const edits = herdPatch('edits', { $edit: { a: { count: 9 } } });
  test.each([
    ['removed', { $remove: ['a'] }],
    ['unset', { $edit: { a: null } }],
    ['left out of a new list', [{ id: 'b', beast: '#wild' }]],
  ])('an item that is %s', (_, groups) => {
    const takes = herdPatch('takes', groups);
    for (const order of [
      [takes, edits],
      [edits, takes],
    ]) {
      const { ids, diagnostics, herds } = load(...order);
      expect(ids).toHaveLength(3);
      expect(diagnostics).toMatchObject([
        { code: 'conflict', pack: order[1].label, related: [{ pack: order[0].label }] },
      ]);
      expect(herds['core:pack'].groups).toMatchObject([{ id: 'b' }]);
    }
  });

  test('an item that a child inherits', () => {
    const child = pack('child', {
      'herds.json': { h: { extends: 'core:pack', groups: { $edit: { a: { count: 9 } } } } },
    });
    expect(load(herdPatch('takes', { $remove: ['a'] }), child).reports).toEqual(['child conflict']);
  });

  test('a number that is unset', () => {
    const needs = { requires: { lib: '*' } };
    const { reports, beasts } = load(
      wolfPatch('lib', { stats: { fur: 2 } }),
      wolfPatch('takes', { stats: { fur: null } }, needs),
      wolfPatch('doubles', { stats: { fur: { $mul: 2 } } }, needs),
    );
    expect([reports, beasts['core:wolf'].stats]).toEqual([['doubles conflict'], {}]);
  });

  test('but it is an error for a pack that knows of the other, or that misspells the item', () => {
    const takes = herdPatch('takes', { $remove: ['a'] });
    const knows = herdPatch('mod', { $edit: { a: { count: 9 } } }, { requires: { takes: '*' } });
    expect(load(takes, knows).reports).toEqual(['mod bad-operator']);
    expect(load(takes, herdPatch('mod', { $edit: { z: { count: 9 } } })).reports).toEqual([
      'mod bad-operator',
    ]);
  });
});

test('a "*" patch that overwrites what a dependent pack wrote is a conflict, shown to that pack', () => {
  const lib = beastPack({ '*': { legs: 2 } }, 'lib');
  const loaded = load(
    lib,
    beastPack({ ant: { name: 'Ant', hp: 1, legs: 6 } }, 'mod', { requires: { lib: '*' } }),
  );
  expect(loaded.diagnostics).toMatchObject([{ code: 'conflict', pack: 'mod', related: [{ pack: 'lib' }] }]);
});

test('operators of many packs make a formula longer than a person may write', () => {
  const { reports, beasts } = load(...many(400, { 'core:hare': { hp: { $add: 1 } } }));
  expect(reports).toEqual([]);
  expect(
    compileFormula(beasts['core:hare'].hp)(
      () => 0,
      () => 0,
    ),
  ).toBe(403);
  expect(load(wolfPatch('mod', { hp: `1${' + 1'.repeat(250)}` })).reports).toEqual(['mod too-large']);
});

describe('a patch of a tag that reaches nothing', () => {
  test('gets a warning, which says what kind has the tag', () => {
    expect(load(pack('mod', { 'herds.json': { '#wild': { pace: 1 } } })).diagnostics).toMatchObject([
      { severity: 'warning', code: 'unknown-tag', hint: 'It is a tag of beasts.' },
    ]);
  });

  test('gets none while an optional pack is absent, or when it takes the tag off', () => {
    expect(load(beastPack({ '#undead': { hp: 1 } }, 'mod', { optional: { crypt: '*' } })).reports).toEqual(
      [],
    );
    expect(load(beastPack({ '#wild': { tags: { $remove: ['wild'] } } })).reports).toEqual([]);
  });
});
