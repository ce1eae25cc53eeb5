// What the player chooses before a run: a Keeper, mutators and settings.
import type { Game } from '@lair/host';
import { isChoice, runOptionsOf, type RunRecord } from '@lair/sim';
import { usable, type Store } from '@lairsmith/mods';
import { field } from '@lairsmith/packs';
import { currentId } from './resumption.ts';

/** What was chosen. What is left at the campaign's own is empty. */
export type Choices = Pick<RunRecord, 'keeper' | 'mutators' | 'settings'>;

/** The choices of someone who has chosen nothing. */
export const NO_CHOICES: Choices = { keeper: '', mutators: [], settings: {} };

const stored = field.object({
  format: field.integer(),
  keeper: field.string(),
  mutators: field.list(field.string()),
  settings: field.list(field.object({ id: field.string(), value: field.number() })),
});

const recordName = (campaign: string) => `choices:${campaign}`;

/** Whether a campaign lets the player choose anything. */
export function offersChoices({ content }: Game, campaign: string): boolean {
  const { keepers, mutators, settings } = runOptionsOf(content, campaign);
  return keepers.length > 1 || mutators.length + settings.length > 0;
}

/** Those of the wanted choices that a campaign offers now and that differ from its own, with renames followed. */
export function offeredChoices(game: Game, campaign: string, wanted: Choices): Choices {
  const { variables, campaigns } = game.content;
  const options = runOptionsOf(game.content, campaign);
  const keeper = currentId(game, 'keepers', wanted.keeper) ?? '';
  const mutators = wanted.mutators.map((id) => currentId(game, 'rewards', id));
  const settings = Object.entries(wanted.settings).flatMap(([old, value]): [string, number][] => {
    const id = currentId(game, 'variables', old) ?? '';
    const variable = options.settings.includes(id) ? variables[id] : undefined;
    return variable && isChoice(variable, value) && value !== variable.start ? [[id, value]] : [];
  });
  return {
    keeper: options.keepers.includes(keeper) && keeper !== campaigns[campaign]?.keeper ? keeper : '',
    mutators: options.mutators.filter((id) => mutators.includes(id)),
    settings: Object.fromEntries(settings.toSorted(([a], [b]) => (a < b ? -1 : 1))),
  };
}

/** Choices as text that follows a seed or a leaderboard's name, such as `@mod:witch,mod:glass,mod:toughness=2`. */
export function choicesCode({ keeper, mutators, settings }: Choices): string {
  const values = Object.entries(settings).map(([id, value]) => `${id}=${value}`);
  const parts = [...mutators.toSorted(), ...values.toSorted()].map((part) => `,${part}`);
  return (keeper && `@${keeper}`) + parts.join('');
}

/** The choices in a code, or nothing if it is none. */
export function parseChoices(code: string): Choices | undefined {
  if (!/^(@[\w-]+:[\w-]+)?(,[\w-]+:[\w-]+(=[\d.e+-]+)?)*$/.test(code)) return undefined;
  const [keeper = '', ...rest] = code.split(',');
  const parts = rest.map((part) => part.split('='));
  return {
    keeper: keeper.slice(1),
    mutators: parts.flatMap(([id = '', value]) => (value === undefined ? id : [])),
    settings: Object.fromEntries(
      parts.flatMap(([id = '', value]) => (value === undefined ? [] : [[id, Number(value)]])),
    ),
  };
}

/** What the player last chose for a campaign. */
export function readChoices(store: Store, campaign: string): Choices {
  const record = usable(stored, store.get(recordName(campaign)));
  if (!record) return NO_CHOICES;
  const settings = Object.fromEntries(record.settings.map(({ id, value }) => [id, value]));
  return { keeper: record.keeper, mutators: record.mutators, settings };
}

/** Keeps choices for the campaign's next run. */
export async function rememberChoices(store: Store, campaign: string, choices: Choices): Promise<void> {
  const settings = Object.entries(choices.settings).map(([id, value]) => ({ id, value }));
  await store.update((records) => records.write(recordName(campaign), { ...choices, settings }));
}
