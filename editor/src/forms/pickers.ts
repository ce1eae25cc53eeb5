import { html } from 'lit';
import { asList, asString } from '../definitions/plain.ts';
import type { Session } from '../session/session.ts';
import { choose, type Option } from '../ui/chooser.ts';
import { describePlainly } from '../ui/description.ts';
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
