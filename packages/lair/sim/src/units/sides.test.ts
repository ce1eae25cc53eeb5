import { describe, expect, test } from 'vitest';
import { rulesOf } from '../testing/content.ts';
import { add, at, Game, layoutOf, post, ruled, scene } from '../testing/scene.ts';

describe('a status with a side', () => {
  const charm = { use: 'STATUS', status: 'charm', to: 'enemies' };
  const statuses = { 'statuses.json': { charm: { seconds: 2, side: 'keeper' } } };
  const charmed = (cast, ...more) =>
    scene('@.....h', {
      cast,
      files: { ...ruled({ on: 'room-start', effects: [charm] }, ...more), ...statuses },
    }).run(2);

  test('lends a unit, which cannot be sold, and gives it back to its own side', () => {
    const game = charmed({ h: { monster: 'base:rat' } });
    expect(game.unit('h').side).toBe('keeper');
    expect(game.run(1, { type: 'sell', id: game.unit('h').id }).refusals).toEqual(['unknown']);
    expect(game.run(120).unit('h').side).toBe('wild');
  });

  test('ends when it is cured, too', () => {
    const game = charmed(
      { h: post() },
      { on: 'timer', effects: [{ use: 'CURE', status: 'charm', to: 'allies' }] },
    );
    expect([game.unit('h').side, game.run(60).unit('h').side]).toEqual(['keeper', 'heroes']);
  });

  test('on the last hero does not end the night', () => {
    const rules = rulesOf({
      ...statuses,
      'layouts.json': { room: layoutOf('@*.....h.E', { h: post() }) },
      'waves.json': { none: { waves: [] } },
      'campaigns.json': {
        'base:siege': {
          phases: ['night', 'result'],
          rooms: [{ layouts: ['room'], waves: ['none'] }],
          triggers: [{ on: 'room-start', effects: [charm] }],
        },
      },
    });
    const game = new Game(rules, { campaign: 'base:siege', seed: 1 }).run(60);
    expect([game.unit('h').side, game.world.phase]).toEqual(['keeper', 'night']);
  });
});

describe('a neutral unit', () => {
  const abilities = [{ on: 'bump', when: "target.is('#keeper')", effects: [add('a')] }];
  const cast = {
    m: { monster: 'base:orc', side: 'neutral', with: { abilities } },
    r: { monster: 'base:rat', with: { speed: 0, range: 25 } },
  };
  const visit = (campaign) =>
    scene('@..m', { cast, files: ruled(), keeper: { attack: 9 }, setup: { campaign } });

  test('fights no one, and no one fights it', () => {
    const game = scene('@m....mr', { cast, files: ruled(), keeper: { attack: 9 } }).run(180);
    expect(game.eventsOf('attack')).toEqual([]);
  });

  test('hears once that the Keeper is sent to it', () => {
    expect(
      visit('base:siege')
        .run(120, { type: 'moveTo', ...at(3, 0) })
        .var('a'),
    ).toBe(1);
  });

  test('hears a step into it, by any Keeper', () => {
    const game = visit('delve:delve');
    for (let step = 0; step < 3; step++) game.run(10, { type: 'move', x: 1, y: 0 });
    expect([game.var('a'), game.keeper.x]).toEqual([1, at(2, 0).x]);
  });
});

test("a death's amount is the gold that it leaves", () => {
  const files = ruled({ on: 'kill', effects: [add('a', 'event.amount')] });
  expect(
    scene('@h', { cast: { h: post({ hp: 1, goldReward: 13 }) }, files, keeper: { attack: 9 } })
      .run(5)
      .var('a'),
  ).toBe(13);
});
