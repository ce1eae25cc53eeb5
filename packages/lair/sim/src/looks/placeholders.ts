import { didYouMean, type CheckContext, type Finding, type Text } from '@lairsmith/packs';
import { usesIn } from '../uses.ts';
import { FILLED } from './filled.ts';
import { bareName, namesakes, placeholdersIn } from '@lairsmith/core';

/** What is filled into a string. For one that only a script can say, its English is the best guide that there is. */
function valuesOf(text: Text, { id, content }: CheckContext): readonly string[] {
  const name = bareName(id);
  const withoutCampaign = Object.keys(content.campaigns ?? {})
    .filter((campaign) => name.startsWith(`${bareName(campaign)}-`))
    .map((campaign) => name.slice(bareName(campaign).length + 1));
  const known = [name, ...withoutCampaign].find((other) => Object.hasOwn(FILLED, other));
  if (known !== undefined) return FILLED[known]?.split(' ') ?? [];
  const said = usesIn(content, 'SAY').filter(({ string }) => string === id);
  if (said.length > 0)
    return ['name', 'target', ...(said.some(({ amount }) => amount !== undefined) ? ['amount'] : [])];
  const strings = content.strings as Record<string, { text: Text }>;
  const original = strings[namesakes(strings, name)[0] ?? id];
  return ['name', ...placeholdersIn(original?.text.en ?? Object.values(text)[0])];
}

/** A warning for each placeholder that players would see as it is written. */
export function* unfilledPlaceholders(text: Text, context: CheckContext): Generator<Finding> {
  let values: readonly string[] | undefined;
  for (const [language, words] of Object.entries(text))
    for (const name of new Set(placeholdersIn(words))) {
      values ??= valuesOf(text, context);
      if (values.includes(name)) continue;
      yield {
        severity: 'warning',
        code: 'unknown-placeholder',
        message: `Nothing fills {${name}} in this string.`,
        hint:
          didYouMean(name, values) ??
          `It may use: ${[...new Set(values)].map((value) => `{${value}}`).join(', ')}.`,
        path: ['text', language],
      };
    }
}
