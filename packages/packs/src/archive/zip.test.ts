import { crc32 } from 'node:zlib';
import fc from 'fast-check';
import { zipSync, type Zippable } from 'fflate';
import { expect, test } from 'vitest';
import { readZip, writeZip } from '../index.ts';
import { bytesOf, core } from '../testing/toy.ts';

const zipOf = (names: string[]) => zipSync(Object.fromEntries(names.map((name) => [name, bytesOf('{}')])));
const codesOf = (zip: Uint8Array) => readZip(zip, 'a.zip').problems?.map(({ code }) => code);

/** A zip of one file, whose directory claims another size for it. */
function claiming(size: number, files: Zippable): Uint8Array {
  const zip = Buffer.from(zipSync(files));
  zip.writeUInt32LE(size, zip.lastIndexOf('PK\x01\x02') + 24);
  return zip;
}

test('a zip reads back as it was, and does not depend on the order of its files', () => {
  expect(readZip(writeZip(core), 'core').files).toEqual(core.files);
  expect(writeZip({ files: new Map([...core.files].reverse()) })).toEqual(writeZip(core));
});

test.each([
  [['mod-main/', 'mod-main/pack.json', 'mod-main/a/b.json', 'readme.md']],
  [
    [
      'x/y/pack.json',
      'x/y/a/b.json',
      'x/y/.DS_Store',
      '__MACOSX/x/y/._pack.json',
      'x/y/node_modules/z/pack.json',
    ],
  ],
  [['./pack.json', 'a\\b.json', 'notes.docx']],
])('%j is the same pack', (names) => {
  expect([...readZip(zipOf(names), 'a.zip').files.keys()]).toEqual(['pack.json', 'a/b.json']);
});

test.each<[string, () => Uint8Array, string]>([
  ['a path upward', () => zipOf(['pack.json', 'a/../../b.json']), 'unsafe-path'],
  ['an absolute path', () => zipOf(['/pack.json']), 'unsafe-path'],
  ['a drive letter', () => zipOf(['C:\\pack.json']), 'unsafe-path'],
  ['a link', () => zipSync({ 'pack.json': [bytesOf('x'), { os: 3, attrs: 0o120777 << 16 }] }), 'unsafe-path'],
  ['a name twice', () => zipOf(['a/b.json', 'a\\b.json']), 'bad-archive'],
  ['half a zip', () => writeZip(core).subarray(0, 300), 'bad-archive'],
  ['no bytes', () => new Uint8Array(), 'bad-archive'],
  ['more than it claims', () => claiming(10, { 'assets/a.png': new Uint8Array(2 ** 20) }), 'bad-archive'],
  ['a huge asset', () => claiming(2 ** 30, { 'assets/a.png': bytesOf('x') }), 'too-large'],
  ['a huge content file', () => claiming(2 ** 25, { 'a.json': bytesOf('x') }), 'too-large'],
  [
    'too many files',
    () =>
      zipSync(
        Object.fromEntries(
          Array.from({ length: 20_001 }, (_, index) => [`assets/${index}`, new Uint8Array()]),
        ),
        { level: 0 },
      ),
    'too-large',
  ],
])('%s is refused', (_, make, code) => {
  expect(codesOf(make())).toEqual([code]);
});

test('a damaged zip is refused, or its files are intact', () => {
  const whole = writeZip(core);
  const originals = new Set([...core.files.values()].map(String));
  fc.assert(
    fc.property(
      fc.array(fc.tuple(fc.nat(whole.length - 1), fc.nat(255)), { minLength: 1, maxLength: 4 }),
      (changes) => {
        const zip = whole.slice();
        for (const [at, byte] of changes) zip[at] = byte;
        for (const bytes of readZip(zip, 'a.zip').files.values())
          expect(originals.has(String(bytes))).toBe(true);
      },
    ),
  );
});

test('a name in code page 437, or in the Unicode path field, is read as it was meant', () => {
  const namesIn = (zip) => [...readZip(zip, 'a.zip').files.keys()];
  const old = Buffer.from(zipOf(['assets/QpQe.svg']))
    .toString('latin1')
    .replaceAll('QpQe', '\x82p\x82e');
  expect(namesIn(Buffer.from(old, 'latin1'))).toEqual(['assets/épée.svg']);

  const withField = (checksum) => {
    const field = Buffer.concat([Buffer.alloc(5, 1), Buffer.from('assets/剣.svg')]);
    field.writeUInt32LE(checksum, 1);
    return zipSync({ 'assets/_.svg': [bytesOf(''), { extra: { 0x7075: field } }] });
  };
  expect(namesIn(withField(crc32('assets/_.svg')))).toEqual(['assets/剣.svg']);
  // Another program has renamed the file since, and left the field behind.
  expect(namesIn(withField(1))).toEqual(['assets/_.svg']);
});
