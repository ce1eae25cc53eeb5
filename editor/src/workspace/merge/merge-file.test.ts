import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bytesOf, textOf } from '../bytes.ts';
import { isConflict, mergeFile } from './merge-file.ts';

/** The merged text, or for a conflict both sides. */
function merge(base: string | undefined, mine: string | undefined, theirs: string | undefined) {
  const [old, own, other] = [base, mine, theirs].map((text) => (text === undefined ? text : bytesOf(text)));
  const sides = mergeFile(old, { mine: own, theirs: other });
  const texts = [sides.mine, sides.theirs].map((bytes) => bytes && textOf(bytes));
  return isConflict(sides) ? texts : texts[0];
}

const lines = (letters: string) => letters.replaceAll(/./g, '$&\n');

test.each([
  ['abcd', 'aXcd', 'abYd', 'aXYd'],
  ['abcd', 'aXbcd', 'abd', 'aXbd'],
  ['abcd', 'aXcd', 'aXcY', 'aXcY'],
  ['abcdefghijk', 'bcdefghijka', 'abYdefghijk', 'bYdefghijka'],
  ['a....b', 'Xa....b', 'a..Y.b', 'Xa..Y.b'],
])('the lines %s, changed to %s and to %s, merge to %s', (base, mine, theirs, merged) => {
  expect(merge(lines(base), lines(mine), lines(theirs))).toBe(lines(merged));
});

test.each([
  ['one line changed twice', 'abc', 'aXc', 'aYc'],
  ['a changed line that is removed', 'abc', 'aXc', 'ac'],
  ['a changed line that may or may not have moved', '.a', 'X.', 'Ya'],
  ['two lines added in one place', 'ab', 'aXb', 'aYb'],
  ['a line added somewhere in a run that is painted', 'a...b', 'a....b', 'a.Y.b'],
])('%s is a conflict', (_, base, mine, theirs) => {
  expect(merge(lines(base), lines(mine), lines(theirs))).toEqual([lines(mine), lines(theirs)]);
});

test('painted rows stay in their places, however alike the rows are', () => {
  const row = fc.constantFrom('.', '.', '.', '#', 'a', 'b', 'c');
  const paint = fc.oneof(row, fc.constantFrom('X', 'Y'));
  const rows = fc.array(fc.tuple(row, paint, fc.constantFrom('nobody', 'mine', 'theirs')), { maxLength: 12 });
  const property = fc.property(rows, (all) => {
    const by = (...sides: string[]) =>
      lines(all.map(([old, painted, side]) => (sides.includes(side) ? painted : old)).join(''));
    const merged = merge(by(), by('mine'), by('theirs'));
    // A row that is painted to look like another may have been moved there, which can be a conflict.
    const mayHaveMoved = all.some(([, painted, side]) => side !== 'nobody' && by().includes(painted));
    if (!mayHaveMoved || !Array.isArray(merged)) expect(merged).toBe(by('mine', 'theirs'));
  });
  fc.assert(property, { numRuns: 2000 });
});

test('keys that both sides add to the end of one object are both kept, with the comments', () => {
  const withKey = (more: string) => `{\n  "a": 1,\n${more}\n}`;
  expect(merge('{\n  "a": 1\n}', withKey('  // Mine.\n  "b": 2'), withKey('  "c": 3'))).toBe(
    withKey('  // Mine.\n  "b": 2,\n  "c": 3'),
  );
});

test('different fields on one line merge, as do two new files', () => {
  expect(merge('{ "a": 1, "b": 1 }', '{ "a": 2, "b": 1 }', '{ "a": 1, "b": 3 }')).toBe('{ "a": 2, "b": 3 }');
  expect(merge(undefined, '{ "a": 1 }', '{ "b": 2 }')).toBe('{ "b": 2, "a": 1 }');
});

test.each([
  [
    'a key twice',
    '{\n"a": 1,\n"b": 1\n}',
    '{\n"x": 1,\n"a": 1,\n"b": 1\n}',
    '{\n"a": 1,\n"x": 2,\n"b": 1\n}',
  ],
  ['a lost comment', '{ "a": 1 }', '{ "a": 2 } // mine', '{ "a": 1, "b": 1 } // theirs'],
  ['a list of mixed items', '{ "a": [1, 2] }', '{ "a": [2, 1] }', '{ "a": [3, 2] }'],
  ['a deleted file', '{ "a": 1 }', undefined, '{ "a": 2 }'],
])('what would give %s is a conflict', (_, base, mine, theirs) => {
  expect(merge(base, mine, theirs)).toEqual([mine, theirs]);
});

test('a merge keeps the encoding, and leaves alone what is not text', () => {
  const utf16 = (text: string) => bytesOf(text, Uint8Array.of(0xff, 0xfe));
  expect(mergeFile(utf16('a\nb'), { mine: utf16('盜\nb'), theirs: utf16('a\n賊') }).mine).toEqual(
    utf16('盜\n賊'),
  );
  const pictures = { mine: Uint8Array.of(0x89, 10, 2), theirs: Uint8Array.of(0x90, 10, 1) };
  expect(mergeFile(Uint8Array.of(0x89, 10, 1), pictures)).toEqual(pictures);
});
