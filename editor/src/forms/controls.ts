import { patchTargetOf, vocabularyOf } from '@lairsmith/packs';
import { pictureUrl } from '@lairsmith/runtime';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { asFields, asList, asString, valueAt } from '../definitions/plain.ts';
import { kindsNamedBy } from '../definitions/schema.ts';
import { ExtensionPoint } from '../session/extension.ts';
import { button } from '../ui/buttons.ts';
import { askName } from '../ui/dialog.ts';
import { icon } from '../ui/icons.ts';
import { inputOf } from '../ui/element.ts';
import { picture } from '../media/picture.ts';
import { focusTextBox, type TextBox } from '../ui/text-box.ts';
import { boxKey, fieldBox } from './field-box.ts';
import { previewed, setField, type Field } from './field.ts';
import { isMedia } from '../media/kinds.ts';
import { listenButton } from '../media/listen.ts';
import { LINES, notationOf, type Notation } from './notation.ts';
import { pickNamed, pickWord, tagPicture } from './pickers.ts';

const MOST_LINES = 16;

/** What is shown under a formula's text box. */
export const formulaNotes = new ExtensionPoint<(field: Field) => unknown>();

/** A drop-down list for a field. */
export function select(
  field: Field,
  choices: readonly string[],
  unset = 'Unset',
  inWords = (choice: string) => choice,
): TemplateResult {
  const current = asString(field.value) ?? '';
  const all = new Set([...(field.isOptional ? [''] : []), ...choices, current]);
  return html`<select
    aria-label=${field.label}
    @change=${(event: Event) => setField(field, inputOf(event).value || undefined)}
  >
    ${[...all].map((word) => html`<option value=${word} .selected=${live(word === current)}>${word ? inWords(word) : unset}</option>`)}
  </select>`;
}

function reference(field: Field): TemplateResult {
  const { session } = field.form;
  const id = asString(field.value);
  const named = kindsNamedBy(field.schema)
    .map((kind) => session.library.get(kind, id ?? ''))
    .find(Boolean);
  const pick = async () => {
    const option = await pickNamed(session, field.schema, field);
    if (option) setField(field, option.value);
  };
  const name = named?.name ?? id ?? 'Unset';
  return html`<button
      class="picker"
      aria-label="${field.label}: ${name}"
      title=${id ?? nothing}
      @click=${pick}
    >
      ${named ? picture(session, named) : id?.startsWith('#') ? tagPicture() : nothing}<span>${name}</span>${icon('down')}
    </button>
    ${named && isMedia(named.kind, 'sounds') ? listenButton(session, named.id) : nothing}
    ${named ? button('go', `Open ${named.name}`, () => session.open({ at: 'definition', kind: named.kind.name, id: named.id })) : nothing}`;
}

function asset(field: Field, extensions: readonly string[]): TemplateResult {
  const { pack, packId } = field.form.session.library;
  const suits = (path: string) =>
    extensions.some((extension) => path.toLowerCase().endsWith(`.${extension}`));
  const files = [...pack.files.keys()].filter(suits).map((path) => `${packId}:${path}`);
  const url =
    extensions.includes('png') && pictureUrl(field.form.session.loading.good.assets, String(field.value));
  return html`${select(field, files)}${url ? html`<img class="sheet-preview" alt="The whole picture" src=${url} />` : nothing}`;
}

function translations(field: Field): TemplateResult {
  const texts = asFields(field.value);
  const inLanguage = (language: string): Field => ({
    ...field,
    schema: { type: 'string', 'x-unit': language },
    path: [...field.path, language],
    value: texts[language],
    label: `${field.label} in ${language}`,
    isOptional: true,
  });
  const add = async () => {
    const language = await askName({
      title: `Translate ${field.label.toLowerCase()}`,
      action: 'Add',
      label: 'Language tag',
      hint: 'Such as de, pt-BR or zh-TW.',
      objection: (tag) =>
        /^[a-z]{2,3}(-[A-Za-z0-9]+)*$/.test(tag) ? undefined : 'That is not a language tag.',
    });
    if (!language) return;
    focusTextBox(boxKey(inLanguage(language)));
    setField(field, { ...texts, [language]: texts[language] ?? texts.en ?? '' });
  };
  const line = (translation: Field) =>
    fieldBox(translation, notationOf(translation.schema) as Notation, { wraps: true });
  const others = Object.keys(texts).filter((language) => language !== 'en');
  return html`${field.value ? button('add', `Translate ${field.label.toLowerCase()}`, add) : nothing}
  ${repeat(others.map(inLanguage), boxKey, line)}`;
}

/** A color picker that types into the text box after it. */
function swatch(field: Field): TemplateResult {
  const { path, label } = field;
  const color = asString(valueAt(previewed(field).value, path));
  const box = (event: Event) => inputOf(event).nextElementSibling as TextBox;
  return html`<input
    type="color"
    aria-label="${label} swatch"
    .value=${color ?? '#000000'}
    @input=${(event: Event) => box(event).type(inputOf(event).value)}
    @change=${(event: Event) => box(event).commit()}
  />`;
}

function wordPicker(field: Field): TemplateResult {
  const pick = async () => {
    const word = await pickWord(field.form.session, field.schema);
    if (word !== undefined) setField(field, word);
  };
  return button('down', `Pick ${field.label.toLowerCase()}`, pick);
}

/** The control for a value that has no fields of its own. Lists and objects get none. A brief one has no notes. */
export function controlFor(
  field: Field,
  { isBrief = false, placeholder = '' } = {},
): TemplateResult | undefined {
  const { schema, value, label } = field;
  const role = schema['x-role'];
  if (role?.is === 'reference') return reference(field);
  if (patchTargetOf(schema)) return undefined;
  if (role?.is === 'asset') return asset(field, role.extensions);
  if (schema.enum) return select(field, schema.enum);
  if (schema.type === 'boolean') {
    const flip = (event: Event) => setField(field, inputOf(event).checked);
    return html`<input
      type="checkbox"
      aria-label=${label}
      .checked=${live(value === true)}
      @change=${flip}
    />`;
  }
  const notation = notationOf(schema);
  if (!notation) {
    const { type, enum: words, 'x-role': itemRole } = schema.items ?? {};
    const look = { rows: Math.min(MOST_LINES, asList(value).length + 1), isCode: true };
    return type === 'string' && !words && !itemRole ? fieldBox(field, LINES, look) : undefined;
  }
  const wraps = role?.is === 'text' && field.path.at(-1) !== 'name';
  const input = fieldBox(field, notation, { wraps, ...(placeholder && { placeholder }) });
  if (role?.is === 'text') return html`${input}${translations(field)}`;
  if (role?.is === 'formula')
    return isBrief ? input : html`${input}${field.form.session.all(formulaNotes).map((note) => note(field))}`;
  if (vocabularyOf({ schema })) return html`${input}${wordPicker(field)}`;
  return role?.is === 'color' ? html`${swatch(field)}${input}` : input;
}
