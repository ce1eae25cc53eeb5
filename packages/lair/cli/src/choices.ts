import { CommandError } from '@lairsmith/cli';
import { bareName } from '@lairsmith/core';
import { suggest } from '@lairsmith/packs';
import { isChoice, runOptionsOf, type GameContent, type RunSetup } from '@lair/sim';

/** The flags that stand for the New run screen. */
export interface ChoiceFlags {
  set?: string[];
  keeper?: string;
  mutator?: string[];
}

/** The one of some ids that a flag names: by its full id, or by a name that only one has. */
export function mustExist(noun: string, id: string | undefined, known: string[]): string {
  const named = known.includes(id ?? '') ? [id!] : known.filter((other) => bareName(other) === id);
  if (named.length === 1) return named[0]!;
  if (named.length > 1) throw new CommandError(`"${id}" may be ${named.join(' or ')}. Give the full id.`);
  const meant = id && suggest(id, known);
  const hint = meant ? `Did you mean "${meant}"?` : `There is ${known.join(', ') || 'none'}.`;
  throw new CommandError(
    `${id === undefined ? `Choose a ${noun} with --${noun}.` : `No ${noun} is named "${id}".`} ${hint}`,
  );
}

/** A setting's id and value. The value is a number, or the id or English name of a choice. */
function readSetting(content: GameContent, known: string[], flag: string): [string, number] {
  const [, name, text = ''] = /^([^=]+)=(.+)$/.exec(flag) ?? [];
  if (!name) throw new CommandError(`--set takes ID=VALUE, not "${flag}".`);
  const id = mustExist('setting', name, known);
  const variable = content.variables[id]!;
  const { choices, min, max } = variable;
  const named = choices.find((choice) =>
    [choice.id, choice.name.en?.toLowerCase()].includes(text.toLowerCase()),
  );
  const value = named?.value ?? Number(text);
  if (isChoice(variable, value)) return [id, value];
  const wanted = choices.map((choice) => `${choice.value} (${choice.name.en})`).join(', ');
  throw new CommandError(
    `"${id}" must be ${wanted ? `one of ${wanted}` : `from ${min} to ${max}`}, not "${text}".`,
  );
}

/** What some flags choose for a run of a campaign. What they do not choose is left out. */
export function choicesOf(
  content: GameContent,
  campaign: string,
  { set, keeper, mutator }: ChoiceFlags,
): Pick<RunSetup, 'keeper' | 'mutators' | 'settings'> {
  const { keepers, mutators, settings } = runOptionsOf(content, campaign);
  return {
    ...(keeper && { keeper: mustExist('keeper', keeper, keepers) }),
    ...(mutator && { mutators: [...new Set(mutator.map((id) => mustExist('mutator', id, mutators)))] }),
    ...(set && { settings: Object.fromEntries(set.map((flag) => readSetting(content, settings, flag))) }),
  };
}
