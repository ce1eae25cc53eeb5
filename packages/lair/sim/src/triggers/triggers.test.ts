import { expect, test } from 'vitest';
import { createWorld, tick } from '../index.ts';
import { loadMod, rulesOf } from '../testing/content.ts';
import { add, at, Game, layoutOf, monster, post, ruled, scene } from '../testing/scene.ts';

const ping = { use: 'SIGNAL', signal: 'ping' };
const doom = { name: 'Doom', radius: 30, oneTime: true, effects: [{ use: 'DAMAGE', amount: 999 }] };

test('a trigger runs once for each event, and knows its other unit', () => {
  const files = {
    ...ruled({ on: 'unit-death', effects: [add('a'), add('b', 'target.maxHp', { to: 'keeper' })] }),
    'traps.json': { doom },
  };
  const game = scene('@.......p^p', { cast: { p: post(), '^': { trap: 'doom' } }, files }).run(1);
  expect([game.var('a'), game.var('b')]).toEqual([2, 200]);
});

test('an event that a trigger raises waits for the next tick', () => {
  const files = ruled(
    { on: 'night-start', effects: [ping] },
    { on: 'signal', signal: 'ping', effects: [add('a'), ping] },
  );
  const game = scene('@', { files });
  expect([1, 2, 3].map(() => game.run(1).var('a'))).toEqual([0, 1, 2]);
});

test('triggers run in a fixed order: campaign, layout, rewards, traps, units', () => {
  const digit = (value) => [
    { on: 'night-start', effects: [{ use: 'SET', variable: 'a', value: `10 * var('a') + ${value}` }] },
  ];
  const cast = { m: { monster: 'm' }, '^': { trap: 't' } };
  const files = {
    ...ruled(...digit(1)),
    ...monster({ abilities: digit(5) }),
    'layouts.json': { room: { ...layoutOf('m^.....@', cast), triggers: digit(2) } },
    'rewards.json': { r: { name: 'R', triggers: digit(3) } },
    'traps.json': { t: { name: 'T', triggers: digit(4) } },
  };
  expect(
    scene('@', { files, setup: { mutators: ['mod:r'] } })
      .run(1)
      .var('a'),
  ).toBe(12345);
});

test('a trap that is used up still hears of its own kill, and of no other', () => {
  const files = {
    ...ruled(),
    'traps.json': {
      doom: {
        ...doom,
        triggers: [
          { on: 'kill', effects: [add('a')] },
          { on: 'trap-sprung', effects: [add('b')] },
        ],
      },
    },
  };
  const game = scene('@...^....^p', { cast: { p: post(), '^': { trap: 'doom' } }, files }).run(2);
  expect([game.var('a'), game.var('b')]).toEqual([1, 1]);
});

test("a unit's `hurt` ability runs once a tick, and a status's for each blow", () => {
  const hurt = (variable) => [{ on: 'hurt', effects: [add(variable)] }];
  const files = {
    ...ruled(),
    'statuses.json': { s: { triggers: hurt('b') } },
    'traps.json': { t: { ...doom, effects: [1, 2, 3].map((amount) => ({ use: 'DAMAGE', amount })) } },
  };
  const game = scene('@.......^p', {
    cast: { p: post({ abilities: hurt('a'), statuses: ['s'] }), '^': { trap: 't' } },
    files,
  }).run(2);
  expect([game.var('a'), game.var('b')]).toEqual([1, 3]);
});

test('tiles and areas hear units step on and off, and fliers pass over tiles', () => {
  const triggers = [
    { on: 'enter', effects: [add('a')] },
    { on: 'leave', effects: [add('a', 10)] },
  ];
  const play = (flying) => {
    const room = {
      ...layoutOf('@++...'),
      areas: [
        { id: 'z', x: 75, y: 0, width: 25, height: 25, triggers: [{ on: 'enter', effects: [add('b')] }] },
      ],
    };
    const files = { ...ruled(), 'tiles.json': { 'base:door': { triggers } }, 'layouts.json': { room } };
    const game = scene('@', { files, keeper: { flying } }).run(120, { type: 'moveTo', ...at(5, 0) });
    return [game.var('a'), game.var('b')];
  };
  expect([play(false), play(true)]).toEqual([
    [22, 1],
    [0, 1],
  ]);
});

test('`limit` takes the best of those for which `when` holds', () => {
  const play = (more) => {
    const files = ruled({
      on: 'night-start',
      effects: [{ use: 'DAMAGE', to: 'enemies', amount: 1, limit: 1, ...more }],
    });
    const cast = { a: post({ hp: 50 }), b: post({ hp: 90 }), c: post({ hp: 20 }), d: post({ hp: 60 }) };
    const game = scene('@....a.b.c.d.*', { cast, files }).run(1);
    return ['a', 'b', 'c', 'd'].filter((glyph) => game.unit(glyph).hp < game.unit(glyph).maxHp).join();
  };
  expect(
    [{}, { pick: 'strongest' }, { pick: 'weakest' }, { pick: 'first' }, { when: 'target.hp > 55' }].map(play),
  ).toEqual(['a', 'b', 'c', 'd', 'b']);
});

test("a `once` of the campaign holds for the run, a layout's for its room, and `room-end` runs before the room is left", () => {
  const once = (variable) => [{ on: 'room-end', once: true, effects: [add(variable)] }];
  const rules = rulesOf({
    'variables.json': { a: {}, b: {} },
    'layouts.json': {
      room: { ...layoutOf('@.E'), triggers: [{ on: 'room-start', effects: 'WIN' }, ...once('b')] },
    },
    'campaigns.json': {
      'base:siege': {
        phases: ['night'],
        triggers: once('a'),
        rooms: [1, 2, 3].map(() => ({ layouts: ['room'] })),
      },
    },
  });
  const game = new Game(rules, { campaign: 'base:siege', seed: 1 }).run(10);
  expect([game.world.phase, game.var('a'), game.var('b')]).toEqual(['won', 1, 3]);
});

test('a trace says which triggers ran, and why others did not', () => {
  const files = ruled(
    { on: 'timer', every: 0, once: true, effects: [add('a'), add('b', 1, { when: 0 })] },
    { on: 'night-start', when: 'gold > 5' },
  );
  const { world, rules } = scene('@', { files });
  const trace = [];
  for (let i = 0; i < 3; i++)
    tick(world, rules, [], ({ site, verdict, reached }) =>
      trace.push([site.path.join('.'), verdict, reached]),
    );
  expect(trace).toEqual([
    ['triggers.1', 'when is false', []],
    ['triggers.0', 'ran', [1, 0]],
    ['triggers.0', 'ran once already', []],
  ]);
});

const stopOf = (files) => {
  const loaded = loadMod(files);
  const rules = { ...rulesOf(files), placeOf: loaded.placeOf.bind(loaded) };
  const world = createWorld(rules, {
    campaign: 'base:siege',
    seed: 1,
    trial: { placements: [{ monster: 'base:rat', ...at(3, 3) }] },
  });
  try {
    while (world.tick < 600) tick(world, rules);
  } catch (error) {
    return error.diagnostic;
  }
};

test.each([
  ['campaigns.json', ruled({ on: 'night-start', effects: [ping] }, { on: 'signal', effects: [ping, ping] })],
  [
    'monsters.json',
    {
      'monsters.json': {
        'base:rat': {
          abilities: [
            {
              on: 'timer',
              every: 0,
              effects: [{ use: 'SPAWN', to: 'allies', monster: 'base:rat', count: 100 }],
            },
          ],
        },
      },
    },
  ],
  [
    'items.json',
    {
      ...ruled({ on: 'night-start', effects: [{ use: 'GIVE', item: 'i' }] }),
      'items.json': { i: { name: 'I', effects: [{ use: 'GIVE', item: 'i' }] } },
    },
  ],
])('a rule that runs away is stopped, and named in %s', (file, files) => {
  expect(stopOf(files)).toMatchObject({ pack: 'mod', file, line: 1 });
});

test('a misspelt signal gets a warning, and one that only another pack may send gets none', () => {
  const warningsOf = (signal) =>
    loadMod(
      ruled(
        { on: 'night-start', effects: [{ use: 'SIGNAL', signal: 'lever-pulled' }] },
        { on: 'signal', signal },
      ),
    ).diagnostics.map(({ code }) => code);
  expect([warningsOf('lever-puled'), warningsOf('other')]).toEqual([
    ['unknown-signal', 'unknown-signal'],
    [],
  ]);
});

test('REMOVE takes a unit and a trap away with no death, and `count` knows traps', () => {
  const effects = [add('b', "count('t')"), 'REMOVE', { use: 'REMOVE', trap: true }];
  const files = {
    ...ruled({ on: 'unit-death', effects: [add('a')] }),
    'traps.json': { t: { name: 'T', radius: 30, effects } },
  };
  const { world, events } = scene('@.......^p', { cast: { p: post(), '^': { trap: 't' } }, files }).run(2);
  expect([world.units.length, world.traps, world.gold, world.run.kills]).toEqual([1, [], [], 0]);
  expect([world.run.variables, events.some(({ type }) => type === 'death')]).toEqual([{ 'mod:b': 1 }, false]);
});

test('SPAWN can summon at each unit reached', () => {
  const spawn = { use: 'SPAWN', to: 'enemies', monster: 'base:rat', atTarget: true, spread: 0 };
  const game = scene('@.......p', {
    cast: { p: post() },
    files: ruled({ on: 'night-start', effects: [spawn] }),
  });
  expect(game.run(1).all('base:rat')[0].home).toEqual(at(8, 0));
});

test("a unit's `hurt` ability knows the blow's element, and that it was an attack", () => {
  const abilities = [{ on: 'hurt', effects: [add('a', "event.attack + 10 * event.is('fire')")] }];
  const files = { ...ruled(), 'elements.json': { fire: {} } };
  const game = scene('@p', {
    cast: { p: post({ abilities }) },
    files,
    keeper: { attack: 1, element: 'fire' },
  });
  expect(game.run(2).var('a')).toBe(11);
});

test("an area's shot hits the Keeper", () => {
  const triggers = [{ on: 'enter', effects: [{ use: 'SHOOT', effects: [{ use: 'DAMAGE', amount: 1 }] }] }];
  const room = { ...layoutOf('@.....'), areas: [{ id: 'z', x: 0, y: 0, width: 150, height: 25, triggers }] };
  expect(scene('@', { files: { 'layouts.json': { room } } }).run(30).keeper.hp).toBe(4999);
});
