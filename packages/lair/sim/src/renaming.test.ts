import { expect, it } from 'vitest';
import { followRename } from './renaming.ts';
import { add, scene } from './testing/scene.ts';

const relic = (amount: number) => ({
  name: 'Relic',
  triggers: [
    { on: 'timer', once: true, effects: [add('a')] },
    { on: 'timer', effects: [add('b', amount)] },
  ],
});

it('a renamed reward stays held, follows its edits, and has still run once', () => {
  const files = { 'variables.json': { a: {}, b: {} }, 'rewards.json': { old: relic(1) } };
  const game = scene('### #@# ###', { files, setup: { mutators: ['mod:old'] } }).run(61);
  game.edit({ 'rewards.json': { new: relic(10) } }).run(1);
  followRename(game.world, { kind: 'rewards', from: 'mod:old', to: 'mod:new' });
  game.run(60);
  expect([game.var('a'), game.var('b')]).toEqual([1, 11]);
  expect([game.world.run.rewards, game.world.checkpoint.mutators]).toEqual([['mod:new'], ['mod:new']]);
});

it.each([
  [{ cooldown: 5 }, 'cooldown'],
  [{ once: true }, 'unknown'],
])('a renamed action with %j is still refused', (limit, reason) => {
  const files = (id: string) => ({
    'actions.json': { [id]: { name: 'Zap', ...limit } },
    'keepers.json': { 'base:keeper': { actions: [id] } },
  });
  const game = scene('### #@# ###', { files: files('old') }).run(1, { type: 'act', action: 'mod:old' });
  followRename(game.edit(files('new')).world, { kind: 'actions', from: 'mod:old', to: 'mod:new' });
  expect(game.run(1, { type: 'act', action: 'mod:new' }).refusals).toEqual([reason]);
});
