import type { Files } from './dev-server.ts';

/** A long hall with no way to the Keeper, so that a night in it lasts. */
export const hall = {
  name: 'Hall',
  legend: { '#': 'base:wall', '.': 'base:floor' },
  rows: [`.#${'.'.repeat(98)}`, `##${'.'.repeat(98)}`, `##${'.'.repeat(98)}`],
  keeperStart: { x: 12, y: 12 },
  crystalPositions: [{ x: 500, y: 37 }],
  entrances: [{ id: 'east', x: 2480, y: 37 }],
  placements: [{ id: 'guard', monster: 'guard', x: 1500, y: 12 }],
};

/** A thief every second, for an hour. */
export const stream = {
  name: 'Stream',
  waves: [{ id: 'all', delay: 0, groups: [{ id: 'thieves', hero: 'base:thief', count: 3600, interval: 1 }] }],
};

/** A guard that harms nobody and cannot be worn down. */
export const guard = { name: 'Guard', hp: 1e9, attack: 0, speed: 0, behavior: 'STATIONARY' };

/** A pack whose own campaign, which the editor plays on opening, is one endless night in the hall. */
export const ARENA: Files = {
  'layouts.json': { hall },
  'waves.json': { stream },
  'monsters.json': { guard },
  'heroes.json': '{\n  // Quick on their feet.\n  "base:thief": { "attack": 0,\n"speed": 150\n  }\n}\n',
  'campaigns.json': {
    trial: {
      extends: 'base:base-look',
      name: 'Trial',
      keeper: 'base:keeper',
      gold: 'base:standard',
      crystal: { hp: 250 },
      night: { unitLimit: 60 },
      rooms: [{ layouts: ['hall'], waves: ['stream'] }],
    },
  },
};
