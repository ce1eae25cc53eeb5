import { brief } from '@lairsmith/core';
import { plot, valueAt, type Field } from '@lairsmith/editor/toolkit';
import { html, nothing } from 'lit';
import { estimateAt } from './estimate.ts';
import { playtestOf } from './playtest/playtest.ts';

const PLOTTED_DEPTHS = 10;

/** A formula at each depth: as a chart, or in words if it is the same at all. */
export function formulaPlot({ form, path }: Field): unknown {
  const { library, preview } = form.session;
  const definition = preview.of(form.definition);
  const value = valueAt(definition.value, path);
  if (typeof value !== 'string' || path.at(-1) === 'when') return nothing;
  const scopes = [definition.value, playtestOf(form.session).goldRules(library)];
  const unknown = new Set<string>();
  const bars = Array.from({ length: PLOTTED_DEPTHS }, (_, index) => {
    const { mean, min, max } = estimateAt(value, index + 1, scopes, unknown);
    return { label: String(index + 1), value: mean, min, max };
  });
  const ranges = bars.map(({ min, max }) => (min === max ? brief(min) : `${brief(min)}–${brief(max)}`));
  const caveat = unknown.size > 0 ? `, with ${[...unknown].join(', ')} at 0` : '';
  if (new Set(ranges).size === 1) {
    return html`<small class="range muted"
      >${ranges[0]} at any
      depth${ranges[0]?.includes('–') ? `, ${brief(bars[0]?.value ?? 0)} on average` : ''}${caveat}</small
    >`;
  }
  return plot(`By depth, from ${ranges[0]} to ${ranges.at(-1)}${caveat}`, bars);
}
