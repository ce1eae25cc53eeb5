// What others build on. After adding to it, run "npx vitest run tests/compatibility --update" and read the diff:
// a line that goes or narrows breaks them.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { scene } from '../../packages/lair/sim/src/testing/scene.ts';
import { ROOT, succeeds, Workplace } from '../cli/testing/command.ts';
import { signaturesOf } from './signatures.ts';

const place = new Workplace();
afterAll(() => place.dispose());

const read = (file: string) => readFileSync(path.resolve(ROOT, file), 'utf8');
const found = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map((match) => match[1]!);
const section = (title: string, lines: string[]) => `${[title, ...lines].join('\n  ')}\n`;

test('the exports, with their signatures', async () => {
  const entries = Object.entries<{ types?: string }>(JSON.parse(read('package.json')).exports);
  const sections = entries.map(([entry, { types }]) => {
    const signatures = types ? signaturesOf(path.resolve(ROOT, types)) : [];
    const lines = signatures
      .toSorted(([a], [b]) => (a < b ? -1 : +(a > b)))
      .flatMap(([name, declaration]) =>
        // Where a type is declared is no part of the promise.
        [`# ${name}`, ...declaration.replaceAll(/import\([^)]*\)\./g, '').split('\n')],
      );
    return section(entry, lines);
  });
  await expect(sections.join('')).toMatchFileSnapshot('exports.txt');
});

test("the paths of the element's world, with their types", async () => {
  const pathsOf = (value: unknown, at: string): string[] => {
    if (Array.isArray(value)) return value.length > 0 ? pathsOf(value[0], `${at}[]`) : [`${at}: list`];
    const entries = value && typeof value === 'object' ? Object.entries(value) : [];
    if (entries.length === 0) return [`${at}: ${typeof value}`];
    return entries.flatMap(([key, inner]) => pathsOf(inner, `${at}.${key}`));
  };
  const cast = { s: { trap: 'base:spikes' }, p: { item: 'base:potion' } };
  const { world } = scene('######## #@.sp$*# ########', { cast });
  await expect(`${pathsOf(world, 'world').sort().join('\n')}\n`).toMatchFileSnapshot('world.txt');
});

test("the element's members and events", async () => {
  const types = read('dist/types/lair/player/src/game-element.d.ts');
  const [body = ''] = found(types, /class LairsmithGame .*\n([^]*?)\n\}/g);
  const members = found(body, /^ {4}(?!protected|private|static)(\w.*);$/gm);
  const events = found(read('packages/lair/player/src/game-element.ts'), /#fire\('(\w+)'/g).sort();
  await expect(section('members', members) + section('events', events)).toMatchFileSnapshot('element.txt');
});

test('the commands, with their arguments and flags', async () => {
  const helpOf = (...args: string[]) => succeeds(place.lairsmith(...args, '--help'));
  const names = found((await helpOf()).split('Commands:')[1]!, /^ {2}(?!help)(\w+)/gm);
  const sections = await Promise.all(
    names.map(async (name) => {
      const help = await helpOf(name);
      return section(found(help, /^Usage: (.*)/g)[0]!, found(help, /^ {2}(--\S+(?: [<[]\S+)?)/gm));
    }),
  );
  await expect(sections.join('')).toMatchFileSnapshot('commands.txt');
});
