import Type from 'typebox';
import { describe, expect, test } from 'vitest';
import { compileValidators, defineKind, loadPacks, type PackSource } from './index.ts';
import { beastPack, bytesOf, core, load, pack, toy, wolfPatch } from './testing/toy.ts';

const needs = (...ids: string[]) => ({ requires: Object.fromEntries(ids.map((id) => [id, '*'])) });
const likes = (...ids: string[]) => ({ optional: Object.fromEntries(ids.map((id) => [id, '*'])) });
const cub = { name: 'Cub', hp: 1 };

test.each<[PackSource, string]>([
  [beastPack({ cub: { name: 'Cub', health: 1 } }), 'Did you mean "hp"?'],
  [beastPack({ cub: { parent: 'core:wolf' } }), 'Did you mean "extends"?'],
  [pack('mod', {}, { dependencies: {} }), 'Did you mean "requires"?'],
  [wolfPatch('mod', { speed: { $multiply: 2 } }), 'Did you mean "$mul"?'],
  [wolfPatch('mod', { speed: '*1.2' }), '{ "$mul": 1.2 }'],
  [beastPack({ wolf: { name: 'Wolf' } }), 'To change "core:wolf"'],
  [pack('mod', { 'herds.json': { 'core:pack': { groups: [{ beast: 'wolf.png' }] } } }), 'not a file'],
])('a habit from other games gets one error, and a hint %#', (mod, hint) => {
  expect(load(mod).diagnostics).toMatchObject([{ hint: expect.stringContaining(hint) }]);
});

test.each(['A', 'core:a', 'ghost:a'])(
  'a flood of faulty keys such as %s1 is cut short, and spares other packs',
  (stem) => {
    const flood = Object.fromEntries(Array.from({ length: 5000 }, (_, index) => [stem + index, {}]));
    const { ids, reports } = load(beastPack(flood), beastPack({ cub }, 'sound'));
    expect(ids).toEqual(['core', 'sound']);
    expect([reports.length, reports.includes('mod more-problems')]).toEqual([1001, true]);
  },
);

describe('load order', () => {
  test.each<[string, PackSource[], string]>([
    [
      'dependencies first, the rest as given',
      [pack('a', {}, needs('c')), pack('b', {}, likes('d', 'absent')), pack('c'), pack('d')],
      'c a d b',
    ],
    ['mutual optionals as given', [pack('a', {}, likes('b')), pack('b', {}, likes('a')), pack('c')], 'a b c'],
    ['a requirement beats a wish', [pack('a', {}, needs('b')), pack('b', {}, likes('a'))], 'b a'],
  ])('%s', (_, packs, order) => {
    expect(load(...packs)).toMatchObject({ ids: ['core', ...order.split(' ')], reports: [] });
  });
});

describe('a pack is left out', () => {
  const broken = beastPack({ bad: { name: 'Bad' } }, 'broken');
  test.each<[string, PackSource[], string[]]>([
    [
      'for a missing pack',
      [pack('a', {}, needs('ghost')), pack('b', {}, needs('a'))],
      ['a missing-dependency', 'b missing-dependency'],
    ],
    ['for a version', [pack('a', {}, { optional: { b: '^2' } }), pack('b')], ['a version-mismatch']],
    [
      'for what it is incompatible with',
      [pack('a', {}, { incompatible: { b: '*' } }), pack('b')],
      ['a incompatible'],
    ],
    [
      'but not over one that is left out',
      [pack('a', {}, { incompatible: { broken: '*' } }), broken],
      ['broken missing-field'],
    ],
    ['as a second copy', [pack('a'), pack('a')], ['a duplicate-pack']],
    [
      'in a ring',
      [pack('a', {}, needs('b')), pack('b', {}, needs('a'))],
      ['a dependency-cycle', 'b dependency-cycle'],
    ],
    ['for its format', [pack('a', {}, { format: 2, novelty: 1 })], ['a unsupported-format']],
    [
      'for its manifest',
      [pack('a', {}, { version: '1.0', requirs: {}, optional: { b: 'latest!' } })],
      ['a invalid-value', 'a unknown-field', 'a invalid-value'],
    ],
    [
      'with no manifest',
      [{ label: 'loose', files: new Map([['a/pack.json', bytesOf('')]]) }],
      ['loose missing-manifest'],
    ],
    [
      'with its own errors too',
      [broken, beastPack({ a: { extends: 'broken:bad', sped: 1 } }, 'a', needs('broken'))],
      ['broken missing-field', 'a unknown-field', 'a missing-dependency'],
    ],
    [
      'with no echo of a syntax error',
      [pack('a', { 'beasts.json': '{', 'herds.json': { h: { group: { beast: 'cub' } } } })],
      ['a syntax'],
    ],
    [
      'for an id in two files',
      [pack('a', { 'beasts/a.json': { cub }, 'beasts/b.json': { cub } })],
      ['a duplicate-id'],
    ],
    [
      'for too long a list',
      [pack('a', { 'herds.json': { h: { groups: Array.from({ length: 9 }, () => ({ beast: '#wild' })) } } })],
      ['a too-large'],
    ],
  ])('%s', (_, packs, reports) => {
    const loaded = load(...packs);
    expect(loaded.reports).toEqual(reports);
    expect(loaded.dropped.map(({ id }) => id)).toEqual([
      ...new Set(reports.map((report) => report.split(' ')[0])),
    ]);
  });
});

describe('the blame goes to the pack that caused it', () => {
  const herdPatch = (patch: unknown) => pack('mod', { 'herds.json': { 'core:pack': patch } });
  test.each<[string, PackSource[], string]>([
    ['a merged value', [wolfPatch('mod', { speed: { $add: -500 } })], 'invalid-value'],
    ['an unset field', [wolfPatch('mod', { hp: null })], 'missing-field'],
    ['a value that a check involves', [wolfPatch('mod', { speed: 1 })], 'too-slow'],
    ['its own part of a check', [herdPatch({ pace: 999 })], 'too-slow'],
    ['a value that a check does not list', [pack('before'), wolfPatch('mod', { legs: 0 })], 'legless'],
    [
      'a name that a formula used',
      [pack('mod', { 'coins.json': { 'core:plain': { purse: null } } })],
      'bad-formula',
    ],
    [
      'a definition that gave a formula its names',
      [pack('mod', { 'coins.json': { 'core:plain': { purse: 'x' } } })],
      'invalid-value',
    ],
    ['a pack that a wildcard happens to reach', [beastPack({ bad: { name: 'Bad' } })], 'missing-field'],
    ['a removal', [beastPack({ 'core:wolf': null })], 'unknown-reference'],
  ])('%s', (_, packs, code) => {
    const loaded = load(...packs, beastPack({ '*': { hp: { $mul: 2 } } }, 'after'));
    expect(loaded.reports).toEqual([`mod ${code}`]);
    expect(loaded.beasts['core:wolf']).toMatchObject({ hp: 80, speed: 150 });
  });

  test('not one that only fails on top of a broken pack', () => {
    const broken = pack('broken', { 'beasts.json': { 'core:hare': { speed: 1 } }, 'herds.json': '{' });
    expect(load(broken, beastPack({ 'core:hare': { speed: { $add: -5 } } })).reports).toEqual([
      'broken syntax',
    ]);
  });

  test('not one that only touched a bad value last', () => {
    const broken = beastPack({ cub: { ...cub, speed: { $add: -50 } } }, 'broken');
    expect(load(broken, beastPack({ '*': { speed: { $mul: 2 } } })).reports).toEqual([
      'broken invalid-value',
    ]);
  });

  test('the user of what a dependency removed', () => {
    const loaded = load(
      beastPack({ 'core:hare': null }, 'cull'),
      beastPack({ a: { ...cub, prey: 'core:hare' } }, 'mod', needs('cull')),
    );
    expect(loaded.diagnostics).toMatchObject([
      { pack: 'mod', code: 'unknown-reference', related: [{ pack: 'cull' }] },
    ]);
    expect(loaded.beasts['core:hare']).toBeUndefined();
  });
});

describe('conflicts', () => {
  test.each<[unknown, unknown, number]>([
    [{ speed: 101 }, { speed: 102 }, 1],
    [{ speed: 101 }, { speed: 101 }, 0],
    [{ speed: 101 }, { speed: { $mul: 2 } }, 0],
    [{ speed: { $mul: 2 } }, { speed: 300 }, 1],
    [{ legs: 1 }, { legs: null }, 1],
    [{ name: { de: 'Wolf' } }, { name: { es: 'Lobo' } }, 0],
    [{ name: { de: 'Wolf' } }, { name: { $replace: 'Cur' } }, 1],
    [{ tags: { $append: ['a'] } }, { tags: { $append: ['b'] } }, 0],
    [{ tags: { $append: ['a', 'b'] } }, { tags: ['wild'] }, 1],
    [{ behavior: { $edit: { HUNT: { reach: 1 } } } }, { behavior: { $edit: { '*': { id: 'x' } } } }, 0],
    [{ behavior: { $edit: { HUNT: { reach: 1 } } } }, { behavior: { $edit: { HUNT: { reach: 2 } } } }, 1],
  ])('%j then %j: %i', (first, second, count) => {
    const conflict = { severity: 'warning', code: 'conflict', pack: 'two', related: [{ pack: 'one' }] };
    expect(load(wolfPatch('one', first), wolfPatch('two', second)).diagnostics).toMatchObject(
      count ? [conflict] : [],
    );
    expect(load(wolfPatch('one', first), wolfPatch('two', second, likes('one'))).reports).toEqual([]);
  });

  test('a child overrides nothing of its parent', () => {
    expect(
      load(wolfPatch('one', { hp: 1 }), beastPack({ cub: { extends: 'core:wolf', hp: 2 } })).reports,
    ).toEqual([]);
  });

  test('a patch to what another pack removes', () => {
    expect(
      load(beastPack({ 'core:hare': null }, 'one'), beastPack({ 'core:hare': { hp: 1 } })).reports,
    ).toEqual(['one conflict']);
  });
});

test('patches and list items wait for an optional pack', () => {
  const bridge = pack(
    'bridge',
    {
      'beasts.json': { 'bog:toad': { hp: 9 } },
      'herds.json': { h: { groups: [{ beast: 'bog:toad' }, { beast: 'core:hare' }] } },
    },
    likes('bog'),
  );
  expect(load(bridge)).toMatchObject({
    reports: [],
    herds: { 'bridge:h': { groups: [{ beast: 'core:hare' }] } },
  });
  const both = load(bridge, beastPack({ toad: cub }, 'bog'));
  expect([both.beasts['bog:toad']?.hp, both.herds['bridge:h']?.groups]).toMatchObject([9, [{}, {}]]);
  expect(load(wolfPatch('mod', { prey: 'bog:toad' }, likes('bog'))).reports).toEqual([
    'mod unknown-reference',
  ]);
});

test('an old id leads to the new one, with a warning', () => {
  const bog = beastPack({ toad: cub }, 'bog', { renamed: { beasts: { newt: 'frog', frog: 'toad' } } });
  const loaded = load(
    bog,
    beastPack({ 'bog:newt': { hp: 9 }, a: { extends: 'bog:frog', prey: 'bog:newt' } }, 'mod', needs('bog')),
  );
  expect(loaded.reports).toEqual(['mod renamed', 'mod renamed', 'mod renamed']);
  expect(loaded.beasts['mod:a']).toMatchObject({ hp: 9, prey: 'bog:toad' });
  expect(load(pack('bog', {}, { renamed: { beasts: { a: 'b' } } })).reports).toEqual([
    'bog unknown-reference',
  ]);
});

test('misnamed files and tags get a warning with the right name', () => {
  const loaded = load(
    pack('mod', {
      'beast.json': {},
      'herd/a.json': {},
      'assets/a.json': '',
      'package.json': '',
      'beasts.json': { '#wlid': {} },
    }),
  );
  expect(loaded.diagnostics.map(({ hint }) => hint)).toEqual([
    'Did you mean "beasts.json"?',
    'Did you mean "wild"?',
    'Did you mean "herds/a.json"?',
  ]);
  expect(loaded.dropped).toEqual([]);
});

test('a flood of errors is cut short', () => {
  const many = Object.fromEntries(
    Array.from({ length: 5000 }, (_, index) => [`b${index}`, { ...cub, prey: `c${index}` }]),
  );
  expect(load(beastPack(many)).diagnostics.slice(999)).toMatchObject([
    { code: 'unknown-reference' },
    { code: 'more-problems' },
  ]);
});

test('a definition with a flood of errors is given up on', () => {
  const { reports } = load(beastPack({ cub: { ...cub, tags: Array<number>(100_000).fill(1) } }));
  expect(reports).toEqual(Array<string>(200).fill('mod invalid-value'));
});

test('a pack of countless faulty definitions takes no other with it', () => {
  const many = Object.fromEntries(Array.from({ length: 3000 }, (_, index) => [`b${index}`, { name: 'B' }]));
  const after = pack('after', { 'beasts.json': { cub }, 'herds.json': { h: { group: { beast: 'cub' } } } });
  expect(load(beastPack(many), after).ids).toEqual(['core', 'after']);
});

test('every value knows where it came from', () => {
  const loaded = load(
    wolfPatch('plus', { hp: { $add: 10 }, behavior: { $prepend: 'HUNT' } }),
    beastPack({ '*': { hp: { $mul: 3 } }, cub: { extends: 'core:wolf', prey: 'core:wolf' } }),
  );
  expect(loaded.historyOf('beasts', 'mod:cub', ['hp'])).toMatchObject([
    { pack: 'core', via: 'core:wolf', operation: 'set', value: 40, line: 7, column: 11 },
    { pack: 'plus', operation: '$add', result: 50, line: 3 },
    { pack: 'mod', via: '*', operation: '$mul', result: 150 },
  ]);
  expect(
    [0, 1].map((index) => loaded.placeOf('beasts', 'core:wolf', ['behavior', index, 'use'])?.pack),
  ).toEqual(['plus', 'core']);
  expect(loaded.placeOf('beasts', 'core:wolf', ['luck'])).toBeUndefined();
  expect(loaded.placeOf('beasts', 'core:wolf', [])).toEqual({
    pack: 'core',
    file: 'beasts.json',
    line: 2,
    column: 3,
  });
  expect(loaded.usesOf('beasts', 'core:wolf').map(({ id, path }) => [id, ...path].join('/'))).toEqual([
    'core:wolf',
    'mod:cub/extends',
    'mod:cub/prey',
    'core:pack/groups/0/beast',
  ]);
  expect(loaded.entriesOf('mod')).toMatchObject([
    { id: '*', action: 'patch' },
    { id: 'mod:cub', action: 'define', line: 7 },
  ]);
});

test('a keyword that only ajv knows is enforced too', () => {
  const kinds = [
    defineKind({ name: 'dice', description: '', fields: { sides: Type.Number({ multipleOf: 2 }) } }),
  ];
  const { diagnostics } = loadPacks([pack('core', { 'dice.json': { odd: { sides: 3 } } })], {
    kinds,
    validators: compileValidators(kinds),
  });
  expect(diagnostics).toMatchObject([{ code: 'invalid-value', line: 3 }]);
  expect(loadPacks([core], { ...toy, validators: undefined }).content).toEqual(load().content);
});
