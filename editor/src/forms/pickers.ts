import { isFields, vocabularyOf, withParameters, type Content, type FieldSchema } from '@lairsmith/packs';
import { html } from 'lit';
import { singular, wordsOf } from '../definitions/names.ts';
import { asList, asString } from '../definitions/plain.ts';
import { childSchema, kindsNamedBy } from '../definitions/schema.ts';
import { wordsFor } from '../definitions/suggestions.ts';
import { addDefinition, creatorOf } from '../session/new-definition.ts';
import type { Session } from '../session/session.ts';
import { choose, type OpenOption, type Option } from '../ui/chooser.ts';
import { describePlainly } from '../ui/description.ts';
import { askName } from '../ui/dialog.ts';
import { picture } from '../media/picture.ts';

/** The picture of a `#tag`. */
export const tagPicture = () => html`<span class="picture letter" aria-hidden="true" data-letter="#"></span>`;

/** The tags of a kind as choices, each with some of its members. */
export function tagOptions({ library }: Session, kind: string): Option<string>[] {
  const members = new Map<string, string[]>();
  for (const { inGame, name } of library.usable(kind)) {
    for (const tag of asList(inGame.tags).flatMap((word) => asString(word) ?? [])) {
      members.set(tag, [...(members.get(tag) ?? []).slice(0, 8), name]);
    }
  }
  return [...members].map(([tag, names]) => ({
    value: `#${tag}`,
    label: `Any tagged #${tag}`,
    detail: names.join(', '),
    picture: tagPicture,
  }));
}

/** A kind's definitions as choices with pictures. */
export const definitionOptions = (session: Session, kind: string): Option<string>[] =>
  session.library.usable(kind).map((definition) => ({
    value: definition.id,
    label: definition.name,
    detail: definition.id,
    picture: () => picture(session, definition),
  }));

/** Lets the user pick a definition, or where allowed a tag or none. */
export function pickReference(session: Session, kind: string, { byTag = false, isOptional = false } = {}) {
  return choose<string | undefined>(`Search ${kind}`, [
    ...definitionOptions(session, kind),
    ...(byTag ? tagOptions(session, kind) : []),
    ...(isOptional ? [{ value: undefined, label: 'None' }] : []),
  ]);
}

/** Stands for "none of these", with the name that was typed. */
interface Another {
  typed: string;
}

const another = (label: string): OpenOption<Another> => ({
  value: { typed: '' },
  label: `${label}…`,
  forTyped: (typed) => ({ value: { typed }, label: `${label} “${typed}”…` }),
});

/** Lets the user pick what a reference field names, or make a new definition for it. Those `taken` are left out. */
export async function pickNamed(
  session: Session,
  schema: FieldSchema,
  { isOptional = false, taken = [] }: { isOptional?: boolean; taken?: readonly string[] } = {},
): Promise<{ value: string | undefined } | undefined> {
  const [role, kinds] = [schema['x-role'], kindsNamedBy(schema)];
  const [kind = ''] = kinds;
  const options = [
    ...kinds.flatMap((one) => definitionOptions(session, one)),
    ...(role?.is === 'reference' && role.byTag ? kinds.flatMap((one) => tagOptions(session, one)) : []),
  ];
  const option = await choose<string | Another | undefined>(`Search ${kinds.join(' and ')}`, [
    ...options.filter(({ value }) => !taken.includes(value)),
    ...(isOptional ? [{ value: undefined, label: 'None' }] : []),
    ...(creatorOf(session, kind) ? [] : [another(`New ${singular(kind)}`)]),
  ]);
  if (typeof option?.value !== 'object') return option && { value: option.value };
  const value = await addDefinition(session, kind, undefined, option.value.typed);
  return value === undefined ? undefined : { value };
}

/** Lets the user pick one of the known words of a field, or type another. */
export async function pickWord(session: Session, schema: FieldSchema): Promise<string | undefined> {
  const noun = vocabularyOf({ schema })?.noun ?? 'word';
  const words = wordsFor(schema, session.loading.good.content as Content);
  const options: OpenOption<string | Another>[] = [
    ...words.map((value) => ({ value, label: value })),
    another(`Another ${noun}`),
  ];
  const picked = words.length > 0 ? (await choose(`Search ${noun}s`, options))?.value : { typed: '' };
  if (typeof picked !== 'object') return picked;
  const pattern = new RegExp(schema.pattern ?? '.', 'u');
  return askName({
    title: `Name the ${noun}`,
    action: 'Use',
    label: wordsOf(noun),
    value: picked.typed,
    objection: (word) => (pattern.test(word) ? undefined : `It has to match ${pattern.source}.`),
  });
}

/** Asks for each id and word that a new value needs and has no blank for. Gives nothing if the user gives up. */
export async function askForBlanks(
  session: Session,
  declared: FieldSchema,
  blank: unknown,
): Promise<unknown> {
  if (!isFields(blank)) return blank;
  const schema = withParameters(declared, blank, session.library.plugins);
  const filled = { ...blank };
  for (const key of Object.keys(blank).filter((name) => blank[name] === '')) {
    const inner = childSchema(schema, key);
    if (kindsNamedBy(inner).length > 0) filled[key] = (await pickNamed(session, inner))?.value;
    else if (vocabularyOf({ schema: inner })) filled[key] = await pickWord(session, inner);
    if (filled[key] === undefined) return undefined;
  }
  return filled;
}

/** Lets the user pick a plugin of a family. */
export function pickPlugin({ library }: Session, family: string) {
  const plugins = library.plugins.filter((plugin) => plugin.family === family);
  const options = plugins.map(({ name, description }) => ({
    value: name,
    label: name,
    detail: describePlainly(description),
  }));
  return choose(`Search ${family}s`, options);
}
