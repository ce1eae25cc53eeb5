import { patchTargetOf, type LayoutRoles, type MarkerRole } from '@lairsmith/packs';
import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { asFields, asList } from '../definitions/plain.ts';
import { childField, rootField, type Field, type Form } from '../forms/field.ts';
import { fieldView, patchRows, problemOf } from '../forms/fields.ts';
import { patchForm } from '../forms/patch-form.ts';
import { icon } from '../ui/icons.ts';
import { extensionFor } from './extension.ts';
import { isNested } from './marker-fields.ts';
import { markerOf, pathsInside } from './markers.ts';
import type { ToolContext } from './tool.ts';

/** What the inspector can show: some fields, and what they are called together. */
interface Page {
  of: 'marker' | 'layout';
  label: string;
  fields: Field[];
}

/** The fields of a role's values that do not fit in a line, and are not drawn on the canvas. */
const nestedKeys = (roles: LayoutRoles, role: MarkerRole): string[] =>
  Object.entries(role.item.properties ?? {}).flatMap(([key, schema]) =>
    isNested(schema) && !pathsInside(roles, role).some((path) => path.key === key) ? key : [],
  );

function markerPage({ layout, state, usesField }: ToolContext, root: Field): Page {
  const selected = markerOf(layout, state.marker);
  // A point of a path stands for whoever walks it.
  const marker = selected?.role.owner ? markerOf(layout, selected.path.slice(0, -2)) : selected;
  const fields = marker
    ? nestedKeys(layout.roles, marker.role)
        .filter((key) => usesField?.(marker, key) ?? true)
        .map((key) => [...marker.path, key].reduce(childField, root))
        .filter((field) => !patchTargetOf(field.schema) || patchForm(field))
    : [];
  const labels = fields.map(({ schema, label }) => (patchTargetOf(schema) ? 'Own values' : label));
  return { of: 'marker', label: labels.join(', '), fields };
}

function pagesOf(editing: ToolContext, form: Form): Page[] {
  const { label = '', keys = [] } = extensionFor(form.session, editing.layout.roles.kind).inspected ?? {};
  const root = rootField(form);
  const own: Page = { of: 'layout', label, fields: keys.map((key) => childField(root, key)) };
  return [markerPage(editing, root), own].filter(({ fields }) => fields.length > 0);
}

const countOf = ({ value }: Field) => asList(value).length + Object.keys(asFields(value)).length;

/** The switches that open the inspector, and the inspector if it is open. `changed` is called after the state has. */
export function inspector(
  editing: ToolContext,
  form: Form,
  changed: () => void,
): { switches: unknown; panel: unknown } {
  const { state, layout } = editing;
  // The switches keep their row while there are none, for the same reason that the inspector stays open.
  const canInspect =
    extensionFor(form.session, layout.roles.kind).inspected !== undefined ||
    layout.roles.markers.some((role) => nestedKeys(layout.roles, role).length > 0);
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
    switches: canInspect ? html`<div class="switches">${pages.map(toggle)}</div>` : nothing,
    panel: state.inspected
      ? html`<section class="inspector" aria-label="Inspector"><div class="form">${body}</div></section>`
      : nothing,
  };
}
