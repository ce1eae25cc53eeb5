import { expect, test } from 'vitest';
import { actionsOf, hashWorld, previewAction, stageOf } from '../index.ts';
import { rulesOf } from '../testing/content.ts';
import { add, at, Game, layoutOf, post, scene } from '../testing/scene.ts';

const act = (more = {}) => ({ type: 'act', action: 'mod:x', ...more });
const spell = (picture, action, options = {}) =>
  scene(picture, {
    cast: { p: post() },
    keeper: { actions: ['x'] },
    gold: 100,
    ...options,
    files: {
      'variables.json': { a: {}, souls: { start: 1 } },
      'actions.json': { x: { name: 'X', cost: 10, effects: [add('a')], ...action } },
      ...options.files,
    },
  });
const wall = { aim: 'tile', effects: [{ use: 'SET_TILE', tile: 'base:wall' }] };

test.each([
  ['gold', { cost: 101 }, {}],
  ['costs', { costs: { souls: 2 } }, {}],
  ['unmet', { when: "var('a')" }, {}],
  ['range', { aim: 'point', range: 20 }, at(3, 0)],
  ['no-target', { aim: 'unit', targets: 'enemies' }, at(0, 0)],
  ['no-target', { aim: 'unit', when: 'target.hp < 5' }, at(6, 0)],
  ['blocked', { ...wall, tiles: ['base:water'] }, at(3, 0)],
  ['blocked', wall, at(30, 0)],
  ['occupied', wall, at(6, 0)],
  ['sealed', wall, at(3, 0)],
  ['unknown', {}, { of: 999 }],
])('an action refused for %s costs nothing', (reason, action, aim) => {
  const game = spell('@*....pE', action).run(1, act(aim));
  expect([game.refusals, game.purse, game.var('souls'), game.var('a')]).toEqual([[reason], 100, 1, 0]);
});

test('an aim at a square means the trap that holds it, before one that overlays it', () => {
  const lay = (trap) => ({ name: trap, aim: 'tile', effects: [{ use: 'SPAWN', trap, spread: 0 }] });
  const game = scene('@...', {
    keeper: { actions: ['mark', 'pit', 'clear'] },
    files: {
      'traps.json': { mark: { name: 'Mark', overlays: true }, pit: { name: 'Pit' } },
      'actions.json': {
        mark: lay('mark'),
        pit: lay('pit'),
        clear: { name: 'Clear', aim: 'tile', effects: [{ use: 'REMOVE', trap: true }] },
      },
    },
  });
  const after = (...names) => {
    for (const name of names) game.run(1, { type: 'act', action: `mod:${name}`, ...at(2, 0) });
    return game.world.traps.map(({ definition }) => definition);
  };
  expect(after('mark', 'pit', 'mark', 'pit')).toEqual(['mod:mark', 'mod:pit']);
  expect(game.refusals).toEqual(['occupied', 'occupied']);
  expect(after('clear')).toEqual(['mod:mark']);
  expect(after('clear')).toEqual([]);
});

test('a cooldown passes, and `once` does not', () => {
  const twice = (action) => spell('@', action).run(30, act()).run(30, act()).run(1, act());
  expect(twice({ cooldown: 1 })).toMatchObject({ refusals: ['cooldown'], purse: 80 });
  expect(twice({ once: true })).toMatchObject({ refusals: ['unknown', 'unknown'], purse: 90 });
});

test("the Keeper's ability is its first spell, and asking changes nothing", () => {
  const { world, rules } = spell('@..p', { aim: 'unit', effects: [{ use: 'DAMAGE', amount: '3d6' }] }).run(1);
  const before = hashWorld(world);
  expect(actionsOf(world, rules).map(({ id }) => id)).toEqual(['ability', 'mod:x', 'base:barricade']);
  expect(previewAction(world, rules, act(at(3, 0)))).toMatchObject({ changes: [{ do: 'damage' }] });
  expect(hashWorld(world)).toBe(before);
});

test('an upgrade keeps the share of health, and an upgraded trap sells for more', () => {
  const files = {
    'monsters.json': { 'base:rat': { hp: 10, actions: ['x'] }, 'base:orc': { hp: 80 } },
    'traps.json': { 'base:swamp': { actions: ['y'] } },
    'actions.json': {
      x: {
        name: 'X',
        effects: [
          { use: 'DAMAGE', amount: 5 },
          { use: 'TRANSFORM', monster: 'base:orc' },
        ],
      },
      y: { name: 'Y', cost: 40, effects: [{ use: 'TRANSFORM', trap: 'base:totem' }] },
    },
  };
  const game = scene('@r^', {
    cast: { r: { monster: 'base:rat', side: 'keeper' }, '^': { trap: 'base:swamp' } },
    files,
    gold: 40,
  });
  const [trap] = game.world.traps;
  game.run(1, act({ of: game.unit('r').id }), act({ action: 'mod:y', of: trap.id }));
  expect([game.unit('r').hp, trap.definition]).toEqual([40, 'base:totem']);
  expect(game.run(1, { type: 'sell', id: trap.id }).purse).toBe(20);
});

test('heroes walk round a new wall at once', () => {
  const game = spell('E.t..*.\n.......\n......@', wall, {
    cast: { t: post({ speed: 150, behavior: [{ use: 'SEEK_CRYSTAL', always: true }], attack: 1 }) },
  });
  game.run(120, act(at(3, 0)));
  expect(stageOf(game.world, game.rules).terrain.tiles[3]).toBe('base:wall');
  expect(game.world.run.crystalHp).toBeLessThan(250);
});

test('a dialog stops the world until it is answered', () => {
  const choices = [
    { text: 'No', when: 0 },
    { text: 'One', effects: [add('a', 1)] },
    { text: 'Two', effects: [add('a', 2)] },
  ];
  const game = spell('@', { effects: [{ use: 'DIALOG', text: 'Which?', choices }] }).run(30, act());
  expect([game.world.time, game.world.dialogs[0].choices.length]).toEqual([0, 2]);
  game.run(1, { type: 'answer', index: 5 }).run(1, { type: 'answer', index: 1 });
  expect([game.refusals, game.world.time, game.var('a')]).toEqual([['unknown'], 1, 2]);
});

test('of two items with one action, the one named is used up', () => {
  const item = { name: 'I', carried: true, actions: ['x'] };
  const setup = { trial: { placements: [], items: ['mod:i', 'mod:j'] } };
  const game = spell('@', {}, { files: { 'items.json': { i: item, j: item } }, setup }).run(
    1,
    act({ item: 'mod:j' }),
  );
  expect(game.world.run.inventory.map(({ definition }) => definition)).toEqual(['mod:i']);
});

test('on a turn clock an action takes a turn, and cannot be aimed at what is out of sight', () => {
  const files = { 'campaigns.json': { 'base:siege': { clock: { mode: 'turns' }, sight: {} } } };
  const turnsOf = (action, aim = {}) => spell('@#p', action, { files }).run(20, act(aim)).world.run.turns;
  expect([turnsOf({}), turnsOf({ takesTurn: false }), turnsOf({ aim: 'unit' }, at(2, 0))]).toEqual([1, 0, 0]);
});

test('a wall that waits on an earlier effect cannot seal the crystal in either', () => {
  const effects = [add('a'), { ...wall.effects[0], when: "var('a')" }];
  const game = spell('@*....pE', { ...wall, effects }).run(1, act(at(3, 0)));
  expect([game.var('a'), game.world.room.tiles]).toEqual([1, {}]);
});

test('nor can a wall that an answer brings', () => {
  const effects = [
    { use: 'DIALOG', text: 'Build?', choices: [{ text: 'Yes', effects: [add('a'), ...wall.effects] }] },
  ];
  const game = spell('@*....pE', { ...wall, effects }).run(1, act(at(3, 0)));
  expect([game.run(1, { type: 'answer', index: 0 }).var('a'), game.world.room.tiles]).toEqual([1, {}]);
});

test('an action that takes a turn waits for the turn before it', () => {
  const files = { 'campaigns.json': { 'base:siege': { clock: { mode: 'turns' } } } };
  expect(spell('@', {}, { files }).run(1, act()).run(1, act()).refusals).toEqual(['not-now']);
});

test('a follower cannot buy a `once` upgrade again in the next room', () => {
  const rules = rulesOf({
    'actions.json': { x: { name: 'X', once: true, effects: ['WIN'] } },
    'monsters.json': { 'base:orc': { actions: ['x'] } },
    'layouts.json': {
      first: layoutOf('@o.E', { o: { monster: 'base:orc', side: 'keeper' } }),
      next: layoutOf('@..E'),
    },
    'campaigns.json': {
      'base:siege': { phases: ['day'], rooms: [{ layouts: ['first'] }, { layouts: ['next'] }] },
    },
  });
  const game = new Game(rules, { campaign: 'base:siege', seed: 1 });
  const upgrade = () => game.run(3, act({ of: game.all('base:orc')[0].id }));
  expect([upgrade().world.run.depth, upgrade().refusals]).toEqual([2, ['unknown']]);
});

test("a monster's action is not aimed at that monster", () => {
  const files = {
    'actions.json': { x: { name: 'X', aim: 'unit', targets: 'allies' } },
    'monsters.json': { 'base:orc': { actions: ['x'] } },
  };
  const game = scene('@....o', { cast: { o: { monster: 'base:orc', side: 'keeper' } }, files });
  expect(game.run(1, act({ of: game.unit('o').id, ...at(5, 0) })).refusals).toEqual(['no-target']);
});
