import { defineKind, field, type Roles } from '@lairsmith/packs';
import { expect, test } from 'vitest';
import { checkGame } from './check-game.ts';
import { sprites } from './media/sprites.ts';
import { tiles } from './media/tiles.ts';

const point = { x: field.number(), y: field.number() };
const route = field.list(field.object(point));
const group = {
  foe: field.reference('tiles'),
  many: field.integer(),
  wait: field.seconds(),
  gate: field.string(),
};
const fields = {
  map: field.list(field.string()),
  key: field.record(field.reference('tiles')),
  start: field.object(point),
  gates: field.list(field.object({ id: field.id(), ...point, route })),
  zones: field.list(field.object({ ...point, width: field.number(), height: field.number() })),
  props: field.list(field.object({ ...point, look: field.reference('sprites') })),
  rounds: field.list(field.object({ squads: field.list(field.object(group)) })),
};
const grid = { rows: 'map', legend: 'key', tileSize: 16 };
const waves = { list: 'rounds' };
const groups = { list: 'squads', who: 'foe', count: 'many', delay: 'wait', interval: 'wait', at: 'gate' };

function check(roles: object) {
  const levels = defineKind({ name: 'levels', description: '', fields, roles: roles as Roles<'map'> });
  return checkGame({ kinds: [sprites, tiles, levels], packs: [] });
}

test('roles on fields of the right types pass, whatever the fields are named', () => {
  const markers = { points: ['start', { field: 'gates' }], paths: ['gates.route'], areas: ['zones'] };
  const timeline = { waves, groups: { ...groups, points: 'levels.gates' } };
  expect(check({ grid, ...markers, things: ['props'], ...timeline })).toEqual([]);
});

test('a mistake says which role of which kind it is in', () => {
  expect(check({ grid, points: ['strat'] })).toEqual([
    {
      path: ['kinds', 2, 'roles', 'points'],
      at: { name: 'levels', within: 'roles', key: 'points' },
      message:
        'The role "points" of "levels" names the field "strat", which does not exist. Did you mean "start"?',
    },
  ]);
});

test.each([
  [{ grid: { ...grid, rows: 'start' } }, '"start", which must be a list of strings'],
  [{ grid: { ...grid, legend: 'map' } }, '"map", which must be a record of references'],
  [{ grid: { ...grid, tileSize: undefined } }, 'needs "tileSize"'],
  [{ grid: 'map' }, 'must be an object'],
  [{ grid, point: ['start'] }, 'does not exist. Did you mean "points"?'],
  [{ grid, points: 'start' }, 'must be a list'],
  [{ grid, points: ['map'] }, 'must be an object with the numbers x and y'],
  [{ grid, points: [{ field: 'start', lable: 'A' }] }, 'has no "lable". Did you mean "label"?'],
  [{ points: ['start'] }, 'needs the role "grid"'],
  [{ grid, paths: ['start'] }, 'must be a list of objects'],
  [{ grid, paths: ['gates.route'] }, 'inside "gates", which must be among the "points"'],
  [{ grid, areas: ['gates'] }, 'x, y, width and height'],
  [{ grid, things: ['gates'] }, 'and a reference'],
  [{ waves }, 'needs the role "groups"'],
  [{ waves: { list: 'map' }, groups }, '"map", which must be a list of objects'],
  [{ waves, groups: { ...groups, who: ['foe', 'many'] } }, '"many", which must be a reference'],
  [{ waves, groups: { ...groups, count: 'gate' } }, 'must be a number or a formula'],
  [{ waves, groups: { ...groups, points: 'level.gates' } }, 'the kind "level", which the game does not have'],
  [{ waves, groups: { ...groups, points: 'levels.props' } }, 'points that have an id'],
])('%j is refused', (roles, words) => {
  expect(check(roles).map(({ message }) => message)).toEqual([expect.stringContaining(words)]);
});
