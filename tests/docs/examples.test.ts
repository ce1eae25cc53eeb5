import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { parse, type ParseError } from 'jsonc-parser';
import { afterAll, describe, expect, test } from 'vitest';
import { ROOT, succeeds, Workplace } from '../cli/testing/command.ts';

const place = new Workplace();
afterAll(() => place.dispose());

const pages = [
  ...readdirSync(ROOT),
  ...readdirSync(path.join(ROOT, 'docs')).map((name) => `docs/${name}`),
].filter((name) => name.endsWith('.md'));
const read = (page: string) => readFileSync(path.join(ROOT, page), 'utf8');
const blocksOf = (page: string) =>
  [...read(page).matchAll(/^```(\w*)\n([^]*?)^```/gm)].map(([, language = '', code = '']) => ({
    language,
    code,
  }));

/** An example that starts with a comment such as `// heroes.json` is that file of the page's pack. */
const filesOf = (page: string) =>
  Object.fromEntries(
    blocksOf(page).flatMap(({ code }) => {
      const file = /^\/\/ ((?:[\w/-]+\.json)|scripts\/[\w/-]+\.ts)\n/.exec(code)?.[1];
      return file ? [[file, code]] : [];
    }),
  );

const commandsOf = (page: string) =>
  blocksOf(page)
    .flatMap(({ language, code }) =>
      /^(sh|bash|)$/.test(language) ? [...code.matchAll(/^(?:npx )?lairsmith ([^#|>\n]+)/gm)] : [],
    )
    .map((match) => match[1]!.trim().split(/\s+/));

const helps = new Map<string, Promise<string>>();
const helpOf = (command: string) =>
  helps.set(command, helps.get(command) ?? succeeds(place.lairsmith('help', command))).get(command)!;

/** What stands in for the pictures and sounds that a page names. */
const ASSETS = {
  '.svg': '<svg xmlns="http://www.w3.org/2000/svg"/>',
  '.png': readFileSync(path.join(ROOT, 'docs/images/game.png')),
  '.mp3': 'ID3',
};

describe.each(pages)('%s', (page) => {
  test('has sound links, JSON and commands', async () => {
    const links = [...read(page).matchAll(/\]\((?!\w+:|#)([^)#]+)/g)].map((match) => match[1]!);
    expect(links.filter((link) => !existsSync(path.join(ROOT, path.dirname(page), link)))).toEqual([]);
    for (const { code } of blocksOf(page).filter(({ language }) => language.startsWith('json'))) {
      const errors: ParseError[] = [];
      parse(code, errors, { allowTrailingComma: true });
      expect(errors, code).toEqual([]);
    }
    for (const [command = '', ...args] of commandsOf(page))
      for (const flag of args.filter((arg) => arg.startsWith('--')))
        expect(await helpOf(command)).toContain(`${flag} `);
  });
});

// The first two make whole games, and are followed by tests/browser/other-games.spec.ts. The cookbook is many packs.
const TESTED_APART = ['docs/new-game.md', 'docs/existing-game.md', 'docs/cookbook.md'];

test.each(pages.filter((page) => !TESTED_APART.includes(page) && Object.keys(filesOf(page)).length > 0))(
  'the files in %s make a pack that passes its scenarios',
  async (page) => {
    const assets = [...read(page).matchAll(/"(assets\/[^"]+)"/g)].map(([, file]) => [
      file,
      ASSETS[path.extname(file)],
    ]);
    const pack = place.pack(path.basename(page, '.md').toLowerCase(), {
      ...Object.fromEntries(assets),
      ...filesOf(page),
    });
    expect(await succeeds(place.lairsmith('check', pack))).toMatch(/^0 errors, 0 warnings/);
    if ('tests.json' in filesOf(page)) await succeeds(place.lairsmith('test', pack));
  },
);

test('the first mod can be followed from top to bottom', async () => {
  const page = 'docs/first-mod.md';
  const [first = [], ...rest] = commandsOf(page).filter(([command]) => command !== 'dev');
  await succeeds(place.lairsmith(...first));
  place.write(
    Object.fromEntries(Object.entries(filesOf(page)).map(([file, code]) => [`${first[1]}/${file}`, code])),
  );
  for (const args of rest) await succeeds(place.lairsmith(...args));
  expect(existsSync(place.at('site/index.html'))).toBe(true);
});

test('docs/commands.md has every command and flag', async () => {
  const commands = [
    ...(await succeeds(place.lairsmith('--help'))).split('Commands:')[1]!.matchAll(/^ {2}(?!help)(\w+)/gm),
  ].map((match) => match[1]!);
  const rows = read('docs/commands.md').split('\n');
  for (const command of commands) {
    const row = rows.find((line) => line.startsWith(`| \`${command} `));
    for (const word of [command, ...((await helpOf(command)).match(/(?<=^ {2})--[\w-]+/gm) ?? [])])
      expect(row, command).toContain(word);
  }
});
