import { bots } from '@lair/lab';
import { builtInPlugins, createWorld, kinds, swapRules, tick } from '@lair/sim';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadMod, rulesOf } from '../../packages/lair/sim/src/testing/content.ts';
import { brokenRule, unstorable } from './testing/invariants.ts';

const base = rulesOf();
const NUMBERS = [0, 1e-9, 0.5, 1, 3, 1e3, 1e9, 1e300, -1, -1e300];
const FORMULAS = ['1 / 0', '0 - 99999999', '1000d1000000', 'rnd(0) / 0', '99999999 * 99999999 * 99999999'];
const REFERENCES = {
  monsters: ['base:slime', 'base:golem'],
  heroes: ['base:paladin', 'base:thief'],
  strings: ['base:log-night'],
};

/** Values that a declaration allows, as extreme as it allows. Fields that need no number are left alone. */
function extremes(schema, isWhole = false) {
  const role = schema['x-role'] ?? {};
  const { minimum = -Infinity, maximum = Infinity } = schema;
  const numbers = [...NUMBERS, minimum, maximum].filter(
    (value) => Number.isFinite(value) && value >= minimum && value <= maximum,
  );
  if (role.is === 'formula') return fc.constantFrom(...numbers, ...FORMULAS);
  if (role.is === 'reference')
    return isWhole && REFERENCES[role.kind] && fc.constantFrom(...REFERENCES[role.kind]);
  if (role.is === 'plugin')
    return fc.oneof(
      ...builtInPlugins.filter(({ family }) => family === role.family).map((plugin) => use(plugin, schema)),
    );
  if (schema.type === 'number') return fc.constantFrom(...numbers);
  if (schema.type === 'integer') return fc.constantFrom(...numbers.filter(Number.isInteger));
  if (schema.type === 'boolean') return fc.boolean();
  if (schema.enum) return fc.constantFrom(...schema.enum);
  if (schema.items?.properties?.use || schema.items?.properties?.on)
    return fc.array(extremes(schema.items, true), { maxLength: 3 });
  return schema.properties && fields(schema.properties, isWhole);
}

function fields(properties, isWhole, fixed = {}) {
  const made = Object.entries(properties).map(([name, schema]) => [name, extremes(schema, isWhole)]);
  const model = { ...Object.fromEntries(made.filter(([, value]) => value)), ...fixed };
  const required = ['use', 'on', 'effects', 'amount', 'stat', 'tag', 'string'].filter(
    (name) => isWhole && name in model,
  );
  return fc.record(model, { requiredKeys: required, noNullPrototype: true });
}

const use = ({ name, params }, { properties }) =>
  fields({ ...properties, ...params }, true, {
    use: fc.constant(name),
    ...('stat' in params && {
      stat: fc.constantFrom(
        'hp',
        'speed',
        'attackInterval',
        'power',
        'radius',
        'every',
        'level',
        'cooldown',
        'damageTaken',
      ),
    }),
    ...('tag' in params && { tag: fc.constantFrom('keeper', 'trap', 'fighter') }),
  });

const schemaOf = (name) => kinds.find((kind) => kind.name === name).schema;
const patch = (kind, key, without = []) => {
  const kept = Object.entries(schemaOf(kind).properties).filter(
    ([name]) => !['weight', 'minDepth', 'maxDepth', ...without].includes(name),
  );
  return fields(Object.fromEntries(kept), false).map((value) => ({ [key]: value }));
};
const group = extremes(schemaOf('waves').properties.waves.items.properties.groups.items);

const mods = fc.record(
  {
    'monsters.json': patch('monsters', '*'),
    'heroes.json': patch('heroes', '*'),
    'keepers.json': patch('keepers', '*', ['ability']),
    'traps.json': patch('traps', '*'),
    'gold.json': patch('gold', 'base:standard'),
    // A low limit keeps the quick pass quick; a test of its own shows that the limit holds.
    'campaigns.json': patch('campaigns', '*', ['looks', 'night']).map((all) => ({
      '*': { ...all['*'], night: { unitLimit: 60 } },
    })),
    'waves.json': group.map((value) => ({
      '*': { waves: { $edit: { '*': { groups: { $edit: { '*': value } } } } } },
    })),
  },
  { requiredKeys: ['campaigns.json'] },
);

test('any pack that loads runs 1,000 ticks and a hot reload without an exception or a NaN', () => {
  const property = fc.property(
    mods,
    fc.constantFrom('base:siege', 'base:siege', 'delve:delve'),
    fc.nat(),
    (files, campaign, seed) => {
      const { content, dropped } = loadMod(files);
      fc.pre(dropped.length === 0);
      const rules = { content, plugins: builtInPlugins };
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
    },
  );
  fc.assert(property, { numRuns: fc.readConfigureGlobal().numRuns * 0.6, endOnFailure: true });
}, 0);
