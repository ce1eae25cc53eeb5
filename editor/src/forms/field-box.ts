import {
  isNumberFirst,
  isNumeric,
  isWhole,
  takesNumber,
  vocabularyOf,
  type Content,
  type FieldSchema,
  type Path,
} from '@lairsmith/packs';
import type { TemplateResult } from 'lit';
import { shortFormula } from '../definitions/formula-text.ts';
import type { Definition } from '../definitions/library.ts';
import { asList, asString, valueAt } from '../definitions/plain.ts';
import { suggest } from '../definitions/suggestions.ts';
import type { Session } from '../session/session.ts';
import type { PackEdit } from '../session/trial.ts';
import { stepNumber } from '../ui/number-box.ts';
import { textBox, type TextBinding, type TextBoxLook } from '../ui/text-box.ts';
import { EditError } from '../workspace/transaction.ts';
import { problemAt, type Field } from './field.ts';
import type { Notation } from './notation.ts';
import { typedEdit, valueAsWritten } from './typed-value.ts';

/** What tells a list item from the others wherever it is moved: its id, or a plugin that no other uses. */
function itemId(items: readonly unknown[], index: number): string | undefined {
  const use = asString(valueAt(items, [index, 'use']));
  const isOnlyUse = use !== undefined && items.filter((item) => valueAt(item, ['use']) === use).length === 1;
  return asString(valueAt(items, [index, 'id'])) ?? (isOnlyUse ? use : undefined);
}

/** For each step of a path, the id of the list item that it leads to, if that has one. */
const itemIds = (value: unknown, path: Path) =>
  path.map((key, at) =>
    typeof key === 'number' ? itemId(asList(valueAt(value, path.slice(0, at))), key) : undefined,
  );

/** Where a field is now. Another program may have moved or removed its list item since the typing began. */
function pathIn(value: unknown, { form, path }: Field): Path | undefined {
  const ids = itemIds(form.definition.value, path);
  const found: (string | number)[] = [];
  for (const [at, key] of path.entries()) {
    const items = asList(valueAt(value, found));
    const hasMoved = ids[at] !== undefined && itemId(items, Number(key)) !== ids[at];
    const step = hasMoved ? items.findIndex((_, index) => itemId(items, index) === ids[at]) : key;
    if (typeof step === 'number' && items[step] === undefined) return undefined;
    found.push(step);
  }
  return found;
}

/** The key of a field's text box. */
export function boxKey({ form, path }: Field): string {
  const ids = itemIds(form.definition.value, path);
  return JSON.stringify([form.key, path.map((key, at) => ids[at] ?? key)]);
}

/** What a text box suggests for a value of a definition, if that is a formula or has a vocabulary. */
export function suggesting(
  session: Session,
  { value }: Definition,
  schema: FieldSchema,
): TextBinding['suggest'] {
  if (schema['x-role']?.is !== 'formula' && !vocabularyOf({ schema })) return undefined;
  return (text, cursor) =>
    suggest(text, cursor, {
      schema,
      definition: value,
      library: session.library,
      content: session.loading.good.content as Content,
    });
}

/** The text box of a field. Up and down step a number. */
export function fieldBox(field: Field, notation: Notation, look: TextBoxLook = {}): TemplateResult {
  const { schema, label, isOptional, form } = field;
  const { session } = form;
  const { name } = form.definition;
  const role = schema['x-role']?.is;
  const change =
    (text: string): PackEdit =>
    (transaction, library) => {
      const definition = form.current(library);
      const path = definition && pathIn(definition.value, field);
      if (!definition || !path) throw new EditError('It is no longer there.');
      form.write(transaction, typedEdit(definition, { path, label, isOptional, notation }, text));
    };
  const limits = { min: schema.minimum, max: schema.maximum, isWhole: isWhole(schema) };
  const value = valueAsWritten(form.definition, field.path);
  const isNumber = isNumeric(schema) || (isNumberFirst(schema) && typeof value !== 'string');
  const hasSteps = takesNumber(schema);
  return textBox(
    {
      label,
      key: boxKey(field),
      text:
        role === 'formula'
          ? shortFormula(notation.show(value), session.library.packId)
          : notation.show(value),
      suggest: suggesting(session, form.definition, schema),
      step: hasSteps ? (text, steps) => stepNumber(text, steps, limits) : undefined,
      // The game knows things by their ids, and would take each half-typed one for a new thing.
      ...session.preview.bind({
        action: `Change ${label.toLowerCase()} of ${name}`,
        change,
        isPlayed: role !== 'id',
      }),
    },
    {
      placeholder: isOptional ? 'Unset' : undefined,
      unit: schema['x-unit'],
      isNumber,
      isCode: role === 'formula' && !isNumber,
      isInvalid: problemAt(field)?.severity === 'error',
      ...look,
    },
  );
}
