import { createWorld, stageOf, tick, tileAt, type GameEvent, type Unit, type World } from '@lair/sim';
import { describe, expect, test } from 'vitest';
import { loadGame } from '../index.ts';
import { base, mod } from '../testing/packs.ts';

const IMPORTS =
  "import { attackCrystal, defineBehavior, defineEffect, effectList, field, hold } from 'lairsmith/plugin';";
const POST = { x: 137.5, y: 37.5 };
const SNARE = { x: 212.5, y: 112.5 };
const count = (add: number) => ({ use: 'SET', variable: 'souls', add });

const content = {
  'variables.json': { souls: { start: 3 }, fury: { scope: 'unit', start: 2 } },
  'elements.json': { venom: { name: 'Venom' } },
  'statuses.json': { mark: { name: 'Mark', tags: ['hex'], maxStacks: 9 } },
  'traps.json': { snare: { name: 'Snare', cost: 1 }, pit: { name: 'Pit', cost: 1 } },
  'items.json': { key: { name: 'Key', carried: true } },
  'rewards.json': { luck: { name: 'Luck', effects: [count(100)] } },
  'campaigns.json': {
    'base:siege': {
      inventory: 3,
      triggers: { $append: [{ on: 'signal', signal: 'ring', effects: [count(10)] }] },
    },
  },
  'layouts.json': {
    hall: {
      name: 'Hall',
      legend: { '#': 'base:wall', '.': 'base:floor' },
      rows: ['##########', '#........#', '#........#', '#..#.....#', '#........#', '##########'],
      keeperStart: { x: 37.5, y: 37.5 },
      crystalPositions: [{ x: 37.5, y: 112.5 }],
      entrances: [{ x: 212.5, y: 37.5 }],
      areas: [{ id: 'nook', x: 150, y: 75, width: 50, height: 25 }],
    },
  },
};

const post = {
  name: 'Post',
  hp: 100,
  speed: 0,
  attack: 0,
  targetCrystalChance: 1,
  tags: ['wooden'],
  stats: { grit: 7 },
  statuses: ['mark'],
  resistances: { venom: 0.5 },
};

/** Plays a hall with one hero of the mod's, and gives what came of it. */
async function play(script: string, hero: object, ticks = 30) {
  const heroes = { post: { ...post, ...hero }, stump: { name: 'Stump', hp: 10, speed: 0 } };
  const game = await loadGame([
    base,
    mod({ ...content, 'heroes.json': heroes, 'scripts/a.ts': IMPORTS + script }),
  ]);
  expect(game.diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  const rules = game.startRules((warning) => expect.unreachable(warning.message));
  const placements = [
    { hero: 'mod:post', ...POST, waypoints: [SNARE] },
    { trap: 'mod:snare', ...SNARE },
  ];
  const setup = { campaign: 'base:siege', seed: 1, start: { layout: 'mod:hall' }, trial: { placements } };
  const world = createWorld(rules, setup);
  const [unit, gold] = [world.units[1]!, world.run.ledger.purse];
  const events = Array.from({ length: ticks }, () => tick(world, rules)).flat();
  return { world, unit, gold, events, terrain: stageOf(world, rules).terrain };
}

/** A behavior that remembers what an expression first gave. */
async function ask(expression: string): Promise<unknown> {
  const { unit } = await play(
    `defineBehavior({ name: 'ask', description: '', params: {}, act: (self, world, _, memory) =>
      memory ? hold : { ...hold, memory: JSON.parse(JSON.stringify({ answer: ${expression} })) } });`,
    { behavior: ['ask', 'PATROL', 'SEEK_CRYSTAL'] },
  );
  return (unit.memory['mod:ask'] as { answer: unknown }).answer;
}

test('a script can ask every query of the room and of the rules', async () => {
  const answers = {
    'world.tileAt({ x: 80, y: 80 })': { definition: 'base:wall', x: 87.5, y: 87.5, size: 25, solid: true },
    'world.tileAt({ x: -5, y: 0 }) ?? "none"': 'none',
    '[37, 87].map((y) => world.canSee({ x: 37, y }, { x: 137, y }))': [true, false],
    'world.trapsNear(self, 200).map(({ definition, x, y }) => ({ definition, x, y }))': [
      { definition: 'mod:snare', ...SNARE },
    ],
    'world.trapsNear(self, 5).length': 0,
    '[world.area("nook"), world.area("other") ?? "none"]': [{ x: 150, y: 75, width: 50, height: 25 }, 'none'],
    'world.nearestCrystal(self)': { x: 37.5, y: 112.5 },
    'attackCrystal(self).intent.do': 'attack-crystal',
    'world.seeksCrystal': true,
    'world.waypoint ?? "none"': 'none',
    'world.patrol': [SNARE],
    '[world.crystalHp, world.wave, world.elapsed < 1, world.eventAmount, world.phase]': [
      250,
      0,
      true,
      0,
      'night',
    ],
    '[world.variable("mod:souls"), world.variable("mod:fury"), world.variable("mod:fury", self)]': [3, 2, 2],
    '[world.stacks(self, "mod:mark"), world.stacks(self, "#hex")]': [1, 1],
    '["mod:post", "#wooden", "mod:stump"].map((what) => world.is(self, what))': [true, true, false],
    '[world.count("#wooden"), world.count("mod:stump"), world.has("mod:key")]': [1, 0, 0],
    'world.tagsOf(self)': ['wooden'],
    '[world.statOf(self, "grit"), world.statOf(self, "wit"), world.resistance(self, "mod:venom")]': [
      7, 0, 0.5,
    ],
    [`world.roll("var('mod:souls') + stacks('#hex') + side('heroes') + phase('night')")`]: 6,
  };
  expect(await ask(`[${Object.keys(answers).join(',')}]`)).toEqual(Object.values(answers));
});

test.each([
  [`world.roll("var('souls')")`, /a\.ts:2: .*must be full/],
  ['world.variable("souls")', /a\.ts:2: .*"mod:souls"/],
])('%s says that an id must be full', async (expression, message) => {
  await expect(ask(expression)).rejects.toThrow(message);
});

interface Outcome {
  world: World;
  unit: Unit;
  gold: number;
  events: GameEvent[];
  terrain: ReturnType<typeof stageOf>['terrain'];
}

const souls = ({ world }: Outcome) => world.run.variables['mod:souls'];
const held = ({ world }: Outcome) => world.run.inventory.map(({ definition }) => definition);
const traps = ({ world }: Outcome) => world.traps.map(({ definition }) => definition);
const told = (type: string) => (outcome: Outcome) => outcome.events.find((event) => event.type === type);
const KEY = "{ do: 'give-item', item: 'mod:key' }";

test.each<[string, (outcome: Outcome) => unknown, unknown]>([
  ["{ do: 'damage', unit, amount: 10, element: 'mod:venom' }", ({ unit }) => unit.hp, 95],
  [
    "{ do: 'give-gold', amount: 9 }, { do: 'spend-gold', amount: 4 }",
    (it) => it.world.run.ledger.purse - it.gold,
    5,
  ],
  ["{ do: 'set', variable: 'mod:souls', add: 4 }", souls, 7],
  ["{ do: 'status', unit, status: 'mod:mark', stacks: 3 }", ({ unit }) => unit.statuses, [{ stacks: 4 }]],
  ["{ do: 'cure', unit, status: '#hex' }", ({ unit }) => unit.statuses, []],
  ["{ do: 'transform', unit, kind: 'heroes', definition: 'mod:stump' }", ({ unit }) => unit.maxHp, 10],
  ["{ do: 'transform-trap', definition: 'mod:pit', x: 212, y: 112 }", traps, ['mod:pit']],
  ["{ do: 'lay-trap', definition: 'mod:pit', x: 162, y: 112 }", traps, ['mod:snare', 'mod:pit']],
  ["{ do: 'convert', unit, side: 'wild' }", ({ unit }) => unit.side, 'wild'],
  ["{ do: 'shoot', x: 0, y: 37.5, speed: 600, effects: inner }", souls, 4],
  [
    "{ do: 'set-tile', tile: 'base:wall', area: 'nook', ...at }",
    ({ terrain }) => terrain.tiles[tileAt(terrain, 187, 87)],
    'base:wall',
  ],
  [KEY, held, ['mod:key']],
  [`${KEY}, ${KEY}, { do: 'take-item', item: 'mod:key' }`, held, ['mod:key']],
  ["{ do: 'drop-item', item: 'mod:key', ...at }", ({ world }) => world.items, [{ definition: 'mod:key' }]],
  ["{ do: 'give-reward', reward: 'mod:luck' }", souls, 103],
  ["{ do: 'signal', signal: 'ring' }", souls, 13],
  ["{ do: 'win' }", ({ world }) => world.room.outcome, 'won'],
  ["{ do: 'lose' }", ({ world }) => world.room.outcome, 'lost'],
  [
    "{ do: 'dialog', text: { en: 'Well?' }, choices: [{ text: { en: 'Yes' }, effects: inner }], ...at }",
    ({ world }) => world.dialogs,
    [{ text: { en: 'Well?' }, choices: [{ effects: [{ use: 'SET', variable: 'mod:souls' }] }] }],
  ],
  ["{ do: 'show', sprite: 'base:gust', ...at }", told('show'), { sprite: 'base:gust', ...POST }],
  ["{ do: 'play', sound: 'base:horn' }", told('play'), { sound: 'base:horn' }],
])('a script can return %s', async (changes, read, wanted) => {
  const outcome = await play(
    `defineEffect({ name: 'make', description: '', params: { inner: effectList({ description: '' }) },
      apply: ({ source: { id: unit }, at }, world, { inner }) => [${changes}] });`,
    { behavior: [], abilities: [{ on: 'spawn', effects: [{ use: 'make', inner: [count(1)] }] }] },
  );
  expect({ found: read(outcome) }).toMatchObject({ found: wanted });
});

describe('a pack from before the built-ins of these names keeps its own', () => {
  test('behavior `patrol` and effect `set`', async () => {
    const { unit } = await play(
      `defineBehavior({ name: 'patrol', description: '', params: { width: field.number() },
        act: (self, world, { width }) => ({ ...hold, memory: width }) });
      defineEffect({ name: 'set', description: '', params: { hp: field.number() },
        apply: ({ source }, world, { hp }) => [{ do: 'damage', unit: source.id, amount: source.hp - hp }] });`,
      {
        behavior: [{ use: 'patrol', width: 75 }, 'PATROL', 'SEEK_CRYSTAL'],
        abilities: [{ on: 'spawn', effects: [{ use: 'set', hp: 42 }] }],
      },
    );
    expect([unit.memory['mod:patrol'], unit.hp]).toEqual([75, 42]);
  });

  test('parameters `when`, `limit`, `pick` and `around`', async () => {
    const params =
      '{ when: field.number(), limit: field.number(), pick: field.string(), around: field.number() }';
    const { world } = await play(
      `defineEffect({ name: 'own', description: '', params: ${params}, apply: (_, world, { when, limit, pick, around }) =>
        [{ do: 'set', variable: 'mod:souls', value: when + limit + pick.length + around }] });`,
      {
        behavior: [],
        abilities: [
          {
            on: 'spawn',
            effects: [{ use: 'own', to: 'enemies', when: 0, limit: 0, pick: 'axe', around: 5 }],
          },
        ],
      },
    );
    expect(world.run.variables['mod:souls']).toBe(8);
  });
});

test.each([{ pick: 'axe' }, { limit: -1 }, { around: 5 }])(
  'a built-in effect still refuses %j',
  async (shared) => {
    const items = { bomb: { name: 'Bomb', effects: [{ use: 'DAMAGE', amount: 1, ...shared }] } };
    expect((await loadGame([base, mod({ 'items.json': items })])).dropped).toMatchObject([{ id: 'mod' }]);
  },
);
