import { expect, test } from 'vitest';
import { loadMod } from '../testing/content.ts';
import { layoutOf, monster, ruled, scene } from '../testing/scene.ts';

const faultsOf = (files) =>
  loadMod(files).diagnostics.map(({ code, hint }) => `${code} ${hint ?? ''}`.trim());
const when = (formula) => ruled({ on: 'timer', when: formula });
const placed = (patch) => ({
  'layouts.json': { room: layoutOf('p', { p: { hero: 'base:thief', with: patch } }) },
});

test('an id in a formula is made full, and is a use of its definition', () => {
  const loaded = loadMod(when(`var('a') + target.is("base:orc") + count('#hire')`));
  expect(loaded.content.campaigns['base:siege'].triggers[0].when).toBe(
    `var('mod:a') + target.is("base:orc") + count('#hire')`,
  );
  expect(loaded.usesOf('variables', 'mod:a').map(({ path }) => path)).toEqual([['triggers', 0, 'when']]);
  expect(loaded.usesOf('monsters', 'base:orc').map(({ pack }) => pack)).toContain('mod');
});

test.each([
  [when("count('base:theif')"), /^unknown-reference .*base:thief/],
  [when("vars('a')"), /^bad-formula .*"var"/],
  [when('var(a)'), /^bad-formula/],
  [when("side('hero')"), /^invalid-value/],
  [when("is('#raidr')"), /^unknown-tag .*raider/],
  [when("var('other:a')"), /^undeclared-dependency/],
  [when('event.amont'), /^bad-formula .*event.amount/],
  [
    { 'elements.json': { fire: {} }, ...monster({ resistances: { fier: 1 } }) },
    /^unknown-reference .*mod:fire/,
  ],
  [ruled({ on: 'timer', effects: [{ use: 'SET_TILE', tile: 'base:wall', area: 'gate' }] }), /^unknown-area/],
  [monster({ speed: '90' }), /^invalid-value Take the quotes off/],
  [monster({ size: { $mul: 'depth' } }), /^bad-operator .*takes no formula/],
  [placed({ sped: 1 }), /^unknown-field .*"speed"/],
  [placed({ cost: 1 }), /^unknown-field/],
  [placed({ speed: { $add: -999 } }), /^invalid-value/],
  [placed({ statuses: ['nothing'] }), /^unknown-reference/],
  [{ 'variables.json': { a: { setting: true } } }, /^invalid-value/],
])('%j is refused, or warned of', (files, fault) => {
  expect(faultsOf(files)).toEqual([expect.stringMatching(fault)]);
});

test('operators take formulas, and a whole price stays whole', () => {
  const patch = { speed: { $add: 'depth', $mul: "var('a') + 1" }, cost: { $mul: 0.33 } };
  const { content } = loadMod({ ...ruled(), 'monsters.json': { 'base:goblin': patch } });
  expect(content.monsters['base:goblin']).toMatchObject({
    speed: "((95) + (depth)) * (var('mod:a') + 1)",
    cost: 12,
  });
});

test("a unit's own stat comes before a name of the run", () => {
  const game = scene('@m', {
    cast: { m: { monster: 'm' } },
    files: monster({ hp: 'gold', stats: { gold: 7 } }),
    gold: 50,
  });
  expect(game.unit('m').maxHp).toBe(7);
});
