import { expect, test } from 'vitest';
import { OpenPack } from '../definitions/testing/open.ts';
import { namesakeOf } from './assets.ts';

test("a dropped file's namesake is the pack's own file of that name, however it was spelled", () => {
  const { library } = new OpenPack({
    'sprites.json': '{ "town": { "image": "assets/old-city.svg" }, "road": { "extends": "town" } }',
    'assets/old-city.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"/>',
  });
  const pathFor = (name: string) =>
    namesakeOf(library, { kind: 'sprites', field: 'image', usedAs: 'sprite' }, name)?.path;
  expect(['Old City.SVG', 'old-city.png', 'door.svg'].map(pathFor)).toEqual([
    'assets/old-city.svg',
    undefined,
    undefined,
  ]);
});
