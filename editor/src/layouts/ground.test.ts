import { layoutRolesOf } from '@lairsmith/packs';
import { expect, test } from 'vitest';
import { OpenPack } from '../definitions/testing/open.ts';
import { floorOf } from './ground.ts';
import { layoutOf } from './layout.ts';

test.each([
  [{}, ['mm.'], 'mod:moss'],
  [{ '#soft': { solid: true } }, ['mm.'], 'base:floor'],
  [{ '#soft': { solid: true } }, ['mmm'], 'base:floor'],
])('with the patches %j, erasing in %j leaves %s', (patches, rows, floor) => {
  const moss = { extends: 'base:floor', tags: ['soft'] };
  const { library } = new OpenPack({ 'tiles.json': JSON.stringify({ moss, ...patches }) });
  const legend = { m: 'mod:moss', '.': 'base:floor' };
  expect(floorOf(layoutOf(layoutRolesOf(library.kind('layouts'))!, { legend, rows }), library)).toBe(floor);
});
