// What others build on. Adding is free: run "npx vitest run tests/compatibility --update". Removing breaks them.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { ROOT, succeeds, Workplace } from '../cli/testing/command.ts';

const place = new Workplace();
afterAll(() => place.dispose());

const read = (file: string) => readFileSync(path.resolve(ROOT, file), 'utf8');
const found = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map((match) => match[1]!);
const section = (title: string, lines: string[]) => `${[title, ...lines].join('\n  ')}\n`;

/** The values and types that a built file of types exports. */
function exportsOf(file: string): string[] {
  const text = read(file);
  return [
    ...found(text, /^export (?:declare )?(?:const|function|class|interface|type|\* as) (\w+)/gm),
    ...found(text, /^export (default)/gm),
    ...found(text, /^declare module '(.+)'/gm),
    ...found(text, /^export (?:type )?\{([^}]*)\}/gm).flatMap((list) => found(list, /(\w+)\s*(?:,|$)/g)),
    ...found(text, /^export (?:type )?\* from '(.+)\.ts'/gm).flatMap((other) =>
      exportsOf(path.join(path.dirname(file), `${other}.d.ts`)),
    ),
  ].sort();
}

test('the exports', async () => {
  const entries = Object.entries<{ types?: string }>(JSON.parse(read('package.json')).exports);
  const sections = entries.map(([name, { types }]) => section(name, types ? exportsOf(types) : []));
  await expect(sections.join('')).toMatchFileSnapshot('exports.txt');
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
