import { describe, expect, test } from 'vitest';
import { draftDefinition } from '../index.ts';
import { beastPack, load, pack, toy, wolfPatch } from '../testing/toy.ts';

function patched(patch: unknown) {
  const { beasts, diagnostics } = load(wolfPatch('mod', patch));
  expect(diagnostics).toEqual([]);
  return beasts['core:wolf'];
}

test('a patch of one definition leaves alone what another took from the same text', () => {
  const { beasts, diagnostics } = load(
    beastPack({
      cat: { name: 'Cat', hp: 1, stats: { lives: 9 } },
      kit: { extends: 'cat', stats: { age: 1 } },
    }),
    beastPack({ 'mod:kit': { stats: { lives: null } } }, 'late', { requires: { mod: '*' } }),
  );
  expect(diagnostics).toEqual([]);
  expect([beasts['mod:cat']!.stats, beasts['mod:kit']!.stats]).toEqual([{ lives: 9 }, { age: 1 }]);
});

const hunt = { use: 'HUNT', reach: 5 };

test.each<[string, unknown, object]>([
  ['adds, then multiplies', { hp: { $mul: 2, $add: 10 } }, { hp: 100 }],
  [
    'bounds after the arithmetic',
    { luck: { $max: 1, $add: 0.9 }, speed: { $min: 200 } },
    { luck: 1, speed: 200 },
  ],
  ['leaves no binary noise', { luck: { $add: 0.6 } }, { luck: 0.9 }],
  ['wraps a formula', { loot: { $add: 1, $mul: 2, $min: 3 } }, { loot: 'max(((purse) + 1) * 2, 3)' }],
  ['rounds a whole number', { legs: { $mul: 1.25 } }, { legs: 19 }],
  ['unsets to the default', { speed: null }, { speed: 10 }],
  ['merges into a default object', { litter: { max: { $add: 1 } } }, { litter: { min: 1, max: 4 } }],
  ['merges text by language', { name: 'Cur' }, { name: { en: 'Cur', fr: 'Loup' } }],
  [
    'finds plugins in any case',
    { behavior: { $remove: ['idle'], $prepend: 'Hunt' } },
    { behavior: [hunt, hunt] },
  ],
  [
    'removes an equal item',
    { behavior: { $remove: [hunt] }, tags: { $remove: ['wild', 'absent'] } },
    { behavior: [{ use: 'IDLE' }], tags: [] },
  ],
  [
    'edits by use',
    { behavior: { $edit: { HUNT: { reach: { $mul: 2 }, prey: 'core:hare' }, IDLE: null } } },
    { behavior: [{ reach: 10, prey: 'core:hare' }] },
  ],
  [
    'nests plugins',
    { behavior: { use: 'after', delay: 1, next: 'hunt' } },
    { behavior: [{ use: 'AFTER', next: [hunt] }] },
  ],
  ['merges anything', { notes: { a: [1, { b: null }], $: 2 } }, { notes: { a: [1, {}], $: 2 } }],
])('a patch %s', (_, patch, wanted) => {
  const wolf = load(
    pack('mod', { 'beasts.json': { 'core:wolf': patch }, 'herds.json': { 'core:pack': { pace: 0 } } }),
  );
  expect(wolf.diagnostics).toEqual([]);
  expect(wolf.beasts['core:wolf']).toMatchObject(wanted);
});

test('$replace does not merge, and another plugin keeps no parameters', () => {
  expect(patched({ name: { $replace: 'Cur' } })?.name).toEqual({ en: 'Cur' });
  expect(patched({ behavior: { $edit: { HUNT: { use: 'IDLE' } } } })?.behavior).toEqual([
    { use: 'IDLE' },
    { use: 'IDLE' },
  ]);
});

test('a child starts from its patched parent, and a wildcard reaches each once', () => {
  const { beasts } = load(
    beastPack({
      '*': { hp: { $mul: 2 } },
      '#wild': { hp: { $add: 1 } },
      pup: { extends: 'young', name: 'Pup', legs: { $mul: 10 } },
      young: { abstract: true, extends: 'core:wolf' },
      'core:wolf': { legs: { $mul: 1.25 } },
    }),
  );
  expect(Object.keys(beasts)).toEqual(['core:wolf', 'core:hare', 'mod:pup']);
  expect(beasts['mod:pup']).toMatchObject({ hp: 81, legs: 188 });
  expect(beasts['mod:pup']?.name).toEqual({ en: 'Pup' });
  expect(beasts['core:hare']?.hp).toBe('(3d8) * 2');
  expect(Object.isFrozen(beasts['mod:pup']?.litter)).toBe(true);
});

test('a singular stands for a list of one, and $edit reaches into items', () => {
  const { herds } = load(
    pack('mod', {
      'herds.json': {
        lone: { group: { beast: 'core:hare' } },
        'core:pack': { groups: { $edit: { b: { count: { $mul: 2 } } } } },
      },
    }),
  );
  expect(herds['mod:lone']?.groups).toEqual([{ beast: 'core:hare', count: 1 }]);
  expect(herds['core:pack']?.groups).toMatchObject([{ count: 2 }, { count: 6 }]);
});

test('keys that JavaScript treats specially are ordinary', () => {
  const { beasts } = load(
    beastPack(
      '{ "constructor": { "name": "C", "hp": 1, "stats": { "__proto__": 2, "toString": 3 }, "bite": "__proto__" } }',
    ),
  );
  expect(JSON.stringify(beasts['mod:constructor']?.stats)).toBe('{"__proto__":2,"toString":3}');
});

describe('one mistake is one error, at its place', () => {
  test.each([
    ['"sped": 5', 'unknown-field', 3, /"speed"/],
    ['"speed": -1', 'invalid-value', 12, /at least 0/],
    ['"speed": "9"', 'invalid-value', 12, /quotes/],
    ['"speed": 1e999', 'invalid-value', 12, /finite/],
    ['"legs": 1.5', 'invalid-value', 11, /whole/],
    ['"luck": 30', 'invalid-value', 11, /0\.3/],
    ['"mood": "clam"', 'invalid-value', 11, /mean "calm"/],
    ['"tags": "wild"', 'invalid-value', 11, /brackets/],
    ['"tags": [null]', 'invalid-value', 12, /null/],
    ['"description": { "English": "x" }', 'invalid-value', 20, /language/],
    ['"behavior": ["IDLE", "HNUT"]', 'unknown-behavior', 24, /"HUNT"/],
    ['"behavior": { "use": "HUNT", "raech": 1 }', 'unknown-field', 32, /"reach"/],
    ['"behavior": { "reach": 1 }', 'missing-field', 15, /use/],
    ['"behavior": { "use": "HUNT", "reach": { "$add": -9 } }', 'invalid-value', 41, /reach/],
    ['"behavior": [{ "id": "a", "use": "IDLE" }, { "id": "a", "use": "IDLE" }]', 'duplicate-id', 54, /"a"/],
    ['"behavior": { "$edit": { "IDEL": {} } }', 'bad-operator', 28, /"IDLE"/],
    ['"prey": "hare"', 'unknown-reference', 11, /core:hare/],
    ['"prey": "#wild"', 'invalid-value', 11, /tag/],
    ['"prey": "cor:hare"', 'undeclared-dependency', 11, /mean "core"/],
    ['"extends": "core:wlof"', 'unknown-reference', 14, /core:wolf/],
    ['"extends": "cub"', 'extends-cycle', 14, /cub/],
    ['"bite": "2 +"', 'bad-formula', 11, /2 \+/],
    ['"bite": "dept"', 'bad-formula', 11, /"depth"/],
    ['"speed": { "$plus": 1 }', 'bad-operator', 14, /\$plus/],
    ['"speed": { "$add": 1, "x": 1 }', 'bad-operator', 14, /beside/],
    ['"speed": { "$add": "1" }', 'bad-operator', 14, /number/],
    ['"speed": { "$append": [1] }', 'bad-operator', 14, /list/],
    ['"minDepth": { "$add": 1 }', 'bad-operator', 17, /default/],
    ['"picture": "../a.svg"', 'unsafe-path', 14, /inside/],
    ['"picture": "https://example.com/a.svg"', 'unsafe-path', 14, /inside/],
    ['"picture": "assets/a.svg"', 'unknown-reference', 14, /no file/],
    ['"hp": 2', 'duplicate-key', 3, /hp/],
    ['"__proto__": {}', 'unknown-field', 3, /__proto__/],
  ])('%s', (line, code, column, words) => {
    const loaded = load(beastPack(`{ "cub": { "name": "Cub", "hp": 1,\n  ${line}\n} }`));
    expect(loaded.diagnostics).toMatchObject([
      { severity: 'error', pack: 'mod', file: 'beasts.json', line: 2, code, column },
    ]);
    expect(loaded.words).toMatch(words);
  });

  test.each<[string, unknown, string]>([
    ['a misspelt required field', { a: { name: 'A', hpp: 1 } }, 'unknown-field'],
    ['a misspelt extends', { a: { extend: 'core:wolf', hp: { $add: 1 } } }, 'unknown-field'],
    ['a field that a parent and its child lack', { a: { name: 'A' }, b: { extends: 'a' } }, 'missing-field'],
    [
      'a bad value that is inherited',
      { a: { name: 'A', hp: 0 }, b: { extends: 'a', hp: { $add: 1 } } },
      'invalid-value',
    ],
    ['a bad value in an unused template', { a: { abstract: true, speed: -1 } }, 'invalid-value'],
    ['a bad name in an unused template', { a: { abstract: true, bite: 'dept' } }, 'bad-formula'],
    ['a bad value that is overwritten', { a: { name: 'A', hp: 0 }, 'mod:a': { hp: 1 } }, 'invalid-value'],
    ['a bad value for all', { '*': { speed: { $add: -500 }, legs: 1 }, '#absent': {} }, 'invalid-value'],
    [
      'a reference to a template',
      { a: { abstract: true }, b: { name: 'B', hp: 1, prey: 'a' } },
      'unknown-reference',
    ],
    ['a patch to nothing', { 'core:bear': { hp: 1 } }, 'unknown-reference'],
    ['a parent in a patch', { 'core:wolf': { extends: 'core:hare' } }, 'unknown-field'],
    ['an id in capitals', { Cub: { name: 'Cub', hp: 1 } }, 'invalid-value'],
    ['a definition with no id', { name: 'Cub', hp: 1 }, 'invalid-value'],
  ])('%s', (_, content, code) => {
    expect(load(beastPack(content)).reports).toEqual([`mod ${code}`]);
  });
});

test('a bad value is an error even in a patch that reaches nothing', () => {
  expect(load(beastPack({ '#absent': { speed: -1 } })).reports).toEqual([
    'mod unknown-tag',
    'mod invalid-value',
  ]);
});

test('an asset whose name differs in case or Unicode form is found, with a warning', () => {
  const loaded = load(
    pack('mod', {
      'beasts.json': { 'core:wolf': { picture: 'assets/zoë.svg' } },
      'Assets/Zoe\u0308.svg': '<svg xmlns="http://www.w3.org/2000/svg"/>',
    }),
  );
  expect(loaded.reports).toEqual(['mod asset-name']);
  expect(loaded.assets.has(loaded.beasts['core:wolf']?.picture as string)).toBe(true);
});

test('extends is followed 64 deep and no further', () => {
  const chain = (length: number) =>
    Object.fromEntries(
      Array.from({ length }, (_, index) => [
        `b${index}`,
        { extends: index + 1 < length ? `b${index + 1}` : 'core:wolf' },
      ]),
    );
  expect(load(beastPack(chain(64))).reports).toEqual([]);
  expect(load(beastPack(chain(20_000))).reports).toEqual(['mod too-large']);
});

test('content that inheritance blows up is refused', () => {
  const children = Array.from({ length: 300 }, (_, index) => [`b${index}`, { extends: 'big' }]);
  const loaded = load(
    beastPack({ big: { name: 'x'.repeat(2 ** 20), hp: 1 }, ...Object.fromEntries(children) }),
  );
  expect([loaded.reports, loaded.ids]).toEqual([['mod too-large'], ['core']]);
});

test('a draft keeps what it can of a broken definition', () => {
  const inherited = load().beasts['core:wolf'];
  const written = {
    hp: { $mul: 2 },
    speed: -1,
    sped: 1,
    prey: 'other:cub',
    picture: 'assets/a.svg',
    behavior: ['NOPE', 'idle'],
  };
  expect(
    draftDefinition(toy.kinds[0]!, written, { pack: 'mod', plugins: toy.plugins, inherited }),
  ).toMatchObject({
    hp: 80,
    speed: 150,
    prey: 'other:cub',
    picture: 'mod:assets/a.svg',
    behavior: [{ use: 'IDLE' }],
  });
});
