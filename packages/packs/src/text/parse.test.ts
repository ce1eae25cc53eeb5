import fc from 'fast-check';
import { parse, type ParseError } from 'jsonc-parser';
import { expect, test } from 'vitest';
import { beastPack, bytesOf, load, pack } from '../testing/toy.ts';
import { parseFile } from './parse.ts';

const clean = '{\n  "zoe": {\n    "name": "Zoë 盜賊 // \\" ,}",\n    "hp": 12\n  }\n}\n';
const utf16 = Buffer.from(`\uFEFF${clean}`, 'utf16le');

test.each<[string, Record<string, unknown>]>([
  [
    'comments and trailing commas',
    { 'beasts.json': `// "a": [\n${clean.replace('12', '12, /* , */ // :\n')}` },
  ],
  ['a BOM and CRLF', { 'beasts.json': `\uFEFF${clean.replaceAll('\n', '\r\n')}` }],
  ['UTF-16', { 'beasts.json': utf16 }],
  ['big-endian UTF-16', { 'beasts.json': Buffer.from(utf16).swap16() }],
  ['names in another case', { 'Beasts/Zoe.JSON': clean }],
  [
    'leftovers and empty files',
    {
      'beasts.json': clean,
      'beasts.json~': '{',
      '.vscode/a.json': '{',
      'herds.json': '',
      'coins.json': '// later',
    },
  ],
])('%s load as the clean file does', (_, files) => {
  expect(load(pack('mod', files))).toMatchObject({ reports: [], content: load(beastPack(clean)).content });
});

test.each<[string, unknown, string, number, RegExp]>([
  ['curly quotes', clean.replace('"hp"', '“hp”'), 'syntax', 4, /curly/],
  ['a curly closing quote', clean.replace('"hp"', '"hp”'), 'syntax', 4, /curly/],
  ['single quotes', clean.replace('"hp"', "'hp'"), 'syntax', 4, /single/],
  ['no quotes', clean.replace('"hp"', 'hp'), 'syntax', 4, /double quotes/],
  ['a no-break space', clean.replace(' 12', '\u00a012'), 'syntax', 4, /invisible/],
  ['a missing comma, in CRLF', clean.replace('",\n', '"\n').replaceAll('\n', '\r\n'), 'syntax', 4, /comma/],
  ['Latin-1', Buffer.from(clean.replace('盜賊', ''), 'latin1'), 'syntax', 3, /UTF-8/],
  ['UTF-16 with no BOM', Buffer.from('{}', 'utf16le'), 'syntax', 1, /UTF-8/],
  ['a list', '[{ "id": "zoe" }]', 'invalid-value', 1, /\bid\b/],
  ['deep nesting', '['.repeat(1e5), 'too-large', 1, /64/],
  ['deep nesting that is valid JSON', '['.repeat(65) + ']'.repeat(65), 'too-large', 1, /64/],
  ['a huge file', new Uint8Array(17 * 2 ** 20), 'too-large', 1, /16 MiB/],
])('%s: one error that names the cause', (_, content, code, line, words) => {
  const loaded = load(beastPack(content));
  expect(loaded.diagnostics).toMatchObject([{ code, line, file: 'beasts.json', pack: 'mod' }]);
  expect(loaded.words).toMatch(words);
});

test.each([
  ['{ "a": 1, "a" : 2 }', 1],
  ['{ "a": "b : c", "d": { "e": 1, "\\u0065": 2 } }', 1],
  ['{ "a": "b : c", "d": "\\": e" }', 0],
])('colons in strings neither hide a repeated key nor make one up: %s', (text, count) => {
  expect(parseFile('mod', 'a.json', bytesOf(text)).problems).toHaveLength(count);
});

test('the quick parser agrees with jsonc-parser on any run of tokens', () => {
  const noise = fc.constantFrom(
    '',
    '',
    '',
    ' ',
    '\n',
    '/* ,"] */',
    '// ,}\n',
    ',',
    '/',
    '"',
    '\\',
    '}',
    '/*',
  );
  const text = fc
    .tuple(fc.json({ maxDepth: 2 }), fc.array(fc.tuple(fc.nat(), noise), { maxLength: 5 }))
    .map(([json, splices]) =>
      splices.reduce(
        (sofar, [at, piece]) => {
          const gaps = [...sofar.matchAll(/[\]},:]|$/g)].map(({ index }) => index);
          return sofar.slice(0, gaps[at % gaps.length]) + piece + sofar.slice(gaps[at % gaps.length]);
        },
        json.replaceAll('__proto__', 'proto'),
      ),
    );
  fc.assert(
    fc.property(text, (source) => {
      const errors: ParseError[] = [];
      const expected: unknown = parse(source, errors, { allowTrailingComma: true, allowEmptyContent: true });
      const { value, problems } = parseFile('a', 'a.json', bytesOf(source));
      expect(problems.some(({ code }) => code === 'syntax')).toBe(errors.length > 0);
      expect(value).toEqual(errors.length > 0 ? undefined : expected);
    }),
  );
});

test('any bytes give a result or an error inside the file', () => {
  const damaged = fc.array(fc.tuple(fc.nat(clean.length), fc.nat(255)), { maxLength: 4 }).map((changes) => {
    const bytes = bytesOf(clean);
    for (const [at, byte] of changes) bytes[at] = byte;
    return bytes;
  });
  fc.assert(
    fc.property(fc.oneof(damaged, fc.uint8Array()), (bytes) => {
      const { diagnostics, dropped } = load(beastPack(bytes));
      expect(dropped.length).toBe(Math.min(1, diagnostics.length));
      for (const { line, column } of diagnostics) expect(line + column).toBeLessThanOrEqual(bytes.length + 2);
    }),
  );
});
