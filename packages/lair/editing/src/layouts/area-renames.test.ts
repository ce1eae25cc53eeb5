import { OpenPack } from '@lairsmith/editor/testing';
import { expect, test } from 'vitest';
import { followArea } from './area-renames.ts';

test("an area's new id goes into the layout's effects that name it", () => {
  const areas = ['gate', 'pit'].map((id) => ({ id, x: 0, y: 0, width: 25, height: 25 }));
  const effects = areas.map(({ id }) => ({ use: 'SET_TILE', tile: 'base:floor', area: id }));
  const den = { extends: 'base:empty', areas, triggers: [{ on: 'timer', effects }] };
  const definition = new OpenPack({ 'layouts.json': JSON.stringify({ den }) }).get('layouts', 'mod:den');
  const [more] = followArea({ definition, edits: [{ op: 'set', path: ['areas', 1, 'id'], value: 'moat' }] });
  expect(more?.edits).toEqual([{ op: 'set', path: ['triggers', 0, 'effects', 1, 'area'], value: 'moat' }]);
});
