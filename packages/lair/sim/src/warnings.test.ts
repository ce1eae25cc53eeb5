import { expect, test } from 'vitest';
import { loadMod } from './testing/content.ts';

const trap = (effect) => ({ 'traps.json': { t: { name: 'T', effects: [effect] } } });
const siege = (patch) => ({ 'campaigns.json': { 'base:siege': patch } });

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
