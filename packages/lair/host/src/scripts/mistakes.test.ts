import { createWorld, logLine, tick } from '@lair/sim';
import { expect, test } from 'vitest';
import { loadGame } from '../index.ts';
import { base, mod } from '../testing/packs.ts';

const IMPORTS = "import { defineBehavior, hold, moveTo } from 'lairsmith/plugin';\n";
const behavior = (body) =>
  `${IMPORTS}defineBehavior({ name: 'own', description: '', params: {}, act(self, world, _, memory) { ${body} } });`;
const manifest = (id, ...more) => ({
  'pack.json': {
    format: 1,
    id,
    version: '1.0.0',
    name: id,
    requires: Object.fromEntries(['base', ...more].map((other) => [other, '*'])),
  },
});

/** Plays a second with a hero of each id, and gives the log and the scripts' warnings. */
function play(game, heroes) {
  const warnings = [];
  const rules = game.startRules((warning) => warnings.push(warning));
  const placements = heroes.map((hero) => ({ hero, x: 175, y: 100 }));
  const world = createWorld(rules, {
    campaign: 'base:siege',
    seed: 1,
    start: { layout: 'base:empty' },
    trial: { placements },
  });
  const events = Array.from({ length: 60 }, () => tick(world, rules)).flat();
  return {
    warnings,
    log: events.filter(({ type }) => type === 'log').map((event) => logLine(rules.content, event)),
  };
}

const HERO = { name: 'H', hp: 100, targetCrystalChance: 0, behavior: 'own' };

test.each([
  ['return { ...hold, memroy: 1 };', ['"memory"']],
  [
    "return { ...moveTo(self), changes: [{ do: 'modify', unit: self.id, stat: 'speed', second: 1 }] };",
    ['"seconds"'],
  ],
  ["return { ...hold, state: 'a', changes: [{ do: 'teleport', unit: self.id, ...self }] };", []],
])('%s is warned of once, with %j', async (body, hints) => {
  const game = await loadGame([base, mod({ 'scripts/own.ts': behavior(body), 'heroes.json': { h: HERO } })]);
  expect(play(game, ['mod:h']).warnings).toMatchObject(
    hints.map((hint) => ({
      severity: 'warning',
      file: 'scripts/own.ts',
      line: 2,
      message: expect.stringContaining(hint),
    })),
  );
});

test.each([
  "\nexport default { family: 'trigger', name: 'odd', description: '', params: {} };",
  "\nexport const odd = { name: 'odd', description: '', params: {}, act() {} };",
  `${IMPORTS}export default defineBehavior({ family: 'status', name: 'odd', description: '', params: {}, act() {} });`,
])('a plugin of no known family gets a warning %#', async (script) => {
  const { diagnostics, dropped } = await loadGame([base, mod({ 'scripts/own.ts': script })]);
  expect([dropped, diagnostics]).toMatchObject([
    [],
    [{ severity: 'warning', code: 'unknown-family', line: 2 }],
  ]);
});

test("a pack's own line is replaced only by a pack that depends on it", async () => {
  const says = (id, text) =>
    mod({
      ...manifest(id),
      'strings.json': { taunt: { text } },
      'scripts/own.ts': behavior(
        "return memory ? hold : { ...hold, memory: 1, changes: [{ do: 'log', text: 'taunt' }] };",
      ),
      'heroes.json': {
        h: { ...HERO, abilities: [{ on: 'spawn', effects: { use: 'SAY', string: 'taunt' } }] },
      },
    });
  const rewords = mod({ ...manifest('milder', 'frost'), 'strings.json': { taunt: { text: 'Chilly.' } } });
  const [frost, ember] = [says('frost', 'Freeze.'), says('ember', 'Burn.')];
  const logWith = async (...packs) => play(await loadGame([base, ...packs]), ['frost:h', 'ember:h']).log;
  expect(await logWith(frost, ember)).toEqual(['Freeze.', 'Burn.', 'Freeze.', 'Burn.']);
  expect(await logWith(frost, ember, rewords)).toEqual(['Chilly.', 'Burn.', 'Chilly.', 'Burn.']);
});
