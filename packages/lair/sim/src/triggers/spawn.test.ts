import { describe, expect, it } from 'vitest';
import { add, post, ruled, scene } from '../testing/scene.ts';

const ROOM = '###### #@..h# ######';
const COUNTING = [{ on: 'spawn', effects: [add('a')] }];

describe('spawn is heard once', () => {
  it('by each copy of an item, whenever it is given', () => {
    const give = { use: 'GIVE', item: 'charm' };
    const files = {
      ...ruled({ on: 'room-start', effects: [give] }, { on: 'timer', once: true, effects: [give] }),
      'items.json': { charm: { name: 'Charm', carried: true, triggers: COUNTING } },
    };
    const game = scene(ROOM, { files, setup: { trial: { placements: [], items: ['mod:charm'] } } });
    expect([game.run(5).var('a'), game.run(70).var('a')]).toEqual([2, 3]);
  });

  it('by a status that the Keeper gets as the room starts', () => {
    const files = {
      ...ruled({ on: 'room-start', effects: [{ use: 'STATUS', status: 'mark' }] }),
      'statuses.json': { mark: { name: 'Mark', triggers: COUNTING } },
    };
    expect(scene(ROOM, { files }).run(5).var('a')).toBe(1);
  });

  it('by a status that a unit is born with, or gains by TRANSFORM', () => {
    const files = {
      ...ruled({ on: 'timer', once: true, effects: [{ use: 'TRANSFORM', to: 'enemies', hero: 'risen' }] }),
      'statuses.json': { mark: { name: 'Mark', triggers: COUNTING }, glow: { extends: 'mark' } },
      'heroes.json': { risen: { name: 'Risen', hp: 9, statuses: ['mark', 'glow'] } },
    };
    const game = scene(ROOM, { files, cast: { h: post({ statuses: ['mark'] }) } });
    expect([game.run(5).var('a'), game.run(70).var('a')]).toEqual([1, 2]);
  });
});

it('a status that an earlier trigger cures hears no more of that event', () => {
  const onSignal = (effect: object) => [{ on: 'signal', effects: [effect] }];
  const files = {
    ...ruled({ on: 'room-start', effects: [{ use: 'SIGNAL', signal: 'go' }] }),
    'statuses.json': {
      first: { name: 'First', triggers: onSignal({ use: 'CURE', to: 'self', status: 'second' }) },
      second: { name: 'Second', triggers: onSignal(add('a')) },
    },
  };
  const game = scene(ROOM, { files, cast: { h: post({ statuses: ['first', 'second'] }) } }).run(5);
  expect([game.var('a'), game.unit('h').statuses.length]).toEqual([0, 1]);
});
