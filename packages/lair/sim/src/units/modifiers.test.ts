import { describe, expect, it } from 'vitest';
import { post, scene } from '../testing/scene.ts';

function bearing(modifiers: object[], fields = {}) {
  const files = { 'statuses.json': { elite: { name: 'Elite', modifiers } } };
  return scene('####### #@...h# #######', { files, cast: { h: post({ statuses: ['elite'], ...fields }) } });
}

describe('a modifier', () => {
  it('reads the numbers that the unit has without it', () => {
    const modifiers = [
      { stat: 'hp', add: 'maxHp / 2' },
      { stat: 'speed', add: 'range' },
      { stat: 'range', add: 'speed' },
    ];
    const { hp, maxHp, speed, range } = bearing(modifiers, { speed: 10, range: 5 }).run(120).unit('h');
    expect({ hp, maxHp, speed, range }).toEqual({ hp: 150, maxHp: 150, speed: 15, range: 15 });
  });

  it('can change size and rewards', () => {
    const tripled = ['size', 'goldReward', 'xpReward'].map((stat) => ({ stat, mul: 3 }));
    const abilities = [{ on: 'spawn', effects: [{ use: 'CONVERT', side: 'wild' }] }];
    const game = bearing(tripled, { size: 10, goldReward: 7, xpReward: 2, abilities }).run(1);
    expect(game.unit('h').size).toBe(30);
    game.edit({ 'keepers.json': { 'base:keeper': { attack: 500, range: 500 } } }).run(90);
    expect([game.world.run.ledger.created, game.world.run.xp]).toEqual([21, 6]);
  });

  it("is for a pack's own stat of such a name, if there is one", () => {
    const files = { 'heroes.json': { 'base:squire': { stats: { size: 2 } } } };
    expect(
      bearing([{ stat: 'size', mul: 3 }], { size: 10 })
        .edit(files)
        .unit('h').size,
    ).toBe(10);
  });
});
