import { patchTargetOf, type FieldSchema } from '@lairsmith/packs';
import { html, type TemplateResult } from 'lit';
import { controlFor } from '../forms/controls.ts';
import { childField, rootField, type Form } from '../forms/field.ts';
import { nameOfThing } from './appearance.ts';
import { extensionFor } from './extension.ts';
import { heldBy, markerOf } from './markers.ts';
import type { ToolContext } from './tool.ts';

const GEOMETRY = ['x', 'y', 'width', 'height'];

/** Whether a field has fields or items of its own, and so does not fit in a line. */
export const isNested = (schema: FieldSchema) =>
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
