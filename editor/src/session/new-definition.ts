import type { Kind } from '@lairsmith/packs';
import { html, type TemplateResult } from 'lit';
import type { Definition, Library } from '../definitions/library.ts';
import { create, duplicate } from '../definitions/life-cycle.ts';
import { singular } from '../definitions/names.ts';
import type { Fields } from '../definitions/plain.ts';
import { starter } from '../definitions/starters.ts';
import { ask, textField } from '../ui/dialog.ts';
import { ExtensionPoint } from './extension.ts';
import { starters } from './points.ts';
import type { Session } from './session.ts';

/** Other ways to make a definition than from a name, as a sprite starts from its picture. */
export const creators = new ExtensionPoint<{
  suits: (kind: Kind) => boolean;
  create: (session: Session) => void;
}>();

/** What a dialog for a new definition asks beside its name, and the fields that the answer gives. */
export interface StartQuestion {
  body: TemplateResult;
  fields(answer: Record<string, string>): Fields;
}

/** Each gives the question for a new definition of a kind, if it has one. */
export const startQuestions = new ExtensionPoint<
  (kind: Kind, library: Library) => StartQuestion | undefined
>();

/** Gives more fields for a new definition, from those that it starts with. */
export type Furnish = (start: Fields) => Fields;

async function askTitle(title: string, value: string, questions: readonly StartQuestion[] = []) {
  const objection = (name: string) => (name ? undefined : 'Give it a name.');
  const body = html`${textField('title', { label: 'Name', value, objection })}${questions.map((one) => one.body)}`;
  const answer = await ask({ title, action: 'Create', body });
  const fields = answer && questions.flatMap((one) => Object.entries(one.fields(answer)));
  return { title: answer?.title?.trim(), fields: Object.fromEntries(fields ?? []) };
}

function openOwn(session: Session, kind: string, name: string): void {
  session.open({ at: 'definition', kind, id: `${session.library.packId}:${name}` });
}

/** The other way to make one of a kind, if a name is not enough. */
export const creatorOf = (session: Session, kind: string) =>
  session.all(creators).find(({ suits }) => suits(session.library.kind(kind)));

/** Asks for a name, and adds a definition that loads as it is. Gives its full id. */
export async function addDefinition(
  session: Session,
  kind: string,
  furnish?: Furnish,
  offeredName = '',
): Promise<string | undefined> {
  const questions = session
    .all(startQuestions)
    .flatMap((one) => one(session.library.kind(kind), session.library) ?? []);
  const { title, fields } = await askTitle(`New ${singular(kind)}`, offeredName, questions);
  if (title === undefined) return undefined;
  const name = session.library.idFor(kind, title);
  const isDone = session.act(`New ${singular(kind)} ${title}`, (transaction, library) => {
    const start = { ...starter(kind, title, library, session.all(starters)), ...fields };
    create(transaction, library, kind, name, { ...start, ...furnish?.(start) });
  });
  return isDone ? `${session.library.packId}:${name}` : undefined;
}

/** Adds a definition, and opens it. */
export async function newDefinition(session: Session, kind: string, furnish?: Furnish): Promise<void> {
  const creator = creatorOf(session, kind);
  if (creator) return creator.create(session);
  const id = await addDefinition(session, kind, furnish);
  if (id !== undefined) session.open({ at: 'definition', kind, id });
}

/** Asks for a name, copies a definition into the open pack, and opens the copy. */
export async function duplicateDefinition(session: Session, source: Definition): Promise<void> {
  const { title } = await askTitle(`Duplicate ${source.name}`, `${source.name} copy`);
  if (title === undefined) return;
  const name = session.library.idFor(source.kind.name, title);
  if (
    session.act(`Duplicate ${source.name}`, (change, library) =>
      duplicate(change, library, source, name, title),
    )
  ) {
    openOwn(session, source.kind.name, name);
  }
}
