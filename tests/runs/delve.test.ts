import { expect, test } from 'vitest';
import { actionsOf, createWorld, stageOf, variablesOf } from '../../packages/lair/sim/src/index.ts';
import { rulesOf, type Files } from '../../packages/lair/sim/src/testing/content.ts';
import { at, Game, layoutOf, scene } from '../../packages/lair/sim/src/testing/scene.ts';

const delve = (picture: string, cast: Record<string, object> = {}, files: Files = {}) =>
  scene(picture, { cast, files, gold: 500, setup: { campaign: 'delve:delve' } });

function wait(game: Game, turns: number): Game {
  for (let turn = 0; turn < turns; turn++) game.run(6, { type: 'wait' });
  return game;
}

/** A room with more things in it than one letter a square allows. */
const withMore = (picture: string, ...placements: object[]) =>
  delve(picture, {}, { 'layouts.json': { room: { ...layoutOf(picture), placements } } });

test.each(['fire', 'haze'])('a monster in %s takes no harm but the ground’s', (trap) => {
  const ids = Object.keys(rulesOf().content.monsters).filter((id) => id.startsWith('delve:'));
  const cells = ids.map((monster, index) => ({ monster, ...at(2 + 4 * index, 0) }));
  const game = withMore(
    `@#${'.###'.repeat(ids.length)}`,
    ...cells.map((cell) => ({ ...cell, with: { hp: 1000, speed: 0, attack: 0, range: 0 } })),
    ...cells.map(({ x, y }) => ({ trap: `delve:${trap}`, x, y })),
  );
  wait(game, 4);
  // Burning takes 2 a turn at depth 1, or twice that from a troll. Choking takes a twentieth.
  const blows = game.eventsOf('damage').filter(({ side }) => side !== 'keeper');
  const isGround = ({ element, amount }: (typeof blows)[number]) =>
    trap === 'fire' ? element === 'delve:flame' : amount === 50;
  const isPlaced = ({ unit }: (typeof blows)[number]) =>
    game.world.units.some(({ id, maxHp }) => id === unit && maxHp === 1000);
  expect(blows.filter(isGround).length).toBeGreaterThan(ids.length);
  expect(blows.filter((blow) => isPlaced(blow) && !isGround(blow))).toEqual([]);
});

test('quills hurt whoever strikes them', () => {
  const game = delve('@q', {
    q: { monster: 'delve:quillback', with: { hp: 1000, attack: 0, stats: { armor: -99 } } },
  });
  wait(game, 2);
  expect(game.keeper.hp).toBeLessThan(game.keeper.maxHp);
});

test.each([2, 10])('level %i is played at the largest size, and its grass burns', (depth) => {
  const generator = { columns: 8, rows: 8, cellWidth: 32, cellHeight: 32, smallest: 28 };
  const blaze = { use: 'SPAWN', trap: 'delve:fire', to: 'tiles', when: "tile.is('#flammable')" };
  const campaign = {
    rooms: { $edit: { '*': { generator } } },
    triggers: [{ on: 'timer', every: 0.1, once: true, effects: [blaze] }],
  };
  const rules = rulesOf({ 'campaigns.json': { 'delve:delve': campaign } });
  const game = new Game(rules, { campaign: 'delve:delve', seed: 1, start: { depth } });
  const before = stageOf(game.world, rules).terrain;
  game.run(1);
  game.world.dialogs = [];
  wait(game, 4);
  const count = (tiles: string[], id: string) => tiles.filter((tile) => tile === `delve:${id}`).length;
  const { tiles } = stageOf(game.world, rules).terrain;
  expect([tiles.length, count(before.tiles, 'ash'), count(tiles, 'grass')]).toEqual([256 * 256, 0, 0]);
  expect(count(tiles, 'ash')).toBe(count(before.tiles, 'grass'));
  expect(Math.min(count(tiles, 'ash'), count(tiles, 'shallows'))).toBeGreaterThan(0);
});

test('a campaign that extends Delve shows food', () => {
  const rules = rulesOf({ 'campaigns.json': { deeper: { extends: 'delve:delve' } } });
  const world = createWorld(rules, { campaign: 'mod:deeper', seed: 1 });
  expect(variablesOf(world, rules).map(({ id }) => id)).toContain('delve:food');
});

test('the King draws his runes over gas', () => {
  const king = { monster: 'delve:king', ...at(2, 0), with: { speed: 0, attack: 1, stats: { skill: 99 } } };
  const game = wait(withMore('@..', king, { trap: 'delve:haze', ...at(0, 0) }), 2);
  const underfoot = game.world.traps.filter(({ x }) => x === game.keeper.x);
  expect(underfoot.map(({ definition }) => definition)).toEqual(['delve:haze', 'delve:rune']);
});

test('Rest is refused while health reads as full, and is told in the log', () => {
  const game = delve('@.');
  game.keeper.hp -= 0.5;
  expect(actionsOf(game.world, game.rules).find(({ id }) => id === 'delve:rest')?.refusal).toBe('unmet');
  game.keeper.hp -= 0.5;
  expect(game.run(6, { type: 'act', action: 'delve:rest' }).log).toEqual([
    'You rest, and your wounds close.',
  ]);
});

const selling = (item: string, cost: number | string): Files => ({
  'items.json': { [item]: { cost } },
  'campaigns.json': {
    'delve:delve': { triggers: [{ on: 'room-start', effects: [{ use: 'SPAWN', item, forSale: true }] }] },
  },
});

test("a ware's price follows an edit of it, and no other", () => {
  const game = wait(delve('#@.#', {}, selling('delve:axe', "var('delve:food')")), 20);
  expect(game.edit({}).world.items[0]?.price).toBe(80);
  expect(game.edit(selling('delve:axe', 7)).world.items[0]?.price).toBe(7);
});

test('buying, wearing and dropping are told in the log', () => {
  const item = 'delve:axe';
  const game = wait(delve('#@.#', {}, selling(item, 7)), 1)
    .run(6, { type: 'move', x: 1, y: 0 })
    .run(6, { type: 'buy' });
  for (const type of ['unequip', 'equip', 'drop'] as const) game.run(6, { type, item });
  expect(game.log).toEqual([
    'You buy the Great Axe for 7 gold.',
    'You take off the Great Axe.',
    'You equip the Great Axe.',
    'You drop the Great Axe.',
  ]);
});

test('thrown Frost is told in the log, and bursts as what it does', () => {
  const game = wait(delve('@f...', { f: { item: 'delve:frost' } }).run(6, { type: 'move', x: 1, y: 0 }), 1);
  game.run(6, { type: 'act', action: 'delve:throw-frost', ...at(4, 0) });
  expect(game.log.at(-1)).toBe('You use the Potion of Frost.');
  expect(game.eventsOf('blast')).toMatchObject([{ status: 'delve:frozen' }]);
});
