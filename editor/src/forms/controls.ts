import { pictureUrl } from '@lairsmith/runtime';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { asFields, asList, asString, valueAt } from '../definitions/plain.ts';
import { ExtensionPoint } from '../session/extension.ts';
import { button } from '../ui/buttons.ts';
import { askName } from '../ui/dialog.ts';
import { icon } from '../ui/icons.ts';
import { inputOf } from '../ui/element.ts';
import { picture } from '../media/picture.ts';
import { focusTextBox, type TextBox } from '../ui/text-box.ts';
import { boxKey, fieldBox } from './field-box.ts';
import { setField, type Field } from './field.ts';
import { isMedia } from '../media/kinds.ts';
import { listenButton } from '../media/listen.ts';
import { LINES, notationOf, type Notation } from './notation.ts';
import { pickReference, tagPicture } from './pickers.ts';

const MOST_LINES = 16;

/** What is shown under a formula's text box. */
export const formulaNotes = new ExtensionPoint<(field: Field) => unknown>();

/** A drop-down list for a field. */
export function select(field: Field, choices: readonly string[], unset = 'Unset'): TemplateResult {
  const current = asString(field.value) ?? '';
  const all = new Set([...(field.isOptional ? [''] : []), ...choices, current]);
  return html`<select
    aria-label=${field.label}
    @change=${(event: Event) => setField(field, inputOf(event).value || undefined)}
  >
    ${[...all].map((word) => html`<option value=${word} .selected=${live(word === current)}>${word || unset}</option>`)}
  </select>`;
}

function reference(field: Field, kind: string, byTag: boolean): TemplateResult {
  const { session } = field.form;
  const id = asString(field.value);
  const named = id === undefined ? undefined : session.library.get(kind, id);
  const pick = async () => {
    const option = await pickReference(session, kind, { byTag, isOptional: field.isOptional });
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
    ${named ? button('go', `Open ${named.name}`, () => session.open({ at: 'definition', kind, id: named.id })) : nothing}`;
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
  const line = (translation: Field) => fieldBox(translation, notationOf(translation.schema) as Notation);
  const others = Object.keys(texts).filter((language) => language !== 'en');
  return html`${field.value ? button('add', `Translate ${field.label.toLowerCase()}`, add) : nothing}
  ${repeat(others.map(inLanguage), boxKey, line)}`;
}

/** A color picker that types into the text box after it. */
function swatch({ form, path, label }: Field): TemplateResult {
  const color = asString(valueAt(form.session.preview.of(form.definition).value, path));
  const box = (event: Event) => inputOf(event).nextElementSibling as TextBox;
  return html`<input
    type="color"
    aria-label="${label} swatch"
    .value=${color ?? '#000000'}
    @input=${(event: Event) => box(event).type(inputOf(event).value)}
    @change=${(event: Event) => box(event).commit()}
  />`;
}

/** The control for a value that has no fields of its own. Lists and objects get none. */
export function controlFor(field: Field): TemplateResult | undefined {
  const { schema, value, label } = field;
  const role = schema['x-role'];
  if (role?.is === 'reference') return reference(field, role.kind, role.byTag);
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
  const input = fieldBox(field, notation);
  if (role?.is === 'text') return html`${input}${translations(field)}`;
  if (role?.is === 'formula')
    return html`${input}${field.form.session.all(formulaNotes).map((note) => note(field))}`;
  return role?.is === 'color' ? html`${swatch(field)}${input}` : input;
}
