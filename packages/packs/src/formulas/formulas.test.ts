import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compileFormula, formulaRange, parseFormula } from '../index.ts';

const scope = (name: string) =>
  new Map([
    ['depth', 5],
    ['target.armor', 3],
  ]).get(name) ?? 0;
const highest = (below: number) => below - 1;

test.each([
  ['1 + 2 * 3 - -4 / 2', 9],
  ['rnd(50 + 10 * depth) + 2', 101],
  ['3d8 + 0d0 + 2D1', 26],
  ['depth >= 5 && target.armor ? 7 : 8', 7],
  ['(0 || depth) + !depth + (depth != 5)', 1],
  ['min(4, 2, 3) + max(1) + floor(1.5) + ceil(1.5) + round(2.5) + abs(-1) + 7 % 4', 13],
  ['1 / 0 + 1 % 0 + rnd(0) + rnd(-3)', 0],
  ['1e308 * 1e308', Number.MAX_SAFE_INTEGER],
])('%s is at most %d', (formula, value) => {
  expect(compileFormula(formula)(scope, highest)).toBe(value);
});

test.each([
  '',
  '2 +',
  '1 2',
  'a[0]',
  '"a"',
  'null',
  'process.exit(0)',
  'constructor(1)',
  'rnd()',
  'abs(1, 2)',
  '1 << 2',
  '~1',
  '2d',
  'a = 1',
  '[1]',
])('%j is no formula', (source) => expect(parseFormula(source).fault?.code).toBe('bad-formula'));

test.each(['1001d6', `1${'+1'.repeat(500)}`])('formula %# is too large', (source) => {
  expect(parseFormula(source).fault?.code).toBe('too-large');
});

test('a range has exact bounds, and an exact mean where there is a closed form', () => {
  expect(formulaRange('rnd(50 + 10 * depth) + 2', scope)).toEqual({ min: 2, max: 101, mean: 51.5 });
  expect(formulaRange('depth > 1 ? 3d8 * 2 : 0', scope)).toEqual({ min: 6, max: 48, mean: 27 });
  expect(formulaRange('max(1d6, 1d6)', scope).mean).toBeCloseTo(161 / 36, 0);
});

const { formula } = fc.letrec<{ formula: string }>((tie) => ({
  formula: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom('0', '1', '2.5', '7', 'depth', '2d6', '1d2'),
    fc
      .tuple(tie('formula'), fc.constantFrom(...'+ - * / % < >= == != && ||'.split(' ')), tie('formula'))
      .map((parts) => `(${parts.join(' ')})`),
    fc
      .tuple(fc.constantFrom('rnd', 'abs', 'floor', 'min', '-', '!'), tie('formula'))
      .map(([name, operand]) => `${name}(${operand})`),
    fc.tuple(tie('formula'), tie('formula'), tie('formula')).map(([a, b, c]) => `(${a} ? ${b} : ${c})`),
  ),
}));

test('every roll is finite and inside its range', () => {
  fc.assert(
    fc.property(formula, fc.infiniteStream(fc.nat(999)), (source, rolls) => {
      fc.pre(source.length <= 1000);
      const value = compileFormula(source)(scope, (below) =>
        Math.floor(((rolls.next().value as number) / 1000) * below),
      );
      const { min, max } = formulaRange(source, scope);
      expect([Number.isFinite(value), value >= min, value <= max]).toEqual([true, true, true]);
    }),
  );
});

test('any text is a formula or has a fault', () => {
  const pieces = fc.array(fc.constantFrom(...'1 d 6 ( ) ? : , . - rnd a e9 " [ ] && this'.split(' '), ' '));
  fc.assert(
    fc.property(
      fc.oneof(
        fc.string(),
        pieces.map((parts) => parts.join('')),
      ),
      (source) => {
        expect(
          parseFormula(source).fault !== undefined || Number.isFinite(compileFormula(source)(scope, highest)),
        ).toBe(true);
      },
    ),
  );
});

test.each([
  ['floor(90 * 0.7)', 63],
  ['round(45 * 0.7)', 32],
  ['ceil(0.1 * 3 * 10)', 3],
])('%s is %i, as on paper', (source, value) => {
  expect(
    compileFormula(source)(
      () => 0,
      () => 0,
    ),
  ).toBe(value);
});
