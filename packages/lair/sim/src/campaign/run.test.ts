import { expect, test } from 'vitest';
import { createWorld, mapRunIds, planWaves, previewRoom, shopOf, wavesOf } from '../index.ts';
import { loadMod, rulesOf } from '../testing/content.ts';
import { at, Game, layoutOf } from '../testing/scene.ts';

/** Siege in one small room, with one pile of 100 and a single feeble hero each night. */
function siege(campaign = {}, setup = {}, keeper = { attack: 999, range: 999 }) {
  const rooms = Array.from({ length: 5 }, () => ({ layouts: ['room'], waves: ['set'] }));
  const files = {
    'layouts.json': { room: layoutOf('########## #E.......# #.....$@*# ##########', { $: { gold: 100 } }) },
    'heroes.json': { h: { name: 'H', hp: 1, behavior: 'STATIONARY', targetCrystalChance: 0 } },
    'waves.json': { set: { waves: [{ delay: 10, groups: [{ hero: 'h' }] }] } },
    'keepers.json': { 'base:keeper': keeper },
    'gold.json': { 'base:standard': { piles: { min: 0, max: 0 } } },
    'campaigns.json': {
      'base:siege': {
        rooms,
        routes: [],
        scatter: { monsterCount: 0, itemCount: 0 },
        startingGold: 1000,
        ...campaign,
      },
    },
  };
  return new Game(rulesOf(files), { campaign: 'base:siege', seed: 1, ...setup }, files);
}

const night = (game) => game.run(30).run(602, { type: 'startNight' });
const leave = (game) => game.run(1, { type: 'chooseReward', index: 0 }, { type: 'chooseRoom', index: 0 });

test('a crystal kept through all rooms earns each bonus in turn, and unlocks for later runs', () => {
  const game = siege();
  const results = Array.from({ length: 5 }, () => {
    const { bonusGold, rewards, rooms, rareTrap } = night(game).world.result;
    leave(game);
    return [bonusGold, rewards.length, rooms.length, rareTrap];
  });
  expect(results).toEqual([
    [0, 3, 2, ''],
    [30, 3, 2, ''],
    [30, 3, 2, ''],
    [30, 4, 2, ''],
    [30, 4, 0, 'base:void-rune'],
  ]);
  const { phase, run } = game.world;
  expect([phase, run.crystalsIntact, run.unlocks.rewards]).toEqual(['won', 5, [run.rewards.at(-1)]]);

  const next = siege({}, { unlocks: run.unlocks });
  expect(shopOf(next.world, next.rules).map(({ id }) => id)).toContain('base:void-rune');
  expect(next.world.run.rewards).toEqual(run.unlocks.rewards);
});

test("the crystal's health persists, and a room without it earns nothing", () => {
  const game = siege({ rewards: [] });
  game.world.run.crystalHp = 17;
  leave(night(leave(night(game))));
  expect(game.world.run).toMatchObject({ depth: 3, crystalHp: 17, crystalsIntact: 2 });
  game.world.run.crystalHp = 0;
  expect(night(game).world.result).toMatchObject({ bonusGold: 0, crystalIntact: false });
  expect(leave(game).world.run).toMatchObject({ depth: 4, crystalHp: 0, crystalsIntact: 2 });
});

test('the run is lost with the Keeper, and with the crystal only if the campaign says so', () => {
  const phaseAfter = (game, harm) => (harm(game.world), game.run(1).world.phase);
  expect(phaseAfter(siege(), (world) => (world.units[0].hp = 0))).toBe('lost');
  expect(phaseAfter(siege(), (world) => (world.run.crystalHp = 0))).toBe('day');
  expect(phaseAfter(siege({ crystal: { endsRun: true } }), (world) => (world.run.crystalHp = 0))).toBe(
    'lost',
  );
});

test('the most expensive survivors follow, the Keeper heals, and traps sell for half', () => {
  const game = siege({ carry: { monsters: 1 }, rewards: [] });
  game.run(
    1,
    { type: 'hire', monster: 'base:goblin', ...at(4, 2) },
    { type: 'hire', monster: 'base:orc', ...at(3, 2) },
  );
  game.run(
    1,
    { type: 'build', trap: 'base:spikes', ...at(8, 1) },
    { type: 'build', trap: 'base:spikes', ...at(7, 1) },
  );
  game.run(1, { type: 'sell', id: game.world.traps[0].id });
  const { monsters } = game.rules.content;
  game.keeper.hp = 1;
  leave(night(game));
  expect(game.world.run.ledger.spent).toBe(monsters['base:goblin'].cost + monsters['base:orc'].cost + 20);
  expect(game.world.units.map(({ definition }) => definition)).toEqual(['base:keeper', 'base:orc']);
  expect(game.keeper.hp).toBe(game.keeper.maxHp);
});

test.each([
  ['blocked', { type: 'hire', monster: 'base:goblin', ...at(0, 0) }],
  ['occupied', { type: 'build', trap: 'base:spikes', ...at(8, 2) }],
  ['gold', { type: 'hire', monster: 'base:orc', ...at(3, 1) }],
  ['unknown', { type: 'hire', monster: 'base:leprechaun', ...at(3, 1) }],
  ['unknown', { type: 'sell', id: 1 }],
  ['unknown', { type: 'moveTo', x: NaN, y: 0 }],
  ['not-now', { type: 'callWave' }],
  ['not-now', { type: 'chooseRoom', index: 0 }],
])('a command is refused as %s, and costs nothing: %j', (reason, command) => {
  const game = siege({ startingGold: 40 }).run(1, command);
  expect(game.events).toEqual([{ type: 'refused', reason }]);
  expect(game.purse).toBe(40);
});

test('a monster can be moved by day only', () => {
  const game = siege().run(1, { type: 'hire', monster: 'base:skeleton', ...at(4, 2) });
  const [, unit] = game.world.units;
  game
    .run(1, { type: 'place', id: unit.id, ...at(3, 1) })
    .run(1, { type: 'startNight' }, { type: 'place', id: unit.id, ...at(5, 1) });
  expect(unit).toMatchObject(at(3, 1));
});

test('calling a wave early pays for the seconds saved', () => {
  const game = siege({ night: { earlyBonus: '2 * seconds' } }).run(240, { type: 'startNight' });
  expect(wavesOf(game.world, game.rules).awaited).toEqual({ ticks: 360, bonus: 12 });
  expect(game.run(1, { type: 'callWave' }).world.phase).toBe('result');
  expect(game.purse).toBe(1112);
});

test('heroes who cannot be reached withdraw at dawn', () => {
  const game = night(siege({ night: { dawn: 5 } }, {}, { attack: 0 }));
  expect([game.run(290).world.phase, game.run(20).world.phase]).toEqual(['night', 'result']);
});

test("experience raises the Keeper's level and health", () => {
  const game = siege({}, {}, { attack: 999, range: 999, hp: '100 * level', xpToLevel: 10 });
  game.edit({ 'heroes.json': { h: { name: 'H', hp: 1, xpReward: 25 } } });
  expect(night(game).keeper.maxHp).toBe(300);
  expect(game.world.run.xp).toBe(5);
});

test('a route strengthens the heroes as its threat says, and pays its prize', () => {
  const game = night(
    siege({
      rewards: [],
      routes: [{ id: 'r', name: 'R', prize: 'P', strength: 3, effects: { use: 'GOLD', amount: 7 } }],
    }),
  );
  const { purse } = game;
  expect(game.world.result.rooms.map((room) => previewRoom(game.world, game.rules, room).threat)).toEqual([
    3, 1,
  ]);
  expect(leave(game).purse).toBe(purse + 7);
});

test('a checkpoint starts its room again as it was, and loads without what is gone', () => {
  const game = siege({ scatter: { monsterCount: 0, itemCount: 2 } }).run(1, {
    type: 'hire',
    monster: 'base:skeleton',
    ...at(4, 2),
  });
  night(game).run(1, { type: 'chooseReward', index: 0 }).run(1, { type: 'chooseRoom', index: 1 });
  const resume = JSON.parse(JSON.stringify(game.world.checkpoint));
  const again = new Game(game.rules, { campaign: '', seed: 0, resume }).run(1);
  const picture = ({ units, items, gold, run }) => [
    units.map(({ definition, x, y, hp }) => [definition, x, y, hp]),
    items,
    gold,
    run,
  ];
  expect(picture(again.world)).toEqual(picture(game.world));

  const bare = rulesOf({ 'monsters.json': { 'base:skeleton': null } });
  const pruned = mapRunIds(resume, (kind, id) => (bare.content[kind][id] ? id : undefined));
  const world = createWorld(bare, { campaign: '', seed: 0, resume: pruned });
  expect(world.run).toMatchObject({
    depth: 2,
    monsters: [],
    room: { layout: expect.stringMatching(/^base:/) },
  });
});

test('thieves join the waves from depth 3 on, never before', () => {
  const { content } = rulesOf();
  const depthsWithThieves = [1, 2, 3, 4, 5].filter((depth) =>
    Object.values(content.waves).some((set) =>
      Array.from({ length: 40 }, (_, seed) =>
        planWaves(content, set, content.layouts['base:empty'], depth, seed),
      )
        .flat()
        .some(({ groups }) => groups.some(({ definition }) => definition === 'base:thief')),
    ),
  );
  expect(depthsWithThieves).toEqual([3, 4, 5]);
});

test('a tagged layout and monster join the game with no patch', () => {
  const room = { ...layoutOf('E.@* ....'), tags: ['siege'], weight: 1e6 };
  const rules = rulesOf({
    'layouts.json': { room },
    'monsters.json': { imp: { name: 'Imp', hp: 1, tags: ['hire'] } },
  });
  const world = createWorld(rules, { campaign: 'base:siege', seed: 1 });
  expect(world.run.room.layout).toBe('mod:room');
  expect(shopOf(world, rules).map(({ id }) => id)).toContain('mod:imp');
});

test.each([
  [
    'unknown-entrance',
    {
      'waves.json': {
        w: { tags: ['siege'], waves: [{ groups: [{ hero: 'base:thief', entrance: 'sky' }] }] },
      },
    },
  ],
  ['unknown-entrance', { 'layouts.json': { l: { ...layoutOf('.@*'), tags: ['siege'] } } }],
  ['missing-field', { 'waves.json': { w: { waves: [{ groups: [{ count: 2 }] }] } } }],
  ['empty-room', { 'campaigns.json': { 'base:siege': { rooms: [{ layouts: ['#none'] }] } } }],
  ['ragged-rows', { 'layouts.json': { l: layoutOf('... ..') } }],
  ['unknown-tile', { 'layouts.json': { l: { ...layoutOf('...'), rows: ['.??'] } } }],
  ['too-large', { 'layouts.json': { l: layoutOf('.'.repeat(257)) } }],
  ['blocked-position', { 'layouts.json': { l: { ...layoutOf('.#.'), keeperStart: at(1, 0) } } }],
  ['blocked-position', { 'layouts.json': { l: { ...layoutOf('...'), crystalPositions: [at(3, 0)] } } }],
  ['unreachable-crystal', { 'layouts.json': { l: layoutOf('E# #*') } }],
  [
    'unreachable-waypoint',
    { 'layouts.json': { l: { ...layoutOf('.#.'), entrances: [{ ...at(0, 0), waypoints: [at(2, 0)] }] } } },
  ],
  [
    'invalid-value',
    {
      'layouts.json': {
        l: { ...layoutOf('..'), placements: [{ gold: 1, hero: 'base:thief', ...at(0, 0) }] },
      },
    },
  ],
  [
    'unknown-field',
    {
      'tests.json': {
        t: { campaign: 'base:siege', layout: 'base:empty', ticks: 1, expect: { 'crystal.hq': 1 } },
      },
    },
  ],
  [
    'invalid-value',
    {
      'tests.json': {
        t: { campaign: 'base:siege', layout: 'base:empty', ticks: 1, expect: { 'crystal.hp': 'full' } },
      },
    },
  ],
])('a mod is refused with %s, and takes nothing else down (%#)', (code, files) => {
  const { diagnostics, dropped } = loadMod(files);
  expect(diagnostics.map((found) => [found.pack, found.code])).toEqual([['mod', code]]);
  expect(dropped.map(({ id }) => id)).toEqual(['mod']);
});

test('what mends the crystal is not offered once it is broken', () => {
  const offers = (crystalHp) => {
    const routes = [{ id: 'mend', name: 'R', prize: 'P', when: 'crystalHp > 0' }];
    const game = siege({ routes, rewards: ['base:resonance'] });
    game.world.run.crystalHp = crystalHp;
    const { rewards, rooms } = night(game).world.result;
    return [...rewards, rooms[0].route];
  };
  expect([offers(1), offers(0)]).toEqual([['base:resonance', 'mend'], ['']]);
});

test('each phase is played where the campaign lists it, also one that comes twice or after the result', () => {
  const game = siege({ phases: ['day', 'night', 'day', 'night', 'result', 'day'] });
  leave(night(night(game))).run(1, { type: 'startNight' });
  expect(game.eventsOf('phase').map(({ phase }) => phase)).toEqual([
    'night',
    'day',
    'night',
    'result',
    'day',
    'day',
  ]);
  expect([game.world.run.kills, game.world.run.depth]).toEqual([2, 2]);
});

test('a refund is rounded down as on paper', () => {
  const game = siege({ shop: { refund: 0.7 } }).edit({ 'traps.json': { 'base:spikes': { cost: 90 } } });
  game.run(1, { type: 'build', trap: 'base:spikes', ...at(3, 1) });
  game.run(1, { type: 'sell', id: game.world.traps[0].id });
  expect(game.eventsOf('sale')).toMatchObject([{ amount: 63 }]);
});

test('a monster keeps a lasting change in the next room, and in a save whose other monster is gone', () => {
  const effects = [{ use: 'STAT', to: 'allies', stat: 'speed', add: 7 }];
  const game = siege({}, {}, { attack: 999, range: 999, ability: { effects: { $replace: effects } } });
  game.run(1, { type: 'hire', monster: 'base:slime', ...at(4, 1) }, { type: 'ability', ...at(4, 1) });
  game.run(1, { type: 'hire', monster: 'base:orc', ...at(5, 1) });
  leave(night(game));
  expect([game.all('base:slime')[0].speed, game.all('base:orc')[0].speed]).toEqual([57, 65]);

  const resume = mapRunIds(game.world.checkpoint, (_, id) => (id === 'base:orc' ? undefined : id));
  expect(createWorld(game.rules, { campaign: '', seed: 0, resume }).units[1].speed).toBe(57);
});
