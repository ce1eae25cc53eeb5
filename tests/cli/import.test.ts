import { readdirSync, readFileSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { ldtkLevel, tiled } from '../../packages/importers/src/testing/maps.ts';
import { succeeds, Workplace } from './testing/command.ts';

const place = new Workplace();
afterAll(() => place.dispose());

test('import finds the level files beside a project, and writes nothing for a map that it refuses', async () => {
  const pack = place.pack('maps');
  place.write({
    'art/world.ldtk': { levels: [{ identifier: 'Cave', externalRelPath: 'world/cave.ldtkl' }] },
    'art/world/cave.ldtkl': ldtkLevel('Cave', '#. ..'),
    'art/hex.tmj': tiled('#', [], { orientation: 'hexagonal' }),
  });
  expect(await place.lairsmith('import', 'art/hex.tmj', '--into', pack)).toMatchObject({
    status: 1,
    output: expect.stringMatching(/is hexagonal/),
  });
  expect(readdirSync(place.at(pack))).toEqual(['pack.json']);
  expect(await succeeds(place.lairsmith('import', 'art/world.ldtk', '--into', pack))).toMatch(
    /Left out the layer "Decor"/,
  );
  expect(JSON.parse(readFileSync(place.at(pack, 'layouts/cave.json'), 'utf8')).cave.rows).toEqual([
    '#.',
    '..',
  ]);
});

test('a table goes out to a spreadsheet and comes back with one value changed', async () => {
  const source = '{\n  // tuned by ear\n  "zoe": { "name": "Zoe", "hp": 123 }\n}\n';
  const pack = place.pack('tables', { 'heroes.json': source });
  await succeeds(place.lairsmith('export', 'heroes', pack, '--out', 'heroes.csv'));
  place.write({ 'heroes.csv': readFileSync(place.at('heroes.csv'), 'utf8').replace('123', '99') });
  await succeeds(place.lairsmith('import', 'heroes.csv', '--into', pack));
  expect(readFileSync(place.at(pack, 'heroes.json'), 'utf8')).toBe(source.replace('123', '99'));
});
