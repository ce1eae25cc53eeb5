import fc from 'fast-check';
import type { TSchema } from 'typebox';
import { expect, test } from 'vitest';
import { compileValidators, defineKind, field, loadPacks, validate, validatorsSource } from '../index.ts';

const small = field.integer({ min: 0, max: 2 });
const FIELDS = {
  number: field.number({ min: -1, max: 2.5 }),
  integer: small,
  seconds: field.seconds(),
  pixels: field.pixels(),
  chance: field.chance(),
  boolean: field.boolean(),
  string: field.string({ maxLength: 2, pattern: '^[^A-Z]' }),
  id: field.id(),
  color: field.color(),
  choice: field.choice(['a', ...Array.from({ length: 300 }, (_, index) => `word-${index}`)]),
  text: field.text(),
  formula: field.formula({ min: 0 }),
  reference: field.reference('things'),
  asset: field.asset(['txt']),
  list: field.list(small, { minItems: 1, maxItems: 2 }),
  object: field.object({ en: small, use: field.optional(field.string()) }),
  record: field.record(small, { keyPattern: '^e' }),
  pluginUse: field.pluginUse('tactic', { en: field.optional(small) }),
  optional: field.optional(small),
  anything: field.anything(),
} satisfies Record<string, TSchema>;

const plain = fc.constantFrom(
  -2,
  -1,
  0,
  1,
  1.5,
  2.5,
  3,
  true,
  null,
  '',
  'a',
  'A',
  'a.txt',
  '1d6',
  '#a0b1c2',
  '😀😀',
);
const within = (inner: fc.Arbitrary<unknown>) =>
  fc.oneof(
    inner,
    fc.array(inner, { maxLength: 3 }),
    fc.record({ en: inner, use: inner }, { requiredKeys: [], noNullPrototype: true }),
  );
const anyValue = fc.oneof(
  plain,
  within(plain),
  within(within(plain)),
  within(fc.integer({ min: -1, max: 3 })),
);
const SEEDED = { seed: 1, numRuns: 600 };

const kindOf = (value: TSchema) => defineKind({ name: 'things', description: '', fields: { value } });

test('every field builder is among those compared', () => {
  expect(Object.keys(FIELDS).sort()).toEqual(Object.keys(field).sort());
});

test.each(Object.entries(FIELDS))('ajv and `validate` take the same values for a %s', async (_, schema) => {
  const source = encodeURIComponent(validatorsSource([kindOf(schema)]));
  const { validators } = await import(/* @vite-ignore */ `data:text/javascript,${source}`);
  const verdicts = new Set<boolean>();
  const agree = (value: unknown) => {
    const isValid = validators.things({ tags: [], weight: 1, value });
    verdicts.add(isValid);
    expect(validate(schema, value, 'value').every(({ severity }) => severity === 'warning')).toBe(isValid);
  };
  fc.assert(fc.property(fc.oneof(anyValue, fc.constantFrom(NaN, Infinity)), agree), SEEDED);
  expect(verdicts.size).toBe(schema === FIELDS.anything ? 1 : 2);
});

test.each(Object.entries(FIELDS))('a pack with a %s loads the same with ajv and without', (_, schema) => {
  const kinds = [kindOf(schema)];
  const options = { kinds, plugins: [{ family: 'tactic', name: 'A', description: '', params: {} }] };
  const validators = compileValidators(kinds);
  const patch = fc.constantFrom(
    undefined,
    null,
    { $mul: -3 },
    { $append: [1, 1] },
    { en: null },
    { en: { $add: 9 } },
  );
  const agree = (value: unknown, change: unknown) => {
    const files = Object.entries({
      'pack.json': { format: 1, id: 'core', version: '1.0.0', name: 'Core' },
      'things.json': { a: { value }, '*': { value: change } },
      'a.txt': '',
    }).map(([name, json]) => [name, new TextEncoder().encode(JSON.stringify(json))] as const);
    const [fast, slow] = [{ ...options, validators }, options].map((given) => {
      const { content, diagnostics } = loadPacks([{ label: 'core', files: new Map(files) }], given);
      return { content, diagnostics };
    });
    expect(fast).toEqual(slow);
  };
  fc.assert(fc.property(within(plain), patch, agree), { ...SEEDED, numRuns: 60 });
});
