import { bots } from '@lair/lab';
import { builtInPlugins, createWorld, hashWorld, swapRules, tick } from '@lair/sim';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadMod } from '../../packages/lair/sim/src/testing/content.ts';
import { objectsOf, schemaOf, valuesOf } from './testing/generated.ts';
import { brokenRule, unlessStopped, unstorable } from './testing/invariants.ts';

const palette = {
  numbers: [0, 0.1, 0.5, 1, 2, 5, 40, 200, -1, 1e9],
  formulas: [
    '1d6',
    "var('a') + 1",
    "count('#hire')",
    'gold / 50',
    'wave',
    "stacks('s')",
    'elapsed > 3',
    "has('r')",
  ],
  unitFormulas: [
    'event.amount',
    'target.hp / 2',
    "target.var('u')",
    "target.side('heroes')",
    "event.is('e')",
    'distance + target.attack',
    "trap.is('base:spikes')",
  ],
  references: {
    monsters: ['base:slime', 'base:bat'],
    heroes: ['base:squire', 'base:thief'],
    traps: ['base:spikes', 'base:brazier'],
    tiles: ['base:wall', 'base:water', 'base:barricade', 'base:floor'],
    sprites: ['base:bolt'],
    sounds: ['base:horn'],
    strings: ['base:log-night'],
    variables: ['a', 'b', 'u'],
    statuses: ['s', 't'],
    elements: ['e'],
    actions: ['x', 'y'],
    items: ['i', 'j'],
    rewards: ['r'],
  },
};

const COMMON = ['weight', 'minDepth', 'maxDepth'];
const whole = (kind) => {
  const { properties, required } = schemaOf(kind);
  const kept = Object.entries(properties).filter(([name]) => !COMMON.includes(name));
  return objectsOf({ properties: Object.fromEntries(kept), required }, palette, true);
};
const some = (kind, ...names) =>
  fc.record(
    Object.fromEntries(names.map((name) => [name, valuesOf(schemaOf(kind).properties[name], palette, true)])),
    { noNullPrototype: true },
  );
const file = (entries) => fc.record(entries, { noNullPrototype: true });
const merged = (...parts) => fc.tuple(...parts).map((values) => Object.assign({}, ...values));
const triggered = (kind) => merged(whole(kind), some(kind, 'triggers'));
const area = valuesOf(schemaOf('layouts').properties.areas.items.properties.triggers, palette, true).map(
  (triggers) => ({ id: 'middle', x: 100, y: 100, width: 150, height: 125, triggers }),
);

const mods = file({
  'variables.json': fc.constant({ a: { max: 20 }, b: { scope: 'room', start: 3 }, u: { scope: 'unit' } }),
  'elements.json': fc.constant({ e: {} }),
  'statuses.json': file({ s: triggered('statuses'), t: triggered('statuses') }),
  'actions.json': file({ x: whole('actions'), y: whole('actions') }),
  'items.json': file({
    i: triggered('items'),
    j: merged(triggered('items'), fc.constant({ tags: ['potion', 'delve'] })),
  }),
  'rewards.json': file({ r: triggered('rewards') }),
  'monsters.json': file({ '*': some('monsters', 'abilities', 'statuses', 'actions', 'resistances') }),
  'heroes.json': file({ '*': some('heroes', 'abilities', 'statuses', 'immune') }),
  'keepers.json': file({ '*': merged(some('keepers', 'actions', 'statuses'), fc.constant({ hp: 2000 })) }),
  'traps.json': file({ '*': some('traps', 'triggers', 'actions') }),
  'tiles.json': file({
    'base:floor': some('tiles', 'triggers').map(({ triggers }) => ({
      triggers: triggers.filter(({ on }) => ['enter', 'leave', 'timer'].includes(on)),
    })),
    'base:wall': some('tiles', 'triggers').map(({ triggers }) => ({
      triggers: triggers.slice(0, 1).map((trigger) => ({ ...trigger, on: 'bump' })),
    })),
  }),
  'layouts.json': file({ '*': file({ areas: fc.tuple(area) }) }),
  'campaigns.json': file({
    '*': merged(
      some('campaigns', 'triggers'),
      fc.constant({ night: { unitLimit: 60 }, shop: { actions: ['y'] } }),
    ),
  }),
});

const TICKS = 600;
const moments = fc.uniqueArray(fc.nat(TICKS), { maxLength: 12 });
const campaigns = fc.constantFrom('base:siege', 'base:siege', 'base:siege', 'delve:delve');

test('with any triggers, statuses and actions, one seed gives one World across restores and reloads', () => {
  const seen = { runs: 0, finished: 0, events: new Set() };
  const property = fc.property(
    mods,
    campaigns,
    fc.nat(),
    moments,
    moments,
    (files, campaign, seed, restores, reloads) => {
      const { content, diagnostics } = loadMod(files);
      expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
      const fresh = () => ({ content, plugins: builtInPlugins });
      const setup = { campaign, seed, mutators: ['mod:r'], start: { depth: 2, gold: 500, wave: 0 } };
      seen.runs++;
      seen.finished += unlessStopped(() => {
        let [rules, otherRules] = [fresh(), fresh()];
        const world = createWorld(rules, setup);
        let other = createWorld(otherRules, setup);
        const player = bots.skilled.start({ seed });
        for (let i = 0; i < TICKS; i++) {
          if (restores.includes(i)) other = JSON.parse(JSON.stringify(other));
          if (reloads.includes(i)) {
            swapRules(world, rules, (rules = fresh()));
            swapRules(other, otherRules, (otherRules = fresh()));
          }
          // Only one of the two is asked questions by a bot, and traced, which must change nothing either.
          const commands = player(world, rules);
          for (const { type } of tick(world, rules, commands, () => {})) seen.events.add(type);
          tick(other, otherRules, commands);
          const broken = brokenRule(world, rules);
          if (broken) expect.fail(`Not so at tick ${i}: ${broken}.`);
        }
        expect(unstorable(world)).toBeUndefined();
        if (hashWorld(other) !== hashWorld(world)) expect(other).toEqual(world);
        expect(hashWorld(other)).toBe(hashWorld(world));
      });
    },
  );
  fc.assert(property, { numRuns: fc.readConfigureGlobal().numRuns * 0.6, endOnFailure: true });
  // The generated rules must really run, and mostly within their budget.
  expect(seen.finished).toBeGreaterThan(seen.runs / 2);
  expect([...seen.events]).toEqual(
    expect.arrayContaining(['status', 'shoot', 'transform', 'purchase', 'item', 'show']),
  );
}, 0);
