import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { readCatalog } from '@lairsmith/catalog';
import { encode } from 'fast-png';
import { afterAll, expect, test } from 'vitest';
import { succeeds, Workplace } from './testing/command.ts';

const place = new Workplace();
afterAll(() => place.dispose());

const index = (folder) => readCatalog(readFileSync(place.at(folder, 'index.json'))).catalog;
const needing = (requires) => ({ requires: { base: '^1.0.0', ...requires } });

test('a catalog lists what loads, and names each pack that does not', async () => {
  const picture = encode({ width: 1, height: 1, data: new Uint8Array(4) });
  const more = {
    name: { en: '<b>Frost</b>' },
    tags: ['ice'],
    picture: 'cover.png',
    ...needing({ lib: '*' }),
  };
  const packs = [
    place.pack('frost', { 'cover.png': picture }, more),
    place.pack('lib'),
    place.pack('lib2', { 'heroes.json': { 'base:thief': { hp: 'many' } } }, { id: 'lib', version: '2.0.0' }),
    place.pack('lonely', {}, needing({ lib: '^2.0.0' })),
    place.pack('fake', { 'cover.png': 'no picture' }, { picture: 'cover.png' }),
    place.pack('blind', {}, { picture: 'gone.png' }),
  ];
  const { status, output } = await place.lairsmith('catalog', ...packs, '--out', 'mods');
  expect([status, existsSync(place.at('mods'))]).toEqual([1, false]);
  for (const words of [
    'lib 2.0.0: It has errors',
    'heroes.json:3',
    'lonely 1.0.0 needs lib ^2.0.0',
    '"gone.png"',
  ])
    expect(output).toContain(words);

  expect(await succeeds(place.lairsmith('catalog', ...packs, '--out', 'mods', '--keep-going'))).toContain(
    '4 versions left out',
  );
  const [frost, lib] = index('mods').packs;
  expect([frost, lib]).toMatchObject([
    {
      id: 'frost',
      name: more.name,
      tags: ['ice'],
      versions: [{ version: '1.0.0', requires: more.requires }],
    },
    { id: 'lib', versions: [{ version: '1.0.0' }] },
  ]);
  expect(readFileSync(place.at('mods', frost.picture))).toEqual(Buffer.from(picture));

  // What a list no longer names stays for one more round, for those who have that list open.
  for (const left of [2, 1]) {
    await succeeds(place.lairsmith('catalog', 'lib', '--out', 'mods'));
    expect(readdirSync(place.at('mods/zips'))).toHaveLength(left);
  }
  expect((await place.lairsmith('catalog', 'lib', '--out', 'frost')).output).toContain(
    'not an earlier catalog',
  );
});

test("a site's policy allows just its catalogs, and an address cannot add to it", async () => {
  const build = (...flags) => place.lairsmith('build', '--out', 'site', ...flags);
  await succeeds(build('--catalog', 'https://example.com/mods/index.json', '--catalog', '../near'));
  const page = readFileSync(place.at('site/index.html'), 'utf8');
  expect(page).toContain("connect-src 'self' https://example.com/mods/;");
  expect(page).toContain('catalogs="https://example.com/mods/ ../near/"');
  expect((await build('--catalog', 'https://example.com/;script-src *')).status).toBe(2);
});

test('an export replaces an earlier one, and no other file', async () => {
  place.write({ 'index.html': '<h1>Mine</h1>' });
  const statuses = [];
  for (const out of ['game.zip', 'game.zip', 'index.html'])
    statuses.push((await place.lairsmith('build', '--out', out)).status);
  expect([statuses, readFileSync(place.at('index.html'), 'utf8')]).toEqual([[0, 0, 2], '<h1>Mine</h1>']);
});
