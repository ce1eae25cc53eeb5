import { describe, expect, it } from 'vitest';
import { add, at, layoutOf, scene } from '../testing/scene.ts';

function atDoor(campaign: string, effects: object[]) {
  const room = layoutOf('##### #@+.# #####');
  const files = {
    'variables.json': { a: {}, b: {} },
    'tiles.json': { locked: { solid: true, triggers: [{ on: 'bump', effects }] } },
    'layouts.json': { room: { ...room, legend: { ...room.legend, '+': 'locked' } } },
    'campaigns.json': {
      'base:siege': {
        clock: { mode: campaign },
        triggers: [{ on: 'turn', effects: [add('b', 'event.amount')] }],
      },
    },
  };
  return scene('#@#', { files });
}

const EAST = { type: 'move', x: 1, y: 0 } as const;

describe('bump', () => {
  it('comes once for each time that the Keeper is steered into a tile', () => {
    const game = atDoor('realtime', [add('a')]).run(60, EAST);
    expect(game.var('a')).toBe(1);
    expect(
      game
        .run(5, { ...EAST, x: -1 })
        .run(60, EAST)
        .var('a'),
    ).toBe(2);
    expect(game.var('b')).toBe(0);
  });

  it.each(['realtime', 'turns'])('comes of a tap on a tile beside the Keeper, on the clock %s', (clock) => {
    const game = atDoor(clock, [add('a')]).run(10, { type: 'moveTo', ...at(2, 1) });
    expect([game.var('a'), game.refusals]).toEqual([1, []]);
  });

  it('takes a turn, and can open a door for the next', () => {
    const game = atDoor('turns', [{ use: 'SET_TILE', tile: 'base:floor' }]).run(10, EAST);
    expect(game.keeper.x).toBe(at(1, 1).x);
    expect(game.run(10, EAST).keeper.x).toBe(at(2, 1).x);
    // Each turn is heard, with its number.
    expect(game.var('b')).toBe(1 + 2);
  });
});
