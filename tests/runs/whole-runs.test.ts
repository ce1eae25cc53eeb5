import { bots } from '@lair/lab';
import { createWorld, hashWorld, tick } from '@lair/sim';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rulesOf } from '../../packages/lair/sim/src/testing/content.ts';
import { brokenRule, unstorable } from './testing/invariants.ts';

const rules = rulesOf();
const share = (fraction) => ({ numRuns: Math.ceil(fc.readConfigureGlobal().numRuns * fraction) });
const seed = fc.nat();
const isOver = ({ phase }) => phase === 'won' || phase === 'lost';

test.each(['base:siege', 'delve:delve'])(
  'over whole runs of %s gold is conserved, nothing is in a wall, and each night ends',
  (campaign) => {
    const property = fc.property(seed, fc.constantFrom('casual', 'skilled'), (seed, bot) => {
      const world = createWorld(rules, { campaign, seed });
      const player = bots[bot].start({ seed });
      let night = 0;
      while (!isOver(world) && world.tick < 200_000) {
        const events = tick(world, rules, player(world, rules));
        night = world.phase === 'night' ? night + 1 : 0;
        const broken = brokenRule(world, rules) ?? (night > 5 * 60 * 60 ? 'the night ends' : undefined);
        if (broken) expect.fail(`Not so at tick ${world.tick}: ${broken}.`);
        if (events.some(({ type }) => type === 'phase')) expect(unstorable(world)).toBeUndefined();
      }
      expect(isOver(world)).toBe(true);
    });
    fc.assert(property, share(0.08));
  },
);

const coordinate = fc.integer({ min: -50, max: 450 });
const point = (type, more = {}) =>
  fc.record({ type: fc.constant(type), x: coordinate, y: coordinate, ...more });
const command = fc.oneof(
  point('moveTo'),
  point('ability'),
  point('hire', { monster: fc.constantFrom(...Object.keys(rules.content.monsters).slice(0, 12)) }),
  point('build', { trap: fc.constantFrom(...Object.keys(rules.content.traps)) }),
  point('place', { id: fc.nat(30) }),
  fc.record({
    type: fc.constant('move'),
    x: fc.integer({ min: -1, max: 1 }),
    y: fc.integer({ min: -1, max: 1 }),
  }),
  fc.record({
    type: fc.constantFrom('sell', 'chooseReward', 'chooseRoom'),
    id: fc.nat(30),
    index: fc.nat(3),
  }),
  fc.record({
    type: fc.constantFrom('startNight', 'callWave', 'wait', 'pickUp', 'autoPickup'),
    on: fc.boolean(),
  }),
);
const steps = fc.array(
  fc.record({ command, ticks: fc.integer({ min: 1, max: 60 }), snapshot: fc.boolean() }),
  { minLength: 30, maxLength: 60 },
);
const setup = fc.oneof(
  fc.record({
    campaign: fc.constant('base:siege'),
    seed,
    start: fc.record({ depth: fc.integer({ min: 1, max: 5 }), gold: fc.constant(900), wave: fc.nat(2) }),
  }),
  fc.record({ campaign: fc.constant('delve:delve'), seed }),
);

test('the same content, seed and commands give the same World, also across snapshots', () => {
  const other = rulesOf();
  const property = fc.property(setup, steps, (setup, steps) => {
    const straight = createWorld(rules, setup);
    let restored = createWorld(other, setup);
    for (const { command, ticks, snapshot } of steps) {
      if (snapshot) restored = JSON.parse(JSON.stringify(restored));
      for (let i = 0; i < ticks; i++) {
        tick(straight, rules, i === 0 ? [command] : []);
        tick(restored, other, i === 0 ? [command] : []);
      }
      expect(brokenRule(straight, rules)).toBeUndefined();
    }
    expect(hashWorld(restored)).toBe(hashWorld(straight));
  });
  fc.assert(property, share(0.4));
});

test('a crowd large enough for the spatial grid also plays on exactly from a snapshot', () => {
  const placements = Array.from({ length: 300 }, (_, i) => ({
    ...(i % 2 ? { hero: 'base:mage' } : { monster: 'base:slime', side: 'keeper' }),
    x: 40 + ((i * 37) % 270),
    y: 40 + ((i * 53) % 320),
  }));
  const straight = createWorld(rules, {
    campaign: 'base:siege',
    seed: 1,
    start: { layout: 'base:empty' },
    trial: { placements },
  });
  let restored = structuredClone(straight);
  for (let i = 0; i < 400; i++) {
    tick(straight, rules);
    tick((restored = i % 20 ? restored : JSON.parse(JSON.stringify(restored))), rules);
  }
  expect(straight.run.kills).toBeGreaterThan(20);
  expect(hashWorld(restored)).toBe(hashWorld(straight));
});
