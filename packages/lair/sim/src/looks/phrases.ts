import { bareName, fill, namesakes } from '@lairsmith/core';
import type { Text } from '@lairsmith/packs';
import type { GameContent, Rules } from '../content.ts';
import type { LogValues } from '../events.ts';
import english from './english.json' with { type: 'json' };

/** The English of `base`'s strings, for a game without that pack. "npm run generate" writes it. */
const ENGLISH = new Map(Object.entries(english));

const packOf = (id: string) => id.slice(0, id.indexOf(':'));

const merged = ({ strings }: GameContent, ids: readonly string[]): Text | undefined =>
  ids.length > 0 ? (Object.assign({}, ...ids.map((id) => strings[id]?.text)) as Text) : undefined;

/** The text of one pack's string. Only the packs that depend on that one replace it with a string of the same name. */
export function textOf({ content, packs = [] }: Rules, id: string): Text | undefined {
  const heirs = new Set([packOf(id)]);
  for (const { manifest } of packs)
    if (Object.keys({ ...manifest.requires, ...manifest.optional }).some((other) => heirs.has(other)))
      heirs.add(manifest.id);
  return merged(
    content,
    namesakes(content.strings, bareName(id)).filter((other) => heirs.has(packOf(other))),
  );
}

/** A string by its bare name, the latest pack winning over the game's own English, filled in. An unknown one reads as its name. */
export function phrase(content: GameContent, name: string, values: LogValues = {}, language = 'en'): string {
  const en = ENGLISH.get(name);
  const given = merged(content, namesakes(content.strings, name));
  return fill(en === undefined ? (given ?? { en: name }) : { en, ...given }, values, language);
}

/** A line of the log in English. */
export const logLine = (
  content: GameContent,
  { text, line, values }: { text: string; line?: Text; values: LogValues },
): string => (line ? fill(line, values) : phrase(content, text, values));
