import fc from 'fast-check';
import { parseTree } from 'jsonc-parser';
import { expect, test, vi } from 'vitest';
import { editJson, findJson, parseJson, type JsonEdit } from './index.ts';
import { editedFile } from './testing/random-edits.ts';

vi.mock('jsonc-parser', { spy: true });

const after = (text: string, edit: JsonEdit) => editJson(text, [edit]);
const comments = (text: string) => text.match(/\/\/ note|\/\* a,|\/\* two/g)?.length ?? 0;

test('random edits parse to the value meant, one by one and all at once', () => {
  const property = fc.property(editedFile, ({ text, newline, steps }) => {
    let current = text;
    for (const { edit, meant } of steps) {
      const next = after(current, edit);
      expect(parseJson(next)).toEqual({ ok: true, value: meant });
      if (edit.op !== 'set' && edit.op !== 'remove') expect(comments(next)).toBe(comments(current));
      expect(next.replaceAll(newline, '')).not.toMatch(/[\r\n]/);
      current = next;
    }
    const edits = steps.map((step) => step.edit);
    expect(parseJson(editJson(text, edits))).toEqual({ ok: true, value: steps.at(-1)?.meant });
  });
  fc.assert(property);
});

test('setting a value changes only its characters', () => {
  const text = '{ "a" : 1.0, /* why */ "b": [1,  2] }';
  expect(after(text, { op: 'set', path: [], value: { a: 1, b: [1, 3] } })).toBe(text.replace('2', '3'));
});

test('a new property follows its neighbor, whose comment stays beside it', () => {
  expect(after('{\r\n\t"a": 1 // one\r\n}', { op: 'set', path: ['b', 'c'], value: 2 })).toBe(
    '{\r\n\t"a": 1, // one\r\n\t"b": { "c": 2 }\r\n}',
  );
  expect(after('{ "a": 1 }', { op: 'set', path: ['b'], value: 2 })).toBe('{ "a": 1, "b": 2 }');
});

test.each([
  ['[1,2]', 1, '[1]'],
  ['[1, 2]', 0, '[2]'],
  ['[ 1 ]', 0, '[]'],
  ['[\n  1, // one\n  2\n]', 1, '[\n  1 // one\n]'],
  ['[\n  1,\n  2,\n]', 1, '[\n  1,\n]'],
])('removing from %j at %i gives %j', (text, index, result) => {
  expect(after(text, { op: 'remove', path: [index] })).toBe(result);
});

test('a moved item takes its comments along', () => {
  expect(after('[\n  // first\n  1, // one\n  2 // two\n]', { op: 'move', path: [0], to: 1 })).toBe(
    '[\n  2, // two\n  // first\n  1 // one\n]',
  );
});

test('an empty file gets its first definition, with rows one above the other', () => {
  expect(after('// mine', { op: 'set', path: ['a', 'rows'], value: ['##', '#.', '##'] })).toBe(
    '// mine\n{\n  "a": {\n    "rows": [\n      "##",\n      "#.",\n      "##"\n    ]\n  }\n}\n',
  );
});

test('a text that does not parse is never edited', () => {
  expect(parseJson('{ "a": }')).toMatchObject({ ok: false, offset: 7 });
  expect(() => after('{ "a": }', { op: 'remove', path: ['a'] })).toThrow(SyntaxError);
});

test('a key may take the name that an earlier edit freed', () => {
  const edits: JsonEdit[] = [
    { op: 'remove', path: ['b'] },
    { op: 'rename', path: ['a'], key: 'b' },
  ];
  expect(editJson('{"a":1,"b":2}', edits)).toBe('{"b":1}');
});

test('a key that is removed and written again comes before one that is added later', () => {
  const edited = editJson('{ "a": { "x": 1 }, "b": 2 }', [
    { op: 'remove', path: ['a'] },
    { op: 'set', path: ['a', 'x'], value: 3 },
    { op: 'set', path: ['d', 'x'], value: 0 },
  ]);
  expect(Object.keys(JSON.parse(edited))).toEqual(['b', 'a', 'd']);
});

test('a key is not renamed onto another', () => {
  expect(() => after('{"a":1,"b":2}', { op: 'rename', path: ['a'], key: 'b' })).toThrow('Cannot rename');
});

test('a path is found at its key, or at the nearest value that is there', () => {
  expect(findJson('{ "a": { "b": 1 } }', ['a', 'b'])).toEqual({ offset: 9, length: 6 });
  expect(findJson('{ "a": { "b": 1 } }', ['a', 'c']).offset).toBe(2);
});

test.each([0, 2])(
  'thousands of keys come, change and go in two parses, at an indentation of %i',
  (indent) => {
    const keys = Array.from({ length: 3000 }, (_, index) => `k${index}`);
    const text = JSON.stringify(Object.fromEntries(keys.map((key) => [key, 0])), null, indent);
    const edits = keys.flatMap((key, index): JsonEdit[] => [
      index % 2 ? { op: 'remove', path: [key] } : { op: 'set', path: [key], value: 1 },
      { op: 'set', path: [`new-${key}`], value: 2 },
    ]);
    vi.mocked(parseTree).mockClear();
    const result = editJson(text, edits);
    expect(parseTree).toHaveBeenCalledTimes(2);
    const meant = Object.fromEntries([
      ...keys.filter((_, index) => index % 2 === 0).map((key) => [key, 1]),
      ...keys.map((key) => [`new-${key}`, 2]),
    ]);
    expect(indent ? result : result.replaceAll(' ', '')).toBe(JSON.stringify(meant, null, indent));
  },
);

test('many new entries, written a field at a time, take as many parses as two', () => {
  const parsesFor = (count: number) => {
    const edits = Array.from({ length: count }, (_, row) =>
      ['a', 'b', 'c'].map((key): JsonEdit => ({ op: 'set', path: [`k${row}`, key], value: row })),
    ).flat();
    vi.mocked(parseTree).mockClear();
    const result = editJson('', edits);
    const parses = vi.mocked(parseTree).mock.calls.length;
    expect(result).toBe(edits.reduce(after, ''));
    return parses;
  };
  expect(parsesFor(40)).toBe(parsesFor(2));
});

test.each([
  ['{ "a": 1, "b": 2, "c": 3 }', '{ "a": 1 }'],
  ['{ "b": 1, "a": 2, "c": 3 }', '{ "a": 2 }'],
  ['{\n  "b": 1,\n  "c": 2\n}', '{}'],
  ['{\n  "b": 1, // one\n  "c": 2\n}', '{\n  // one\n}'],
])('removing two keys at once from %j gives %j', (text, result) => {
  expect(
    editJson(
      text,
      ['b', 'c'].map((key) => ({ op: 'remove', path: [key] })),
    ),
  ).toBe(result);
});

test('a line that grows an entry at a time is broken up, and a long one that only changes a number is not', () => {
  const group = { hero: 'base:knight', count: 3, entrance: 'north' };
  let text = editJson('', [{ op: 'set', path: ['raid'], value: { waves: [{ groups: [] }] } }]);
  for (const index of [0, 1])
    text = after(text, { op: 'insert', path: ['raid', 'waves', 0, 'groups', index], value: group });
  expect(text).toBe(`{
  "raid": {
    "waves": [
      {
        "groups": [
          { "hero": "base:knight", "count": 3, "entrance": "north" },
          { "hero": "base:knight", "count": 3, "entrance": "north" }
        ]
      }
    ]
  }
}
`);
  const long = `{\n  "a": { "text": "${'x'.repeat(100)}", "b": 1 }\n}`;
  expect(after(long, { op: 'set', path: ['a', 'b'], value: 2 })).toBe(long.replace('1', '2'));
});

test('rows that join a short patch go one above the other', () => {
  expect(
    after('{\n  "a": { "b": 1.0 }\n}', { op: 'set', path: ['a', 'rows'], value: ['##', '#.', '##'] }),
  ).toBe('{\n  "a": {\n    "b": 1.0,\n    "rows": [\n      "##",\n      "#.",\n      "##"\n    ]\n  }\n}');
});
