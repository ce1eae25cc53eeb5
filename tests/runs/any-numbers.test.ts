import { bots } from '@lair/lab';
import { builtInPlugins, createWorld, swapRules, tick } from '@lair/sim';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadMod, rulesOf } from '../../packages/lair/sim/src/testing/content.ts';
import { objectsOf, schemaOf, valuesOf } from './testing/generated.ts';
import { brokenRule, unlessStopped, unstorable } from './testing/invariants.ts';

const base = rulesOf();
const palette = {
  numbers: [0, 1e-9, 0.5, 1, 3, 1e3, 1e9, 1e300, -1, -1e300],
  formulas: ['1 / 0', '0 - 99999999', '1000d1000000', 'rnd(0) / 0', '99999999 * 99999999 * 99999999'],
  references: {
    monsters: ['base:slime', 'base:golem'],
    heroes: ['base:paladin', 'base:thief'],
    strings: ['base:log-night'],
  },
};

const patch = (kind, key, without = []) => {
  const kept = Object.entries(schemaOf(kind).properties).filter(
    ([name]) => !['weight', 'minDepth', 'maxDepth', ...without].includes(name),
  );
  return objectsOf({ properties: Object.fromEntries(kept) }, palette, false).map((value) => ({
    [key]: value,
  }));
};
const group = valuesOf(schemaOf('waves').properties.waves.items.properties.groups.items, palette);

const mods = fc.record(
  {
    'monsters.json': patch('monsters', '*'),
    'heroes.json': patch('heroes', '*'),
    'keepers.json': patch('keepers', '*', ['ability']),
    'traps.json': patch('traps', '*'),
    'gold.json': patch('gold', 'base:standard'),
    // A low limit keeps the quick pass quick; a test of its own shows that the limit holds.
    'campaigns.json': patch('campaigns', '*', ['looks', 'night', 'repeatFrom']).map((all) => ({
      '*': { ...all['*'], night: { unitLimit: 60 } },
    })),
    'waves.json': group.map((value) => ({
      '*': { waves: { $edit: { '*': { groups: { $edit: { '*': value } } } } } },
    })),
  },
  { requiredKeys: ['campaigns.json'] },
);

test('any pack that loads runs 1,000 ticks and a hot reload with no NaN, and no exception but that of the budget', () => {
  const property = fc.property(
    mods,
    fc.constantFrom('base:siege', 'base:siege', 'delve:delve'),
    fc.nat(),
    (files, campaign, seed) => {
      const { content, dropped } = loadMod(files);
      fc.pre(dropped.length === 0);
      const rules = { content, plugins: builtInPlugins };
      unlessStopped(() => {
        const world = createWorld(rules, { campaign, seed, start: { depth: 3, gold: 500, wave: 0 } });
        const player = bots.skilled.start({ seed });
        for (let i = 0; i < 1000; i++) {
          tick(world, rules, player(world, rules));
          const broken = brokenRule(world, rules);
          if (broken) expect.fail(`Not so at tick ${i}: ${broken}.`);
        }
        swapRules(world, rules, base);
        tick(world, base);
        expect(brokenRule(world, base) ?? unstorable(world)).toBeUndefined();
      });
    },
  );
  fc.assert(property, { numRuns: fc.readConfigureGlobal().numRuns * 0.6, endOnFailure: true });
}, 0);
