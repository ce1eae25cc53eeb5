import { readFileSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { succeeds, Workplace } from './testing/command.ts';

const place = new Workplace();
afterAll(() => place.dispose());

const KINDS = `import { defineKind, field } from 'lairsmith';

interface Unused {
  lines: 'that only TypeScript has';
}

export const cards = defineKind({
  name: 'cards',
  description: 'A card.',
  fields: {
    cost: field.integer({ min: 0 }),
    upgrade: field.optional(field.reference('cards')),
  },
});
`;

const configWith = (keys = '') => `import { defineGame } from 'lairsmith';
import { cards } from './kinds.ts';

export default defineGame({
  kinds: [cards],
  packs: ['./core'],
  ${keys}
});
`;

/** Writes a card game, and gives a way to run the command for it. */
function game(name: string, files = {}) {
  const all = {
    'lairsmith.config.ts': configWith(),
    'kinds.ts': KINDS,
    'core/pack.json': { format: 1, id: 'core', version: '1.0.0', name: 'Cards' },
    'core/cards.json': { strike: { cost: 1, upgrade: 'smash' }, smash: { cost: 3 } },
    ...files,
  };
  place.write(Object.fromEntries(Object.entries(all).map(([file, text]) => [`${name}/${file}`, text])));
  return (...args) => place.lairsmith(...args, '--game', `${name}/lairsmith.config.ts`);
}

test('kinds and packs alone give a game its commands, and none of those of the game that ships', async () => {
  const lairsmith = game('plain');
  await succeeds(lairsmith('new', 'cheap'));
  place.write({ 'cheap/cards.json': { 'core:smash': { cost: { $add: -1 } } } });
  const resolved = JSON.parse(await succeeds(lairsmith('resolve', 'cheap')));
  expect(resolved.content.cards['core:smash']).toEqual({ cost: 2, tags: [], weight: 1 });
  expect(await succeeds(lairsmith('explain', 'cards/core:smash', 'cheap'))).toContain('cards.json');
  await succeeds(lairsmith('export', 'cards', 'plain/core', '--out', 'cards.csv'));
  expect(readFileSync(place.at('cards.csv'), 'utf8')).toMatch(/strike.*smash/);
  expect(await succeeds(lairsmith('--help'))).not.toContain('simulate');

  place.write({ 'cheap/cards.json': { free: { cost: 0, upgrade: 'core:smsh' } } });
  const { status, output } = await lairsmith('check', 'cheap');
  expect(status).toBe(1);
  expect(output).toContain('Did you mean "core:smash"?');
});

test("a built site has its game's validators, compiled ahead", async () => {
  const files = {
    'lairsmith.config.ts': configWith("mount: () => import('./game.ts'),"),
    'game.ts': 'export default () => ({ swap() {}, dispose() {} });',
  };
  await succeeds(game('built', files)('build', '--out', 'built/site'));
  const [, script] = /data-game="(.*?)"/.exec(readFileSync(place.at('built/site/index.html'), 'utf8'))!;
  place.write({
    'built/site/package.json': { type: 'module' },
    'built/site/try.js': `const { validators } = (await import('${script}')).default;
      console.log([1, -1].map((cost) => validators.cards({ tags: [], weight: 1, cost })).join());`,
  });
  expect(await succeeds(place.run(process.execPath, ['built/site/try.js']))).toContain('true,false');
});

test("a game's own command gets the loaded packs", async () => {
  const lairsmith = game('counting', {
    'lairsmith.config.ts': configWith("commands: () => import('./cli.ts'),"),
    'cli.ts': `export default ({ command, loadPacks }: any) =>
      command('count').argument('[pack...]', 'packs').action(async (packs: string[]) =>
        console.log(Object.keys((await loadPacks(packs)).content.cards).length));`,
  });
  expect(await succeeds(lairsmith('count'))).toBe('2\n');
});

test.concurrent.each([
  [
    'export',
    { 'lairsmith.config.ts': configWith().replace('export default', 'export const game =') },
    'lairsmith.config.ts:1: Its default export must be defineGame',
  ],
  [
    'key',
    { 'lairsmith.config.ts': configWith('plugin: [],') },
    'lairsmith.config.ts:7: A game has no "plugin". Did you mean "plugins"?',
  ],
  [
    'twins',
    {
      'kinds.ts': `${KINDS}export const more = defineKind({\n  name: 'cards', description: '', fields: {} });`,
      'lairsmith.config.ts': configWith().replaceAll('cards', 'cards, more'),
    },
    'kinds.ts:16: Two kinds are named "cards".',
  ],
  [
    'role',
    { 'kinds.ts': KINDS.replace('  },\n});', "  },\n  roles: {\n    grid: { rows: 'cost' },\n  },\n});") },
    'kinds.ts:15: The role "grid" of "cards" names the field "cost", which must be a list of strings.',
  ],
  [
    'reference',
    { 'kinds.ts': KINDS.replace("reference('cards')", "reference('card')") },
    'kinds.ts:12: "upgrade" of "cards" names the kind "card", which the game does not have. Did you mean "cards"?',
  ],
  ['thrown', { 'kinds.ts': KINDS.replace('integer', 'whole') }, 'kinds.ts:11: field.whole is not a function'],
  ['syntax', { 'kinds.ts': KINDS.replace("'A card.',", "'A card.' 5") }, 'kinds.ts:9'],
  [
    'folder',
    { 'lairsmith.config.ts': configWith().replace('./core', './cor') },
    'lairsmith.config.ts:6: "packs" names ./cor, which has no pack.json.',
  ],
])('a mistake in a config has its place: %s', async (name, files, words) => {
  const { status, output } = await game(name, files)('check');
  expect(output).toContain(words);
  expect(output).not.toContain('    at ');
  expect(status).toBe(2);
});
