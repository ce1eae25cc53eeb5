import { brief } from '@lairsmith/core';
import { plot, previewed, valueAt, type Field } from '@lairsmith/editor/toolkit';
import { html, nothing } from 'lit';
import { estimateAt } from './estimate.ts';
import { playtestOf } from './playtest/playtest.ts';
import { isCondition } from './rules/conditions.ts';

const PLOTTED_DEPTHS = 10;

/** A formula at each depth: as a chart, or in words if it is the same at all. */
export function formulaPlot(field: Field): unknown {
  const { form, path } = field;
  const { library } = form.session;
  const definition = previewed(field);
  const value = valueAt(definition.value, path);
  if (typeof value !== 'string' || isCondition(path)) return nothing;
  const scopes = [definition.value, playtestOf(form.session).goldRules(library)];
  const assumed = new Map<string, number>();
  const bars = Array.from({ length: PLOTTED_DEPTHS }, (_, index) => {
    const { mean, min, max } = estimateAt(value, index + 1, scopes, library, assumed);
    return { label: String(index + 1), value: mean, min, max };
  });
  const ranges = bars.map(({ min, max }) => (min === max ? brief(min) : `${brief(min)}–${brief(max)}`));
  const assumptions = [...assumed].map(([name, at]) => `${name} at ${brief(at)}`);
  const caveat = assumed.size > 0 ? `, with ${assumptions.join(', ')}` : '';
  if (new Set(ranges).size === 1) {
    return html`<small class="range muted"
      >${ranges[0]} at any
      depth${ranges[0]?.includes('–') ? `, ${brief(bars[0]?.value ?? 0)} on average` : ''}${caveat}</small
    >`;
  }
  return plot(`By depth, from ${ranges[0]} to ${ranges.at(-1)}${caveat}`, bars);
}
