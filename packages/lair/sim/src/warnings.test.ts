import { expect, test } from 'vitest';
import { loadMod } from './testing/content.ts';

const trap = (effect) => ({ 'traps.json': { t: { name: 'T', effects: [effect] } } });
const siege = (patch) => ({ 'campaigns.json': { 'base:siege': patch } });
const squire = (trigger) => ({ 'heroes.json': { 'base:squire': { abilities: [trigger] } } });

test.each([
  ['unknown-stat', '"speed"', trap({ use: 'STAT', stat: 'speeed', mul: 0.5 })],
  ['unknown-stat', '"armor"', trap({ use: 'BOOST', tag: 'horde', stat: 'armour', add: 1 })],
  ['unknown-tag', '"horde"', trap({ use: 'BOOST', tag: 'hord', stat: 'hp', add: 1 })],
  ['unknown-stat', '"maxHp"', trap({ use: 'DAMAGE', amount: 'target.maxhp / 10' })],
  ['unknown-stat', '"strength"', siege({ combat: { damage: 'attack + attacker.strenght' } })],
  [
    'unused-animation',
    '"walk"',
    { 'sprites.json': { 'base:orc': { animations: { walks: { frames: 0 } } } } },
  ],
  [
    'unused-animation',
    'one frame',
    { 'sprites.json': { 'base:floor': { animations: { idle: { frames: [0, 1] } } } } },
  ],
  ['idle-behavior', 'THIEF', { 'monsters.json': { 'base:leprechaun': { tags: { $append: ['hire'] } } } }],
  ['unknown-stat', 'mean "hp"', trap({ use: 'STAT', stat: 'maxHp', add: 1 })],
  ['idle-rule', '"to": "enemies"', trap({ use: 'DAMAGE', amount: 1, radius: 50 })],
  ['idle-rule', '"limit": 1', trap({ use: 'DAMAGE', amount: 1, to: 'enemies', pick: 'weakest' })],
  ['idle-rule', 'not on traps', trap({ use: 'HEAL', amount: 1, to: 'traps' })],
  ['idle-rule', 'monster, hero', trap({ use: 'SHOOT', effects: [{ use: 'SPAWN' }] })],
  ['idle-rule', 'has died', squire({ on: 'kill', effects: [{ use: 'HEAL', amount: 1 }] })],
  [
    'idle-rule',
    'who uses the action',
    { 'actions.json': { a: { name: 'A', tags: ['x'], aim: 'point', effects: ['SLOW'] } } },
  ],
  ['idle-rule', 'Only a timer', squire({ on: 'hit', every: 3 })],
  ['idle-rule', '"seconds"', { 'statuses.json': { s: { name: 'S', triggers: [{ on: 'expire' }] } } }],
  ['idle-rule', '"bump"', { 'tiles.json': { t: { solid: true, triggers: [{ on: 'enter' }] } } }],
  ['idle-rule', 'Nothing lists', { 'actions.json': { a: { name: 'A' } } }],
  [
    'idle-rule',
    'last tick is 4',
    {
      'tests.json': {
        t: {
          campaign: 'base:siege',
          layout: 'base:empty',
          ticks: 5,
          commands: [{ tick: 5, type: 'wait' }],
          expect: { 'keeper.gold': 0 },
        },
      },
    },
  ],
  ['repeated-result', 'twice', siege({ phases: ['day', 'result', 'night', 'result'] })],
])('%s is a warning in the pack that caused it, which names %s', (code, words, files) => {
  const { diagnostics, dropped } = loadMod(files);
  expect(dropped).toEqual([]);
  expect(diagnostics).toMatchObject([{ severity: 'warning', code, pack: 'mod' }]);
  expect(`${diagnostics[0].message} ${diagnostics[0].hint}`).toContain(words);
});

test("a stat that some unit's stats have is known", () => {
  const files = {
    ...trap({ use: 'STAT', stat: 'luck', add: 'target.luck' }),
    'heroes.json': { 'base:thief': { stats: { luck: 1 } } },
  };
  expect(loadMod(files).diagnostics).toEqual([]);
});

test.each([
  ['mana > 1', `"var('mana')"`],
  ['var(mana) > 1', `as in var('mana')`],
  ['hp = 1', 'write =='],
  ['hp > 1 and hp < 5', 'write &&'],
  ['hp < 50%', 'no percents'],
  ['self.hp > 1', 'mean "hp"'],
  ['other.hp > 1', 'mean "target.hp"'],
  ['event.damage > 1', 'mean "event.amount"'],
  ["target.is('boss')", 'the tag "#boss"'],
])('the formula %s is refused with the words %s', (when, words) => {
  const files = { ...squire({ on: 'hurt', when }), 'variables.json': { mana: {} } };
  const [{ severity, message, hint }] = loadMod(files).diagnostics;
  expect([severity, `${message} ${hint}`]).toEqual(['error', expect.stringContaining(words)]);
});

test('a unit is told that its triggers are its abilities', () => {
  const { diagnostics } = loadMod({ 'heroes.json': { 'base:squire': { triggers: [] } } });
  expect(diagnostics).toMatchObject([{ hint: 'Did you mean "abilities"?' }]);
});

test('an action is not called unlisted because what lists it has an error', () => {
  const files = {
    'actions.json': { a: { name: 'A' } },
    'monsters.json': { m: { name: 'M', hp: [], actions: ['a'] } },
  };
  expect(loadMod(files).diagnostics.map(({ severity }) => severity)).toEqual(['error']);
});
