import { expect, test } from 'vitest';
import { rulesOf } from '../../../sim/src/testing/content.ts';
import { Game } from '../../../sim/src/testing/scene.ts';
import { bots } from './bots.ts';

const blast = (to, more = {}) => ({
  name: 'A',
  cooldown: 2,
  effects: [{ use: 'DAMAGE', to, radius: 30, amount: 9 }],
  ...more,
});
const rules = rulesOf({
  'actions.json': {
    smite: blast('enemies', { aim: 'point' }),
    suicide: blast('self'),
    surrender: { name: 'S', effects: 'LOSE' },
    grow: { name: 'G', cost: 5, effects: [{ use: 'TRANSFORM', monster: 'base:dragon' }] },
    shrink: { name: 'S', cost: 5, effects: [{ use: 'TRANSFORM', monster: 'base:rat' }] },
    zap: blast('other', { aim: 'unit' }),
  },
  'items.json': { scroll: { name: 'Scroll', carried: true, actions: ['zap'] } },
  'keepers.json': { 'base:keeper': { actions: ['smite', 'suicide', 'surrender'] } },
  'monsters.json': { 'base:orc': { actions: ['grow', 'shrink'] } },
  'campaigns.json': {
    'base:siege': {
      triggers: [
        {
          on: 'room-start',
          effects: [
            { use: 'SPAWN', monster: 'base:orc' },
            {
              use: 'DIALOG',
              text: 'A gift?',
              choices: [{ text: 'Yes', effects: [{ use: 'GIVE', item: 'scroll' }] }, { text: 'No' }],
            },
          ],
        },
      ],
    },
  },
});

test.each(['casual', 'skilled'])(
  "the %s bot uses a mod's spells, upgrades and items, and none that harm it",
  (name) => {
    const game = new Game(rules, { campaign: 'base:siege', seed: 1, start: { gold: 3000 } });
    const player = bots[name].start({ seed: 1 });
    while (['day', 'night'].includes(game.world.phase)) game.run(1, ...player(game.world, rules));
    const used = [
      ...game.eventsOf('ability').map(({ action }) => action),
      ...game.eventsOf('purchase').map(({ definition }) => definition),
    ];
    expect([...new Set(used)].filter((id) => id.startsWith('mod:')).sort()).toEqual([
      'mod:grow',
      'mod:smite',
      'mod:zap',
    ]);
  },
);
