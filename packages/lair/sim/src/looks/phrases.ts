import { bareName, fill, namesakes } from '@lairsmith/core';
import type { Text } from '@lairsmith/packs';
import type { GameContent, Rules } from '../content.ts';
import type { LogValues } from '../events.ts';

/** Lines that a game written without `base` may know nothing of. */
const FALLBACKS: Record<string, Text> = {
  'log-greedy': { en: 'The {name} leaves its post to sit on gold.' },
  'log-loyal-thief': { en: 'The {name} will not rob its own master.' },
  'log-item-carried': { en: 'You pick up the {name}.' },
  'log-inventory-full': { en: 'You have no room for the {name}.' },
  'log-item-left': { en: 'You leave the {name} for later.' },
};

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

/** A string by its bare name, the latest pack winning, with its placeholders filled in. An unknown one reads as its name. */
export function phrase(content: GameContent, name: string, values: LogValues = {}, language = 'en'): string {
  const fallback = Object.hasOwn(FALLBACKS, name) ? FALLBACKS[name] : undefined;
  return fill(
    merged(content, namesakes(content.strings, name)) ?? fallback ?? { en: name },
    values,
    language,
  );
}

/** A line of the log in English. */
export const logLine = (
  content: GameContent,
  { text, line, values }: { text: string; line?: Text; values: LogValues },
): string => (line ? fill(line, values) : phrase(content, text, values));
