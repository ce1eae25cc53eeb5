import { blankUse, blankValue, idFrom, isNeeded, patchTargetOf, pluginOf } from '@lairsmith/packs';
import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { blankItem } from '../definitions/blank-item.ts';
import { singular } from '../definitions/names.ts';
import { asFields, asList, asString, freeItemId, valueAt } from '../definitions/plain.ts';
import { kindsNamedBy } from '../definitions/schema.ts';
import { button } from '../ui/buttons.ts';
import { describe, describePlainly } from '../ui/description.ts';
import { askName } from '../ui/dialog.ts';
import { dragToReorder } from '../ui/drag.ts';
import { icon } from '../ui/icons.ts';
import { focusTextBox } from '../ui/text-box.ts';
import { controlFor } from './controls.ts';
import { boxKey } from './field-box.ts';
import { childField, editField, problemAt, setField, wholeSchema, type Field } from './field.ts';
import { patchForm } from './patch-form.ts';
import { askForBlanks, pickNamed, pickPlugin } from './pickers.ts';
import { itemStarters, itemViews } from './points.ts';
import { fieldTools, history, isInherited, laterValue } from './provenance.ts';

/** What the loader says of a field, if anything. */
export function problemOf(field: Field): unknown {
  const problem = problemAt(field);
  return problem
    ? html`<p class="problem ${problem.severity}">
        ${icon(problem.severity)}${problem.message} ${problem.hint}
      </p>`
    : nothing;
}

/** A labeled row around a control. */
export const fieldRow = (field: Field, control: unknown, note = laterValue(field)): TemplateResult =>
  html`<div class="field ${isInherited(field) ? 'inherited' : 'written'}">
    <span class="label" title=${describePlainly(field.schema.description)}>${field.label}</span>
    <div class="control">${control}</div>
    ${fieldTools(field)}
    <span class="help">${describe(field.schema.description)}</span>
    ${problemOf(field)}${note}${history(field)}
  </div>`;

/** A group that holds more values than this starts folded, unless its definition cannot do without it. */
const MOST_UNFOLDED = 12;

const countValues = (value: unknown): number =>
  typeof value === 'object' && value !== null
    ? Object.values(value).reduce((sum: number, part) => sum + countValues(part), 0)
    : 1;

function group(field: Field, action: unknown, body: unknown): TemplateResult {
  const { form, path, value, label } = field;
  const count = countValues(value);
  const canFold = path.length === 1 && body !== nothing;
  const isMinor = () => count > MOST_UNFOLDED && !isNeeded(form.definition.kind.schema, String(path[0]));
  const hasProblem = [...form.problems.keys()].some((at) => at.startsWith(`${path[0]}/`));
  const isFolded = path.length === 1 && form.isFolded(path, isMinor) && canFold && !hasProblem;
  const name = label.toLowerCase();
  const toggle = () => form.fold(path, !isFolded);
  // The fields inside speak for themselves, but not for one that a patch adds.
  const keysOf = (part: unknown) => Object.keys(part ?? {}).length;
  const note =
    isFolded || keysOf(valueAt(form.definition.inGame, path)) !== keysOf(value) ? laterValue(field) : nothing;
  const folder = canFold
    ? button(isFolded ? 'right' : 'down', `${isFolded ? 'Show' : 'Fold'} ${name}`, toggle, {
        labeled: isFolded,
      })
    : nothing;
  return html`<div class="group" role="group" aria-label=${label}>
    ${fieldRow(field, html`${folder}${isFolded ? nothing : action}`, note)}
    ${isFolded || body === nothing ? nothing : html`<div class="nested">${body}</div>`}
  </div>`;
}

/** The button that shows which plugin a field uses, and picks another. */
export function pluginButton(field: Field, family: string): TemplateResult {
  const { session } = field.form;
  const pick = async () => {
    const option = await pickPlugin(session, family);
    const shared = Object.entries(asFields(field.value)).filter(([key]) =>
      valueAt(field.schema.properties, [key]),
    );
    const blank = option && blankUse(field.schema, option.value, session.library);
    const filled = await askForBlanks(session, field.schema, blank);
    if (filled) setField(field, { ...Object.fromEntries(shared), ...asFields(filled) });
  };
  const use = asString(asFields(field.value).use) ?? 'Unset';
  return html`<button class="picker" aria-label="${field.label}: ${use}" @click=${pick}>
    <span>${use}</span>${icon('down')}
  </button>`;
}

async function addItem(list: Field): Promise<void> {
  const { session } = list.form;
  const items = asList(list.value);
  const schema = list.schema.items ?? {};
  const role = schema['x-role'];
  let value: unknown;
  if (role?.is === 'reference') value = (await pickNamed(session, schema))?.value;
  else if (role?.is === 'plugin') {
    const use = (await pickPlugin(session, role.family))?.value;
    const id = use && schema.properties?.id && { id: freeItemId(idFrom(use), items) };
    value = use && { ...id, ...blankUse(schema, use, session.library) };
  } else value = blankItem(list.schema, items, idFrom(singular(String(list.path.at(-1)))), session.library);
  const extra = session.all(itemStarters).flatMap((start) => start(list, asFields(value)) ?? []);
  if (value !== undefined && extra.length > 0) value = Object.assign({}, value, ...extra);
  value = await askForBlanks(session, schema, value);
  if (value !== undefined)
    editField(list, 'Add to', [{ op: 'insert', path: [...list.path, items.length], value }]);
}

function listItem(list: Field, index: number): TemplateResult {
  const item = childField(list, index);
  const role = item.schema['x-role'];
  const count = asList(list.value).length;
  const move = (to: number) => editField(list, 'Reorder', [{ op: 'move', path: item.path, to }]);
  const control = controlFor(item);
  const name = item.label.toLowerCase();
  const plugin = pluginOf(item.schema, item.value, list.form.session.library.plugins);
  const title =
    role?.is === 'plugin'
      ? pluginButton(item, role.family)
      : html`<strong>${asString(asFields(item.value).id) ?? item.label}</strong>`;
  const [view] = list.form.session.all(itemViews).flatMap((viewOf) => viewOf(item) ?? []);
  const head = view
    ? html`<div class="phrase">${view.head}</div>`
    : html`<div class="control">${control ?? title}</div>
        <span class="help" title=${describePlainly(plugin?.description)}
          >${describe(plugin?.description)}</span
        >`;
  const body = view?.body ?? (control ? nothing : members(item, role?.is === 'plugin' ? ['use', 'id'] : []));
  return html`<li
    class="item ${control ? '' : 'card'}"
    aria-label=${item.label}
    data-path=${item.path.join('/')}
  >
    <div class="item-head">
      <span
        class="grip"
        title="Drag to reorder"
        @pointerdown=${(event: PointerEvent) => dragToReorder(event, '.item', 'y', move)}
        >${icon('grip')}</span
      >
      ${head} ${button('up', `Move ${name} up`, () => move(index - 1), { disabled: index === 0, once: true })}
      ${button('down', `Move ${name} down`, () => move(index + 1), { disabled: index === count - 1, once: true })}
      ${button('close', `Remove ${name}`, () => editField(list, 'Remove from', [{ op: 'remove', path: item.path }]), { once: true })}
    </div>
    ${problemOf(item)}${body}
  </li>`;
}

/** A list's items. */
export const listItems = (list: Field): unknown =>
  asList(list.value).length > 0
    ? html`<ol class="items">
        ${asList(list.value).map((_, index) => listItem(list, index))}
      </ol>`
    : nothing;

/** The button that adds an item to a list. */
export const addItemButton = (list: Field): TemplateResult =>
  button('add', `Add ${singular(String(list.path.at(-1)))}`, () => addItem(list), { labeled: true });

async function askKey(field: Field): Promise<string | undefined> {
  const { propertyNames, properties } = field.schema;
  const taken = Object.keys(asFields(field.value));
  if (propertyNames && kindsNamedBy(propertyNames).length > 0)
    return (await pickNamed(field.form.session, propertyNames, { taken }))?.value;
  const pattern = new RegExp(propertyNames?.pattern ?? '', 'u');
  const objection = (name: string) => {
    if (valueAt(field.value, [name]) !== undefined || valueAt(properties, [name]))
      return 'That name is taken.';
    return pattern.test(name) ? undefined : `The name has to match ${pattern.source}.`;
  };
  return askName({
    title: `Add to ${field.label.toLowerCase()}`,
    action: 'Add',
    label: 'Name',
    objection,
  });
}

async function addKey(field: Field): Promise<void> {
  const { additionalProperties } = field.schema;
  const key = await askKey(field);
  if (key === undefined || typeof additionalProperties !== 'object') return;
  focusTextBox(boxKey(childField(field, key)));
  setField(childField(field, key), blankValue(additionalProperties, field.form.session.library));
}

/** The button that adds a key of the user's own to an object that takes such keys. */
const addKeyButton = (field: Field): unknown =>
  typeof field.schema.additionalProperties === 'object'
    ? button(
        'add',
        field.path.length > 0 ? `Add to ${field.label.toLowerCase()}` : 'Add a parameter',
        () => addKey(field),
        { labeled: true },
      )
    : nothing;

/** The row for a key of the user's own. */
function ownKey(field: Field): TemplateResult {
  const remove = button('close', `Remove ${field.label}`, () => setField(field, undefined), { once: true });
  const control = controlFor(field);
  return control ? fieldRow(field, html`${control}${remove}`) : group(field, remove, members(field));
}

/** The rows for an object's fields. Keys of the user's own come before the formulas that may name them, or last. */
export function members(field: Field, except: readonly string[] = []): unknown {
  const { properties = {} } = wholeSchema(field);
  const children = (keys: string[]) => keys.map((key) => childField(field, key));
  const declared = children(Object.keys(properties).filter((key) => !except.includes(key)));
  const own = children(Object.keys(asFields(field.value)).filter((key) => !Object.hasOwn(properties, key)));
  if (declared.length + own.length === 0) return nothing;
  const formula = declared.findIndex(
    ({ schema: { 'x-role': role } }) => role?.is === 'formula' && role.moreNames,
  );
  const split = formula < 0 ? declared.length : formula;
  const rows = (fields: Field[], row: (child: Field) => unknown) =>
    repeat(fields, ({ path }) => path.at(-1), row);
  return html`${rows(declared.slice(0, split), fieldView)}${rows(own, ownKey)}
  ${field.path.length === 0 ? addKeyButton(field) : nothing}${rows(declared.slice(split), fieldView)}`;
}

/** The rows of the definition that a patch field patches. What the patch leaves alone shows as inherited. */
export function patchRows(field: Field): unknown {
  const patch = patchForm(field);
  return patch ? members(patch.root, patch.fixed) : nothing;
}

/** A patch field starts folded, since it has a row for each field of a whole kind. */
function patchView(field: Field): TemplateResult {
  const { form, path, value } = field;
  if (value === undefined && !patchForm(field)) return html``;
  const isFolded = form.isFolded(path, () => true);
  const flip = () => form.fold(path, !isFolded);
  const toggle = button(isFolded ? 'right' : 'down', `${isFolded ? 'Show' : 'Fold'} own values`, flip, {
    labeled: true,
  });
  const action = html`${toggle}<small class="muted">${Object.keys(asFields(value)).join(', ')}</small>`;
  return group({ ...field, label: 'Own values' }, action, isFolded ? nothing : patchRows(field));
}

/** Everything for one field, from its declaration alone. */
export function fieldView(field: Field): TemplateResult {
  const { schema, value, label, isOptional, form } = field;
  const role = schema['x-role'];
  const control = controlFor(field);
  if (control) return fieldRow(field, control);
  if (patchTargetOf(schema)) return patchView(field);
  if (schema.type === 'array') return group(field, addItemButton(field), listItems(field));
  const name = label.toLowerCase();
  const unset =
    isOptional && value !== undefined
      ? button('close', `Remove ${name}`, () => setField(field, undefined))
      : nothing;
  if (role?.is === 'plugin') {
    return group(
      field,
      html`${pluginButton(field, role.family)}${unset}`,
      value ? members(field, ['use']) : nothing,
    );
  }
  if (value !== undefined || !isOptional)
    return group(field, html`${addKeyButton(field)}${unset}`, members(field));
  const fill = () => setField(field, blankValue(schema, form.session.library));
  return fieldRow(field, button('add', `Add ${name}`, fill, { labeled: true }));
}
