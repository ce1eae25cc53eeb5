import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'jsonc-parser';

const FOLDER = 'content/base/strings';

/** The English of `base`'s strings by name, as JSON: what a game falls back on where no pack has the words. */
export function englishFile(): string {
  const strings = readdirSync(FOLDER)
    .toSorted()
    .flatMap((file) =>
      Object.entries(
        parse(readFileSync(`${FOLDER}/${file}`, 'utf8')) as Record<string, { text: { en: string } }>,
      ),
    );
  return `${JSON.stringify(Object.fromEntries(strings.map(([name, { text }]) => [name, text.en])), null, 2)}\n`;
}
