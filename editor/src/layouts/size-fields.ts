import { MAX_LAYOUT_SIDE } from '@lairsmith/packs';
import { html, type TemplateResult } from 'lit';
import { textField } from '../ui/dialog.ts';
import { numberProblem, readNumber } from '../ui/number-box.ts';
import type { Size } from './blank-layout.ts';

/** The boxes of a dialog for a layout's size, which take no side under `min`. */
export function sizeFields({ width, height }: Size, min: number): TemplateResult {
  const side = (label: string, name: string, value: number) =>
    textField(name, {
      label,
      value: String(value),
      objection: (text) => numberProblem(text, label, { min, max: MAX_LAYOUT_SIDE, isWhole: true }),
    });
  return html`<div class="pair">
    ${side('Tiles across', 'width', width)}${side('Tiles down', 'height', height)}
  </div>`;
}

/** The size in the answer of such a dialog. */
export const sizeIn = ({ width = '', height = '' }: Record<string, string>): Size => ({
  width: readNumber(width)!,
  height: readNumber(height)!,
});
