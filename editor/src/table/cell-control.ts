import type { JsonEdit } from '@lairsmith/packs';
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Definition } from '../definitions/library.ts';
import { writeEdits, type DefinitionEdit } from '../definitions/write.ts';
import { suggesting } from '../forms/field-box.ts';
import { notationOf } from '../forms/notation.ts';
import { pickReference } from '../forms/pickers.ts';
import { typedEdit, valueAsWritten } from '../forms/typed-value.ts';
import type { Session } from '../session/session.ts';
import type { PackEdit } from '../session/trial.ts';
import { inputOf } from '../ui/element.ts';
import { textBox } from '../ui/text-box.ts';
import { cellNotation, cellText, type Column } from './cells.ts';

/** The control in a cell. A change to it goes to the definitions of all the `ids`. */
export function cellControl(
  session: Session,
  definition: Definition,
  column: Column,
  ids: ReadonlySet<string>,
): TemplateResult {
  const { schema, key, isOptional } = column;
  const [kind, path, role, notation] = [definition.kind.name, [key], schema['x-role'], notationOf(schema)];
  const [label, text] = [`${column.label} of ${definition.id}`, cellText(column, definition.value)];
  const action = `Change ${column.label.toLowerCase()} of ${ids.size > 1 ? `${ids.size} ${kind}` : definition.id}`;
  const changeAll =
    (change: (row: Definition) => DefinitionEdit): PackEdit =>
    (transaction, library) => {
      const rows = [...ids].flatMap((id) => library.get(kind, id) ?? []);
      writeEdits(transaction, library, rows.filter(({ isRemoved }) => !isRemoved).map(change));
    };
  const set = (value: unknown) => {
    const edits: JsonEdit[] = [value === undefined ? { op: 'remove', path } : { op: 'set', path, value }];
    session.act(
      action,
      changeAll((row) => ({ definition: row, edits })),
    );
  };
  if (role?.is === 'reference') {
    const pick = async () => {
      const option = await pickReference(session, role.kind, { byTag: role.byTag, isOptional });
      if (option) set(option.value);
    };
    return html`<button aria-label=${text ? `${label}: ${text}` : label} @click=${pick}>${text}</button>`;
  }
  if (!notation) {
    return html`<input
      type="checkbox"
      aria-label=${label}
      .checked=${live(definition.value[key] === true)}
      @change=${(event: Event) => set(inputOf(event).checked)}
    />`;
  }
  if (schema.enum) {
    const option = (word: string) => html`<option .selected=${live(word === text)}>${word}</option>`;
    return html`<select aria-label=${label} @change=${(event: Event) => set(inputOf(event).value)}>
      ${schema.enum.map(option)}
    </select>`;
  }
  const typed = { path, label: column.label, isOptional, notation: cellNotation(column, notation) };
  const change = (words: string) => changeAll((row) => typedEdit(row, typed, words));
  return textBox(
    {
      label,
      key: `${kind} ${label}`,
      text: notation.show(valueAsWritten(definition, path)),
      suggest: suggesting(session, definition, schema),
      ...session.preview.bind({ action, change }),
    },
    { selectsOnFocus: true },
  );
}
