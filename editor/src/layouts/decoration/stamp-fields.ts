import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { asFields } from '../../definitions/plain.ts';
import { controlFor, select } from '../../forms/controls.ts';
import { childField, rootField, setField, type Field, type Form } from '../../forms/field.ts';
import { inputOf } from '../../ui/element.ts';
import type { LayoutHost } from '../commands.ts';
import type { ToolContext } from '../tool.ts';
import { lightCell, selectedCell } from './lifting.ts';
import { selectedStamp, shapeOf } from './stamps.ts';

const pair = (label: string, control: unknown) =>
  html`<span><span class="muted">${label}</span>${control}</span>`;

const numberPair = (field: Field, placeholder?: number) =>
  pair(
    field.label,
    controlFor(
      { ...field, schema: { ...field.schema, 'x-unit': undefined } },
      { placeholder: String(placeholder ?? '') },
    ),
  );

function lightFields(light: Field): TemplateResult {
  const isLit = light.value !== undefined;
  const flip = (event: Event) => setField(light, inputOf(event).checked ? {} : undefined);
  return html`${pair('Light', html`<input type="checkbox" aria-label="Light" .checked=${live(isLit)} @change=${flip} />`)}
  ${isLit ? ['radius', 'color'].map((key) => numberPair(childField(light, key))) : nothing}`;
}

/** The fields of the selected stamp, in one line. */
export function stampFields(editing: ToolContext, form: Form): TemplateResult | undefined {
  const selected = selectedStamp(editing);
  if (!selected) return undefined;
  const sprite = editing.library.get('sprites', selected.stamp.sprite);
  const stamp = selected.path.reduce(childField, rootField(form));
  const child = (key: string) => childField(stamp, key);
  const animations = Object.keys(asFields(sprite?.inGame.animations));
  const unset = selected.stamp.frame === undefined ? 'Unset' : `Frame ${selected.stamp.frame}`;
  return html`<b>${sprite?.name ?? selected.stamp.sprite}</b>
    ${animations.length > 0 ? pair('Animation', select(child('animation'), animations, unset)) : nothing}
    ${lightFields(child('light'))}
    ${numberPair(child('width'), Math.round(shapeOf(editing.layout, selected).width))}
    ${numberPair(child('rotation'), 0)} ${numberPair(child('x'))} ${numberPair(child('y'))}`;
}

/** The selected cell's name, and the box that makes it a stamp with a light. */
export function cellFields(host: LayoutHost): TemplateResult | undefined {
  const { editing } = host;
  const cell = selectedCell(editing);
  if (!cell) return undefined;
  const light = () => {
    const { edits, path } = lightCell(editing, cell);
    editing.state.select({ marker: path });
    host.commit('Light a cell', edits);
  };
  return html`<b>${editing.library.nameOf('sprites', cell.picture.sprite)}</b>
    ${pair('Light', html`<input type="checkbox" aria-label="Light" .checked=${live(false)} @change=${light} />`)}`;
}
