import { expect, test } from 'vitest';
import { createScope } from '../create-scope.ts';
import { createLoadCache, loadPacks } from '../index.ts';
import { beastPack, bytesOf, core, toy } from '../testing/toy.ts';
import { parseFile } from '../text/parse.ts';
import { buildTable, type Table } from './table.ts';

function reloads(...states: unknown[]) {
  const options = { ...toy, cache: createLoadCache() };
  return states.map((beasts) => loadPacks([core, beastPack(beasts)], options));
}

test("an edit of a parent's value reaches its descendants, and no other definition", () => {
  const family = (speed: number) => ({
    pup: { extends: 'dog', speed: { $add: 1 } },
    dog: { extends: 'kin' },
    kin: { abstract: true, name: 'Kin', hp: 1, speed },
    cat: { name: 'Cat', hp: 1 },
  });
  const [first, second] = reloads(family(20), family(30)).map(({ content }) => content.beasts!);
  expect([first!['mod:pup'], second!['mod:pup']]).toMatchObject([{ speed: 21 }, { speed: 31 }]);
  expect(second!['mod:cat']).toBe(first!['mod:cat']);
});

test('a warning about a tag comes and goes with the one definition that has it', () => {
  const tagged = (tag: string, hp: number) => ({
    cat: { name: 'Cat', hp, tags: [tag] },
    '#tame': { legs: 3 },
  });
  const loads = reloads(tagged('tame', 1), tagged('tame', 2), tagged('shy', 2), tagged('tame', 2));
  expect(loads.map(({ diagnostics }) => diagnostics.map(({ code }) => code))).toEqual([
    [],
    [],
    ['unknown-tag'],
    [],
  ]);
});

test('an edit of a value can be the one that the content has no room for', () => {
  const manifest = { id: 'mod', requires: {}, optional: {}, renamed: {} };
  const scope = createScope([{ manifest, assets: [], plugins: [] }], toy.kinds, toy.plugins);
  const basis = { kind: 'beasts', scope, shape: scope.shapes.get('beasts')!, validator: undefined };
  const named = (name: string) => [parseFile('mod', 'beasts.json', bytesOf({ cat: { name, hp: 1 } }))];
  const table = buildTable(named('Cat'), basis, Infinity, undefined) as Table;
  expect(buildTable(named('Cats'), basis, table.size + 1, table)).toMatchObject({ size: table.size + 1 });
  expect(buildTable(named('Cats'), basis, table.size, table)).toMatchObject({
    overflow: { code: 'too-large' },
  });
});
