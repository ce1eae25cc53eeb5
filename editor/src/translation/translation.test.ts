import { exportTexts, importTexts, isTextTable } from '@lairsmith/importers';
import { describe, expect, test } from 'vitest';
import { OpenPack } from '../definitions/testing/open.ts';
import { bytesOf } from '../workspace/bytes.ts';
import { languageOf } from './languages.ts';
import { placeholderWarning, textsOf, writeTexts, type TextChange } from './texts.ts';

const open = (files: Record<string, object> = {}) =>
  new OpenPack(
    Object.fromEntries(Object.entries(files).map(([path, value]) => [path, JSON.stringify(value)])),
  );
const textAt = (pack: OpenPack, key: string) => textsOf(pack.library).find((text) => text.key === key)!;
const write = (pack: OpenPack, changes: readonly TextChange[]) =>
  pack.workspace.transact('Translate', (transaction) => writeTexts(transaction, pack.library, changes));
const translate = (pack: OpenPack, key: string, words: Record<string, string>) =>
  write(pack, [{ row: textAt(pack, key), words }]);
const read = (pack: OpenPack, csv: string | Uint8Array, encoding?: string) =>
  importTexts(
    typeof csv === 'string' ? bytesOf(csv) : csv,
    textsOf(pack.library),
    (header) => languageOf(header, ['en', 'zh-TW']),
    encoding,
  );

test('a nested text of another pack gets a patch of one language, and clearing it leaves none', () => {
  const pack = open();
  const { key, field } = textsOf(pack.library).find((text) => /^routes\..*\.prize$/.test(text.field))!;
  translate(pack, key, { de: 'Beute' });
  expect(JSON.parse(pack.text('campaigns.json')!)).toEqual({
    'base:siege': { routes: { $edit: { [field.split('.')[1]!]: { prize: { de: 'Beute' } } } } },
  });
  translate(pack, key, { de: '' });
  expect(JSON.parse(pack.text('campaigns.json')!)).toEqual({});
  expect(() => translate(pack, key, { en: '' })).toThrow('cannot be empty');
});

test("an inherited text is listed once, and a placement's own name is listed too", () => {
  const placements = [{ id: 'boss', monster: 'base:orc', x: 30, y: 30, with: { name: 'Grub' } }];
  const pack = open({
    'heroes.json': { imp: { name: 'Imp', hp: 1 }, big: { extends: 'imp' } },
    'layouts.json': { den: { extends: 'base:empty', placements } },
  });
  const own = textsOf(pack.library).filter(({ id }) => id.startsWith('mod:'));
  expect(own.map(({ key }) => key)).toEqual([
    'heroes mod:imp name',
    'layouts mod:den placements.boss.with.name',
  ]);
  write(
    pack,
    own.map((row) => ({ row, words: { de: 'Wicht' } })),
  );
  expect(pack.load().content).toMatchObject({
    heroes: { 'mod:big': { name: { en: 'Imp', de: 'Wicht' } } },
    layouts: { 'mod:den': { placements: [{ with: { name: { en: 'Grub', de: 'Wicht' } } }] } },
  });
});

test('the whole base game can be translated, and then loads with nothing missing', () => {
  const pack = open();
  write(
    pack,
    textsOf(pack.library).map((row) => ({ row, words: { de: `${row.words.en}!` } })),
  );
  expect(pack.load().diagnostics).toEqual([]);
  expect(textsOf(pack.library).filter(({ words }) => words.de !== `${words.en}!`)).toEqual([]);
});

test('placeholders are compared by name, whatever their plural forms', () => {
  const en = '{amount} {amount|piece|pieces} for {name}';
  expect(placeholderWarning({ en, de: '{name}: {amount}' }, 'de')).toBeUndefined();
  expect(placeholderWarning({ en, de: '{amount} {nme}' }, 'de')).toBe(
    'de lacks {name}, and has {nme}, which the original does not.',
  );
});

describe('a sheet', () => {
  const risky = ['=1+1', '+x', '-5 gold', '@all', "'=quoted", 'a,"b";\r\nc', ' spaced '];
  const strings = Object.fromEntries(risky.map((text, at) => [`s${at}`, { text }]));

  test('that is unchanged changes nothing, and has no cell that is a formula', () => {
    const pack = open({ 'strings.json': strings });
    const csv = exportTexts(textsOf(pack.library), ['en', 'zh-TW', 'id']);
    expect(isTextTable(csv)).toBe(true);
    expect(new TextDecoder().decode(csv)).not.toMatch(/,text,"?[=+\-@]/);
    expect(read(pack, csv)).toEqual({ changes: [], notes: [], problems: [] });
  });

  test('brings back text that looks like a formula as it was', () => {
    const pack = open({ 'strings.json': strings });
    const own = textsOf(pack.library).filter(({ id }) => id.startsWith('mod:'));
    const csv = exportTexts(
      own.map((row) => ({ ...row, words: { id: row.words.en! } })),
      ['id'],
    );
    const bare = new TextDecoder().decode(csv).replaceAll(/,id:\w+\r\n/g, ',\r\n');
    expect(read(pack, bare).changes.map(({ words }) => words.id)).toEqual(
      risky.map((text) => text.replace('\r', '')),
    );
  });

  test('that is old undoes no later edit, and a cell that both changed is named', () => {
    const pack = open();
    const [orc, bat] = ['monsters base:orc name', 'monsters base:bat name'];
    const csv = new TextDecoder().decode(exportTexts([textAt(pack, orc), textAt(pack, bat)], ['en', 'de']));
    translate(pack, orc, { en: 'Brute' });
    translate(pack, bat, { de: 'Flatterer' });
    const { changes, problems } = read(
      pack,
      csv.replace('Orc,', 'Orc,Ork').replace('Bat,', 'Bat,Fledermaus'),
    );
    expect(changes.map(({ words }) => words)).toEqual([{ de: 'Ork' }]);
    expect(problems).toEqual([
      expect.stringMatching(/^Row 3: the de of base:bat was changed both.*"Flatterer" is kept/),
    ]);
  });

  test('names its bad rows, and keeps the rest', () => {
    const rows = [
      'Kind;ID;Field;PT_br;Notes',
      'monsters;base:ork;name;Orque;',
      'Monsters;base:orc;Name;Orque;checked',
      'monsters;base:orc;name;Outro;',
      'monsters;base:bat;name;Mor;ce;go',
      ';;;Solto;',
      'monsters;base:rat;name;;',
    ];
    const { changes, notes, problems } = read(open(), rows.join('\r\n'));
    expect(changes).toMatchObject([{ row: { id: 'base:orc' }, words: { 'pt-BR': 'Orque' } }]);
    expect(problems.map((problem) => problem.split(':')[0])).toEqual(['Row 2', 'Row 4', 'Row 5', 'Row 6']);
    expect(notes).toEqual([expect.stringContaining('Column E is left out')]);
  });

  test('with a space after each separator is refused, since the texts would get it', () => {
    expect(() => read(open(), 'kind, id, field, de\nmonsters, base:rat, name, Ratte')).toThrow(
      'A space follows',
    );
  });

  test('is read in the encoding that is named, and is told from a table of definitions', () => {
    const csv = Uint8Array.from('kind,id,field,de\nmonsters,base:rat,name,B\xe4r', (letter) =>
      letter.charCodeAt(0),
    );
    expect(read(open(), csv, 'windows-1252').changes[0]?.words).toEqual({ de: 'Bär' });
    expect(isTextTable(bytesOf('id,name,hp\norc,Orc,5'))).toBe(false);
  });
});
