import { expect, test } from 'vitest';
import { at, post, scene } from '../testing/scene.ts';

const cast = { a: post({ hp: 90 }), b: post({ hp: 80 }), c: post({ hp: 70 }), d: post(), '^': { trap: 't' } };
const shoot = (more) => ({ use: 'SHOOT', effects: [{ use: 'DAMAGE', amount: 1 }], ...more });
const hitIn = (game) =>
  game
    .eventsOf('damage')
    .map(({ unit }) => ['a', 'b', 'c', 'd'].find((glyph) => game.unit(glyph)?.id === unit))
    .join('');

function turret(picture, shot, trap = {}) {
  const t = { name: 'T', radius: 300, every: 99, limit: 1, effects: [shoot(shot)], ...trap };
  const game = scene(picture, { cast, files: { 'traps.json': { t } }, keeper: { range: 0 } }).run(120);
  expect(game.world.projectiles).toEqual([]);
  return hitIn(game);
}

test.each([
  ['it hits the unit reached', '@^.a.b.c', {}, {}, 'a'],
  ['it flies past others to that unit', '@^.a.b.c', {}, { pick: 'weakest' }, 'c'],
  ['it pierces in its line', '@^.a.b.c.d', { pierce: 2 }, {}, 'abc'],
  ['it pierces those on its way too', '@^.a.b.c', { pierce: 1 }, { pick: 'weakest' }, 'ac'],
  ['it pierces no one beside its line', '@^.a...\n.....b.', { pierce: 2 }, {}, 'a'],
  ['it jumps to each once', '@^.a...\n...bc..', { chain: 9, reach: 30 }, {}, 'abc'],
  ['it jumps no farther than its reach', '@^.a...b', { chain: 9, reach: 80 }, {}, 'a'],
  ['a wall stops it', '@^#a', {}, {}, ''],
  ['a wall stops a jump', '@^.a#b', { chain: 1 }, {}, 'a'],
  ['water does not stop it', '@^~a', {}, {}, 'a'],
  ['no speed takes it through a unit', '@^.a.b', { speed: 1e9, pierce: 1 }, {}, 'ab'],
])('%s', (_, picture, shot, trap, hits) => expect(turret(picture, shot, trap)).toBe(hits));

test('it takes time, and one that is aimed at a point hits the first enemy', () => {
  const files = { 'actions.json': { x: { name: 'X', aim: 'point', effects: [shoot({ speed: 60 })] } } };
  const game = scene('@...a.b', { cast, files, keeper: { range: 0, actions: ['x'] } });
  expect(hitIn(game.run(60, { type: 'act', action: 'mod:x', ...at(1, 0) }))).toBe('');
  expect(hitIn(game.run(120))).toBe('a');
});

test("a trap's shot follows the Keeper too", () => {
  const t = { name: 'T', radius: 300, every: 99, affects: 'allies', effects: [shoot()] };
  expect(scene('@...^', { cast, files: { 'traps.json': { t } } }).run(60).keeper.hp).toBe(4999);
});
