import { pack } from './zips.ts';

const give = (item: string) => ({ use: 'GIVE', item });
const addSouls = (add: number) => ({ use: 'SET', variable: 'souls', add });

/** A small mod with one of each open rule that a player meets. Its campaign is `coven:coven`. */
export const coven = pack('coven', {
  'variables.json': {
    souls: { name: 'Souls', sprite: 'base:icon-skull', min: 0, hud: true, campaigns: 'coven' },
    fury: { name: 'Fury', scope: 'unit', start: 3, hud: true, campaigns: 'coven' },
    secret: { name: 'Secret', campaigns: 'coven' },
    toughness: {
      name: 'Heroes',
      start: 1,
      setting: true,
      campaigns: 'coven',
      choices: [
        { value: 1, name: 'Fair' },
        { value: 2, name: 'Cruel', description: 'Twice the health.' },
      ],
    },
    luck: { name: 'Luck', start: 5, min: 0, max: 10, setting: true, campaigns: 'coven' },
  },
  'elements.json': { venom: { name: 'Venom' }, frost: { name: 'Frost' } },
  'statuses.json': {
    hexed: { name: 'Hexed', sprite: 'base:icon-skull', seconds: 600, maxStacks: 3 },
    marked: { name: 'Marked', hidden: true },
  },
  'actions.json': {
    hex: {
      name: 'Hex',
      description: 'Curses a unit.',
      sprite: 'base:web',
      costs: { souls: 1 },
      cooldown: 300,
      aim: 'unit',
      range: 120,
      effects: [{ use: 'STATUS', status: 'hexed', stacks: 2 }],
    },
    reap: { name: 'Reap', sprite: 'base:icon-claw', cost: 5, effects: [addSouls(1)] },
    wall: {
      name: 'Wall',
      sprite: 'base:pillar',
      cost: 10,
      aim: 'tile',
      effects: [{ use: 'SET_TILE', tile: 'base:wall' }],
    },
    harden: {
      name: 'Harden',
      description: 'Turns it into a golem.',
      sprite: 'base:icon-shield',
      cost: 40,
      costs: { souls: 2 },
      effects: [{ use: 'TRANSFORM', to: 'self', monster: 'base:golem' }],
    },
    drink: { name: 'Drink', sprite: 'base:elixir', effects: [addSouls(10)] },
  },
  'items.json': {
    brew: { name: 'Brew', sprite: 'base:elixir', carried: true, actions: ['drink'] },
    boots: {
      name: 'Boots',
      description: 'You walk twice as fast.',
      sprite: 'base:icon-boot',
      slot: 'feet',
      modifiers: [{ stat: 'speed', mul: 2 }],
    },
  },
  'keepers.json': {
    witch: {
      extends: 'base:keeper',
      name: 'Witch',
      description: 'Pays for her spells in souls.',
      sprite: 'base:shaman',
      actions: ['hex', 'reap'],
    },
  },
  'monsters.json': {
    imp: {
      extends: 'base:goblin',
      name: 'Imp',
      cost: 20,
      costs: { souls: 1 },
      behavior: 'STATIONARY',
      statuses: ['marked'],
      resistances: { venom: 0.5, frost: -1 },
      actions: ['harden'],
    },
  },
  'rewards.json': {
    dowry: {
      name: 'Dowry',
      description: 'Start with a second brew.',
      sprite: 'base:icon-coin',
      effects: [give('brew')],
    },
  },
  'layouts.json': {
    hall: {
      extends: 'base:empty',
      placements: [{ monster: 'imp', side: 'keeper', x: 112.5, y: 262.5, with: { name: 'Grizzle' } }],
      objectives: [
        { text: 'Gather souls', wins: "var('souls') >= 50", value: "var('souls')", goal: 50 },
        { text: 'Keep some gold', loses: 'gold == 0' },
      ],
    },
  },
  'campaigns.json': {
    coven: {
      extends: 'base:siege',
      name: 'Coven',
      description: 'Witches against the world.',
      keepers: ['witch'],
      mutators: ['dowry'],
      startingGold: 100,
      repeatFrom: 1,
      rooms: [{ layouts: ['hall'], waves: ['base:iron-column'] }],
      scatter: { $replace: {} },
      shop: { monsters: ['imp', 'base:goblin', 'base:orc'], actions: ['wall'] },
      triggers: [
        {
          on: 'room-start',
          effects: [
            give('brew'),
            give('boots'),
            {
              use: 'DIALOG',
              speaker: 'Old Crone',
              portrait: 'base:mage',
              text: 'You have {coins} coins, dear. Will you take my souls as well?',
              values: { coins: 'gold' },
              choices: [
                { text: 'Keep them.', effects: [] },
                { text: 'Gladly.', effects: [addSouls(3)] },
              ],
            },
          ],
        },
      ],
    },
  },
});
