import fc from 'fast-check';

const pick = fc.constantFrom;
const some = (fields: Record<string, fc.Arbitrary<unknown>>) =>
  fc
    .subarray(Object.keys(fields), { maxLength: 3 })
    .chain((keys) => fc.record(Object.fromEntries(keys.map((key) => [key, fields[key]!]))));

const id = pick('x', 'y', 'core:wolf', 'core:wolf', 'core:hare', 'a:x');
const amount = fc.integer({ min: -2, max: 150 });
const numeric = fc.oneof(
  amount,
  some({ $add: amount, $mul: amount, $max: amount }),
  pick(null, { $replace: 7 }),
);
const use = fc.oneof(pick('IDLE', 'hunt'), fc.record({ use: pick('HUNT'), prey: id, reach: numeric }));
const listOf = (item: fc.Arbitrary<unknown>, patch: fc.Arbitrary<unknown>) => {
  const items = fc.array(item, { maxLength: 2 });
  const $edit = fc.dictionary(pick('*', 'a', 'HUNT'), patch, { maxKeys: 1 });
  return fc.oneof(items, some({ $append: items, $prepend: items, $remove: items, $edit }));
};

const beastFields = {
  speed: numeric,
  legs: numeric,
  hp: fc.oneof(numeric, pick('2d6')),
  bite: pick('fang', 2),
  stats: some({ fang: numeric, claw: numeric, hide: numeric }),
  name: pick('N', { fr: 'N' }),
  prey: id,
  tags: listOf(pick('wild', 'tame'), pick('wild')),
  behavior: listOf(use, fc.record({ id: pick('a') })),
};
const herdFields = {
  pace: numeric,
  weight: numeric,
  groups: listOf(fc.record({ beast: fc.oneof(id, pick('#wild')) }), fc.record({ count: numeric })),
};

/** A few fields of a beast, with values that are often sound. */
export const someBeastFields = some(beastFields);

function file(
  fields: Record<string, fc.Arbitrary<unknown>>,
  starts: fc.Arbitrary<object>,
  targets: string[],
  body = some(fields),
) {
  const define = fc.tuple(
    pick('x', 'y'),
    fc.tuple(starts, body).map(([start, own]) => ({ ...start, ...own })),
  );
  const patch = fc.tuple(
    pick('*', '#wild', ...targets),
    fc.oneof({ arbitrary: body, weight: 8 }, fc.constant(null)),
  );
  return fc
    .array(fc.oneof(define, patch), { maxLength: 3 })
    .map((entries) => Object.fromEntries(entries) as unknown);
}

const beastStarts = fc.oneof(
  fc.constant({ name: 'N', hp: 9 }),
  fc.record({ extends: id, abstract: fc.boolean() }),
);
const beasts = file(beastFields, beastStarts, ['core:wolf', 'core:hare', 'a:x']);

/** A path and what a modder might write there for the toy game: often sound, often nearly so. */
export const plausibleFile = fc.oneof(
  fc.tuple(pick('beasts.json', 'beasts/more.json'), beasts),
  fc.tuple(pick('beasts.json'), beasts),
  fc.tuple(pick('herds.json'), file(herdFields, fc.constant({ groups: [] }), ['core:pack'])),
  fc.tuple(pick('coins.json'), fc.record({ 'core:plain': fc.record({ purse: numeric }) })),
);

const KEYS = [
  ...Object.keys({ ...beastFields, ...herdFields }),
  'use',
  'id',
  'extends',
  'abstract',
  'notes',
  'litter',
  'group',
  'next',
  '__proto__',
  '*',
];
const OPERATORS = ['$add', '$mul', '$min', '$remove', '$edit', '$append', '$prepend', '$replace'];

const { wild } = fc.letrec<{ wild: unknown }>((tie) => ({
  wild: fc.oneof(
    { maxDepth: 4 },
    fc.oneof(
      id,
      fc.double({ noNaN: true }),
      pick(null, true, 1, 'AFTER', 'HUNT', '#wild', '', 'constructor'),
    ),
    fc.array(tie('wild'), { maxLength: 2 }),
    fc.dictionary(pick(...KEYS), tie('wild'), { maxKeys: 3 }),
    fc.dictionary(pick(...OPERATORS), tie('wild'), { minKeys: 1, maxKeys: 2 }),
  ),
}));

/** A path and the format's own words in any arrangement. */
export const wildFile = fc.tuple(
  pick('beasts.json', 'beasts.json', 'herds.json', 'coins.json'),
  fc.dictionary(
    pick('x', 'y', '*', 'core:wolf', 'core:pack'),
    fc.oneof(wild, fc.dictionary(pick(...KEYS), wild, { maxKeys: 4 })),
  ),
);

/** A manifest's fields with any values. */
export const wildManifest = fc.dictionary(
  pick(
    'format',
    'id',
    'version',
    'name',
    'authors',
    'optional',
    'incompatible',
    'renamed',
    '$replace',
    '$add',
  ),
  fc.oneof(wild, fc.dictionary(pick('core', 'beasts', 'a'), wild)),
  { maxKeys: 2 },
);
