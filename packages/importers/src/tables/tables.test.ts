import { parseJson, decodeText } from '@lairsmith/packs';
import { kinds } from '@lair/sim';
import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { exportTable, importTable } from '../index.ts';
import { bytesOf, packOf } from '../testing/pack.ts';

const heroes = kinds.find(({ name }) => name === 'heroes');
const empty = await packOf();
const bring = (table, into = empty) => importTable(bytesOf(table), heroes, into);

test.each([
  ['commas', 'id,name,hp,attackInterval\nzoe,Zoë’s,3d8,1.5\n'],
  ['semicolons, decimal commas and a BOM', '\uFEFFid;name;hp;attackInterval\r\nzoe;Zoë’s;3d8;1,5\r\n'],
  [
    'tabs in UTF-16',
    Buffer.from('\uFEFFid\tname\thp\tattackInterval\r\nzoe\tZoë’s\t3d8\t1,5\r\n', 'utf16le'),
  ],
  ['Windows-1252', Buffer.from('id,name,hp,attackInterval\rzoe,Zoë\x92s,3d8,1.5\r', 'latin1')],
  [
    'a title, empty rows and headers as typed',
    'sep=;\nHeroes, by id;;\n;;\n;Name; ID ;HP;attack_interval\n\n;Zoë’s; zoe ;3d8;1.5\n;;;\n',
  ],
])('a table with %s gives the same hero', async (_, table) => {
  const { zoe } = JSON.parse((await empty.after(await bring(table))).text('heroes.json'));
  expect(zoe).toEqual({ name: 'Zoë’s', hp: '3d8', attackInterval: 1.5 });
});

const SOURCE =
  '{\r\n\t// tuned by ear\r\n\t"zoe": { "name": "=1+1", "hp" : 12.0, "behavior": "SMART" },\r\n\t"cub": { "extends": "zoe", "speed": { "$mul": 2 } }\r\n}\r\n';
const mine = await packOf({ 'Heroes.json': Buffer.from(`\uFEFF${SOURCE}`, 'utf16le') });

test('a changed cell changes that value, and no other byte', async () => {
  const { files } = await bring('id,hp,name,speed\nzoe,99,,60\ncub,12,,\n', mine);
  expect([...files]).toEqual([
    ['Heroes.json', new Uint8Array(Buffer.from(`\uFEFF${SOURCE.replace('12.0', '99')}`, 'utf16le'))],
  ]);
});

test('cells reach languages, nested numbers, lists, switches and other packs', async () => {
  const table =
    'id,name.fr,name.de,stats.armor,tags,flying,target crystal chance,speed\nzoe,Zoé,Zö,3,"a, b",YES,35%,\nbase:thief,,,,,,,"{""$add"": 5}"\n';
  const { content } = (await mine.after(await bring(table, mine))).game;
  expect(content.heroes['mod:zoe']).toMatchObject({
    name: { en: '=1+1', fr: 'Zoé', de: 'Zö' },
    stats: { armor: 3 },
    tags: ['a', 'b'],
    flying: true,
    targetCrystalChance: 0.35,
  });
  expect(content.heroes['base:thief'].speed).toBe(155);
});

test.each([
  [/^Row 3, column C \(size\): "big" is not a number/, 'id,hp,size\nzoe,5,1\ncub,5,big'],
  [/^Row 3, column C \(speed\): .*cannot use the name "fast"/, 'id,hp,speed\nzoe,5,1\ncub,5,fast'],
  [/^Row 2, column B \(speed\): .*at least 0/, 'id,speed\nzoe,-4'],
  [/^Row 4, column B \(HP\): .*depth/, 'Title\n\nid,HP\nzoe,2 * dept'],
  [/^Row 2: .*hp/, 'id,name\nmax,Max'],
  [/^Row 2, column B.*ambiguous/, 'id,speed\nzoe,"1,5"'],
  [/^Row 2, column B.*ambiguous/, 'id\tspeed\nzoe\t1,500'],
  [/^Row 2, column B.*ambiguous/, 'id;hp;speed\nzoe;1.500;2,5'],
  [/^Row 2, column B.*ambiguous.*1\.5000 or 1500/, 'id;hp\nzoe;1.500'],
  [/^Row 2, column B.*ambiguous.*1,5000 or 1500/, 'id;hp\nzoe;1,500'],
  ...['2026-01-05', '1/5/26', '01.05.2026', '01. Mai', '5-Jan', 'Jan-50', '2026-01-05 00:00:00'].map(
    (date) => [/^Row 2, column B.*is a date/, `id;hp\nzoe;${date}`],
  ),
  [/^Row 3, column A \(id\): row 2 is/, 'id,hp\nzoe,1\nmod:zoe,2'],
  [/^Row 2, column A \(id\): the row has no id/, 'id,hp\n,1'],
  [/^Row 2, column C: "5" is under no header/, 'id,speed\nzoe,1,5'],
  [/column B \("sped"\).*"speed"/, 'id,sped\nzoe,1'],
  [/column C \("H P"\): column B/, 'id,hp,H P\nzoe,1,2'],
  [/^Row 2: a quoted cell/, 'id,name\nzoe,"Zo\n'],
  [/no header row/, 'name,hp\nZoe,1'],
  [/not a text table/, 'PK\x03\x04\0\0'],
])('a table is refused with %s, and nothing is written', async (words, table) => {
  const { problems, files } = await bring(table, mine);
  expect([problems, files.size]).toEqual([[expect.stringMatching(words)], 0]);
});

test('a long list of problems says that it is cut short', async () => {
  const rows = Array.from({ length: 45 }, (_, row) => `h${row},Hero,10,fast`);
  const { problems } = await bring(['id,name,hp,speed', ...rows].join('\n'));
  expect(problems.slice(29)).toEqual([expect.stringMatching(/^Row 31, column D/), '… and at least 15 more.']);
});

test('a column of numbers that may be formulas takes both', async () => {
  const { problems, files } = await bring('id;speed;range\nzoe;2,5;10 + depth', mine);
  expect(problems).toEqual([]);
  expect([...files.values()].map((bytes) => parseJson(decodeText(bytes)))).toMatchObject([
    { value: { zoe: { speed: 2.5, range: '10 + depth' } } },
  ]);
});

test('an export shows inherited numbers, and guards what a spreadsheet would run', () => {
  const [header, zoe, cub] = decodeText(exportTable(heroes, mine))
    .split('\r\n')
    .map((line) => line.split(','));
  expect([zoe[header.indexOf('name')], cub[header.indexOf('hp')]]).toEqual(["'=1+1", '12']);
});

test.each(kinds.map((kind) => [kind.name, kind]))(
  "the base pack's %s come back from a table unchanged",
  async (_, kind) => {
    const target = { ...empty, pack: 'base' };
    const table = exportTable(kind, target);
    const entries = empty.game.entriesOf('base').filter((entry) => entry.kind === kind.name);
    expect(decodeText(table).trim().split('\r\n').length).toBeGreaterThan(Math.min(1, entries.length));
    expect(await importTable(table, kind, target)).toMatchObject({ problems: [], files: new Map() });
  },
);

test('any name survives an export into another pack, and never starts a formula', async () => {
  const name = fc
    .string({ unit: fc.constantFrom(...Array.from('=+-@\'",;\n\t aé盜[')), minLength: 1 })
    .filter((text) => text === text.trim());
  await fc.assert(
    fc.asyncProperty(name, async (en) => {
      const table = exportTable(heroes, await packOf({ 'heroes.json': { h: { name: en, hp: 1 } } }));
      expect(decodeText(table)).not.toMatch(/\nh,"?[=+\-@]/);
      expect((await empty.after(await bring(table))).game.content.heroes['mod:h'].name).toEqual({ en });
    }),
  );
}, 0);

test('any table gives files that load, or a problem', async () => {
  const cell = fc.constantFrom(
    '',
    'id',
    'zoe',
    'new',
    '*',
    'base:thief',
    '__proto__',
    'name',
    'name.fr',
    'hp',
    'stats',
    'stats.a',
    'stats.__proto__',
    'behavior',
    'extends',
    '1',
    '1e999',
    '-2,5',
    '"',
    '[]',
    '{}',
    'null',
    '{"$add":1}',
  );
  const property = fc.asyncProperty(
    fc.array(fc.array(cell, { maxLength: 3 }), { maxLength: 3 }),
    fc.array(cell, { maxLength: 2 }),
    async (rows, headers) => {
      const result = await bring(
        [['id', ...headers], ...rows].map((cells) => cells.join(';')).join('\n'),
        mine,
      );
      if (result.problems.length > 0) expect(result.files.size).toBe(0);
      else expect((await mine.after(result)).game.dropped).toEqual([]);
    },
  );
  await fc.assert(property);
}, 0);

test.each([
  ['big5', 'b573b8e9', '盜賊'],
  ['windows-1251', 'c2eef0', 'Вор'],
])('a table in %s is read as that', async (encoding, hex, name) => {
  const table = Buffer.concat([Buffer.from('id,name\nzoe,'), Buffer.from(hex, 'hex')]);
  const result = await importTable(table, heroes, mine, encoding);
  expect((await mine.after(result)).game.content.heroes['mod:zoe'].name).toEqual({ en: name });
});

/** An exported table as objects, and a way to write it back with some cells changed. */
function sheetOf(target) {
  const { data, meta } = Papa.parse(decodeText(exportTable(heroes, target)).trim(), { header: true });
  const saved = (changes = {}, delimiter = ',') =>
    Papa.unparse(
      data.map((row) => ({ ...row, ...changes[row.id] })),
      { columns: meta.fields, delimiter },
    );
  return { rows: Object.fromEntries(data.map((row) => [row.id, row])), saved };
}

test('a sheet imported twice pins nothing that a child inherits or works out', async () => {
  const sheet = sheetOf(mine).saved({ zoe: { hp: 99, speed: 70 } });
  const once = await mine.after(await bring(sheet, mine));
  expect(once.game.content.heroes['mod:cub']).toMatchObject({ hp: 99, speed: 140 });
  expect(await bring(sheet, once)).toMatchObject({ problems: [], files: new Map() });
});

test('a cell that is changed and changed back is written both times', async () => {
  const { saved } = sheetOf(mine);
  const changed = await mine.after(await bring(saved({ cub: { hp: 5 } }), mine));
  const back = await changed.after(await bring(saved(), changed));
  expect([changed, back].map(({ game }) => game.content.heroes['mod:cub'].hp)).toEqual([5, 12]);
});

test("a patch's row has its name and numbers, from before the patches of tags, which an import tells of", async () => {
  const target = await packOf({
    'heroes.json': { 'base:knight': { range: { $mul: 2 } }, '#heavy': { speed: { $mul: 2 } } },
  });
  const { rows, saved } = sheetOf(target);
  expect(rows['base:knight']).toMatchObject({ name: 'Knight', range: '50', speed: '42' });
  expect(rows['#heavy'].speed).toBe('{"$mul":2}');
  expect((await bring(saved(), target)).files.size).toBe(0);
  const { notes } = await bring(saved({ 'base:knight': { speed: 90 } }), target);
  expect(notes[1]).toMatch(/^Row 2, column \w+ \(speed\): other patches make 90 into 180/);
});

test('1.125 that a spreadsheet took for a thousand is refused', async () => {
  const target = await packOf({ 'heroes.json': { h: { name: 'H', hp: 1, attackInterval: 1.125 } } });
  const { saved } = sheetOf(target);
  expect((await bring(saved({}, ';'), target)).files.size).toBe(0);
  expect((await bring(saved({ h: { attackInterval: '1125' } }, ';'), target)).problems).toEqual([
    expect.stringMatching(/^Row 2, .*"1125" was 1\.125/),
  ]);
});

test('an old sheet names each newer value that it sets back', async () => {
  const sheet = exportTable(heroes, mine);
  const newer = await mine.after(await bring('id,hp,range\nzoe,99,77\n', mine));
  const { notes } = await importTable(sheet, heroes, newer);
  expect(notes.slice(1)).toEqual([
    expect.stringMatching(/^Row 2, .*\(hp\): the pack had 99 since the export, and now has 12 again/),
    expect.stringMatching(/^Row 2, .*\(range\): the pack had 77 /),
  ]);
  expect((await bring('id,hp\nzoe,12\n', newer)).notes).toHaveLength(1);
});
