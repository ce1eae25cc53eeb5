import { patchTargetOf, type FieldSchema } from '@lairsmith/packs';
import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { asFields, asList } from '../definitions/plain.ts';
import { controlFor } from '../forms/controls.ts';
import { childField, rootField, type Field, type Form } from '../forms/field.ts';
import { fieldView, patchRows, problemOf } from '../forms/fields.ts';
import { patchForm } from '../forms/patch-form.ts';
import { icon } from '../ui/icons.ts';
import { nameOfThing } from './appearance.ts';
import { extensionFor } from './extension.ts';
import { heldBy, markerOf, pathsInside } from './markers.ts';
import type { ToolContext } from './tool.ts';

const GEOMETRY = ['x', 'y', 'width', 'height'];

const isNested = (schema: FieldSchema) =>
  schema.type === 'array' || schema.type === 'object' || patchTargetOf(schema) !== undefined;

/** The fields of the selected marker, in one line. Lists and objects are in the inspector. */
export function markerFields({ layout, state }: ToolContext, form: Form): TemplateResult | undefined {
  const marker = markerOf(layout, state.marker);
  if (!marker) return undefined;
  const { session } = form;
  const { role, fields = {} } = marker;
  const field = marker.path.reduce(childField, rootField(form));
  const extension = extensionFor(session, layout.roles.kind);
  const isOtherChoice = (key: string) => key in role.holds && fields[key] === undefined;
  const keys = Object.entries(role.item.properties ?? {})
    .filter(([, schema]) => !isNested(schema))
    .map(([key]) => key)
    .filter(
      (key) =>
        key !== heldBy(marker)?.key && !isOtherChoice(key) && (extension.showsField?.(marker, key) ?? true),
    )
    .toSorted((a, b) => GEOMETRY.indexOf(a) - GEOMETRY.indexOf(b));
  return html`<b>${nameOfThing(session, layout.roles, marker)}</b> ${keys.map((key) => {
      const child = childField(field, key);
      return html`<span class="pair-${key}"
        ><span class="muted">${child.label}</span
        >${controlFor({ ...child, schema: { ...child.schema, 'x-unit': undefined } })}</span
      >`;
    })}`;
}

/** What the inspector can show: some fields, and what they are called together. */
interface Page {
  of: 'marker' | 'layout';
  label: string;
  fields: Field[];
}

function pagesOf({ layout, state, usesField }: ToolContext, form: Form): Page[] {
  const { inspected } = extensionFor(form.session, layout.roles.kind);
  const [root, marker] = [rootField(form), markerOf(layout, state.marker)];
  const drawn = marker ? pathsInside(layout.roles, marker.role).map(({ key }) => key) : [];
  const nested = Object.entries(marker?.role.item.properties ?? {})
    .filter(
      ([key, schema]) =>
        marker && isNested(schema) && !drawn.includes(key) && (usesField?.(marker, key) ?? true),
    )
    .map(([key]) => [...(marker?.path ?? []), key].reduce(childField, root))
    .filter((field) => !patchTargetOf(field.schema) || patchForm(field));
  const labels = nested.map(({ schema, label }) => (patchTargetOf(schema) ? 'Own values' : label));
  const pages: Page[] = [
    { of: 'marker', label: labels.join(', '), fields: nested },
    {
      of: 'layout',
      label: inspected?.label ?? '',
      fields: (inspected?.keys ?? []).map((key) => childField(root, key)),
    },
  ];
  return pages.filter(({ fields }) => fields.length > 0);
}

const countOf = ({ value }: Field) => asList(value).length + Object.keys(asFields(value)).length;

/** The switches that open the inspector, and the inspector if it is open. `changed` is called after the state has. */
export function inspector(
  editing: ToolContext,
  form: Form,
  changed: () => void,
): { switches: unknown; panel: unknown } {
  const { state } = editing;
  const pages = pagesOf(editing, form);
  // It stays open while the selection changes, since the canvas must not change its size under the pointer.
  const open = state.inspected && (pages.find(({ of }) => of === state.inspected) ?? pages[0]);
  const toggle = (page: Page) => {
    const count = page.fields.reduce((sum, field) => sum + countOf(field), 0);
    const flip = () => {
      state.inspected = page === open ? undefined : page.of;
      changed();
    };
    return html`<button aria-label=${page.label} aria-expanded=${page === open} @click=${flip}>
      ${icon(page === open ? 'down' : 'up')}${page.label}${count > 0 ? html`<span class="badge">${count}</span>` : nothing}
    </button>`;
  };
  const row = (field: Field) =>
    patchTargetOf(field.schema) ? html`${problemOf(field)}${patchRows(field)}` : fieldView(field);
  const close = () => ((state.inspected = undefined), changed());
  const body = open
    ? repeat(open.fields, ({ path }) => path.join(), row)
    : html`<p class="empty">
        Nothing that is selected has more fields. <button @click=${close}>Close</button>
      </p>`;
  return {
    switches: pages.map(toggle),
    panel: state.inspected
      ? html`<section class="inspector" aria-label="Inspector"><div class="form">${body}</div></section>`
      : nothing,
  };
}
