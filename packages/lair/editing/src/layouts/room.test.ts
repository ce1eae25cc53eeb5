import { OpenPack } from '@lairsmith/editor/testing';
import { layoutOf } from '@lairsmith/editor/toolkit';
import { layoutRolesOf } from '@lairsmith/packs';
import { expect, test } from 'vitest';
import { roomOf, tilesOf } from './room.ts';
import { survey } from './survey.ts';

function surveyWith(patches: object, placements: object[] = []) {
  const moss = { extends: 'base:floor', tags: ['soft'] };
  const { library } = new OpenPack({ 'tiles.json': JSON.stringify({ moss, ...patches }) });
  const layout = layoutOf(layoutRolesOf(library.kind('layouts'))!, {
    legend: { '.': 'base:floor', m: 'mod:moss' },
    rows: ['.m.'],
    entrances: [{ x: 12.5, y: 12.5 }],
    placements,
    crystalPositions: [{ x: 62.5, y: 12.5 }],
  });
  return survey(roomOf(layout), tilesOf(layout, library));
}

test('a route is blocked by a tile that a patch to its tag makes solid, as in the game', () => {
  expect(surveyWith({})).toMatchObject({ routes: [{ length: 50 }], faults: [] });
  expect(surveyWith({ '#soft': { solid: true } })).toMatchObject({
    routes: [undefined],
    faults: [{ code: 'unreachable-crystal' }],
  });
});

test('a placed trap, item or pile of gold is a fault only if it has a patrol', () => {
  const at = { x: 37.5, y: 12.5 };
  for (const thing of [{ trap: 'base:spikes' }, { item: 'mod:key' }, { gold: 5 }]) {
    expect(surveyWith({}, [{ ...thing, ...at }]).faults).toEqual([]);
    expect(surveyWith({}, [{ ...thing, ...at, waypoints: [at] }]).faults).toHaveLength(1);
  }
});
