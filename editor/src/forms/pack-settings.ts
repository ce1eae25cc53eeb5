import { isFields, type JsonEdit } from '@lairsmith/packs';
import { html } from 'lit';
import { wordsIn } from '../definitions/names.ts';
import { asList } from '../definitions/plain.ts';
import { manifestOf } from '../definitions/source-files.ts';
import type { Session } from '../session/session.ts';
import { tryEdit, type PackEdit } from '../session/trial.ts';
import { ask, textField } from '../ui/dialog.ts';

const SETTINGS = [
  { key: 'name', label: 'Name', isRequired: true },
  { key: 'version', label: 'Version, such as 1.2.0', isRequired: true },
  { key: 'description', label: 'Description' },
  { key: 'authors', label: 'Authors, with commas between' },
  { key: 'license', label: 'License' },
];

/** Asks for the open pack's name, version and the like, and takes only what the loader does. */
export async function editPackSettings(session: Session): Promise<void> {
  const { file, entries } = manifestOf(session.pack);
  const shown = (key: string) => wordsIn(entries[key]) ?? asList(entries[key]).join(', ');
  const editOf = (key: string, text: string): JsonEdit => {
    const path = isFields(entries[key]) ? [key, 'en'] : [key];
    const value = key === 'authors' ? text.split(/\s*,\s*/).filter(Boolean) : text;
    return text ? { op: 'set', path, value } : { op: 'remove', path };
  };
  const changeTo = (answers: Record<string, string>): PackEdit => {
    const changed = Object.entries(answers).filter(([key, text]) => text !== shown(key));
    return (transaction) =>
      transaction.edit(
        file,
        changed.map(([key, text]) => editOf(key, text.trim())),
      );
  };
  const fields = SETTINGS.map(({ key, label, isRequired }) =>
    textField(key, {
      label,
      value: shown(key),
      objection(text) {
        if (isRequired && !text) return `A pack needs a ${key}.`;
        const trial = text !== shown(key) && tryEdit(session, changeTo({ [key]: text }));
        return typeof trial === 'string' ? trial : undefined;
      },
    }),
  );
  const title = `Settings of ${session.library.packId}`;
  const answers = await ask({ title, action: 'Save', body: html`${fields}` });
  if (answers) session.act("Change the pack's settings", changeTo(answers));
}
