// Where in a game's code a mistake of its config is.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { ConfigProblem } from '@lairsmith/core';

/** A file as a message names it: from the working folder, if it is in that. */
export const shown = (file: string): string =>
  path.relative('.', file).startsWith('..') ? file : path.relative('.', file);
const escaped = (text: string) => text.replaceAll(/[^\w]/g, '\\$&');

/** The file and line of a mistake. The config is code, so they are found by the name of the declaration at fault. */
export function placeOf(
  { path: [top], at }: Pick<ConfigProblem, 'path' | 'at'>,
  files: readonly string[],
): string {
  const lines = files.flatMap((file) =>
    readFileSync(file, 'utf8')
      .split('\n')
      .map((text, index) => ({ text, file, place: `${shown(file)}:${index + 1}` })),
  );
  const indexesOf = (pattern: string) =>
    lines.flatMap(({ text }, index) => (new RegExp(pattern).test(text) ? index : []));
  const key = (name: string) => `(^|[\\s{,'"])${escaped(name)}['"]?\\s*[:,(]`;
  const named = at ? indexesOf(`name:\\s*['"\`]${escaped(at.name)}['"\`]`) : [];
  const start = named[(at?.occurrence ?? 1) - 1] ?? named.at(-1);
  const within = at?.within === undefined ? [] : indexesOf(key(at.within));
  const from = within.find((index) => index >= (start ?? 0)) ?? start ?? 0;
  const [found = start] =
    start === undefined
      ? [...(top === undefined ? [] : indexesOf(key(String(top)))), ...indexesOf('export default')]
      : at?.key === undefined
        ? []
        : indexesOf(key(at.key)).filter(
            (index) => index >= from && lines[index]!.file === lines[start]!.file,
          );
  return lines[found ?? 0]!.place;
}

/** What a config threw, with the innermost place in the game's own code. */
export function describeThrown(error: unknown, file: string): string {
  const { message = String(error), stack = '' } = error as Partial<Error>;
  const frames = [...stack.matchAll(/(?:file:\/\/)?([^\s(]+\.[cm]?[jt]s):(\d+):\d+/g)];
  const [, source, line] =
    frames.find(([, at]) => at!.startsWith(path.dirname(file)) && !at!.includes('node_modules')) ?? [];
  return `${source ? `${shown(source)}:${line}` : shown(file)}: ${stripVTControlCharacters(message)
    .replaceAll(/__vite_ssr_import_\d+__\./g, '')
    .trim()}`;
}
