import { readFileSync } from 'node:fs';
import path from 'node:path';
import { ROOT, succeeds, type Workplace } from '../cli/testing/command.ts';

/** The part of a page from one heading up to another, or to its end. */
export function partOf(page: string, from: string, to?: string): string {
  const text = readFileSync(path.join(ROOT, page), 'utf8');
  const [start, end] = [from, to].map((heading) => (heading ? text.indexOf(`\n## ${heading}`) : text.length));
  if (start! < 0 || end! < 0) throw new Error(`${page} lacks the heading "${from}" or "${to}".`);
  return text.slice(start, end);
}

function applyDiff(text: string, diff: string): string {
  const side = (other: string) =>
    diff
      .split('\n')
      .flatMap((line) => (line.startsWith(other) ? [] : line.slice(1)))
      .join('\n');
  if (!text.includes(side('+'))) throw new Error(`This does not fit its file:\n${diff}`);
  return text.replace(side('+'), side('-'));
}

/** Does in a folder what a text says: it runs each command, and writes or changes each file that an example names. */
export async function follow(text: string, place: Workplace, folder: string): Promise<void> {
  for (const [, language, code] of text.matchAll(/^```(\w+)\n([^]*?)^```/gm)) {
    if (language === 'sh') {
      for (const [program, ...args] of code!
        .trim()
        .split('\n')
        .map((line) => line.split(' ')))
        await succeeds(place.run(program!, args, place.at(folder)));
      continue;
    }
    const [, name, body] = /^(?:\/\/|<!--) (\S+).*\n([^]*)/.exec(code!)!;
    const file = path.join(folder, name!);
    place.write({
      [file]: language === 'diff' ? applyDiff(readFileSync(place.at(file), 'utf8'), body!) : body,
    });
  }
}
