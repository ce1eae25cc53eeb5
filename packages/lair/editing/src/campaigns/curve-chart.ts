import { percent } from '@lair/lab';
import { html, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import type { CurvePoint } from './curve.ts';

/** One row of figures. One with a `line` is also drawn, in the style of that class. */
interface Series {
  label: string;
  hint: string;
  line?: 'threat' | 'gold' | 'wins';
  value: (point: CurvePoint) => number;
  text: (point: CurvePoint) => string;
}

const whole = (value: number) => Math.round(value).toLocaleString('en');

const SERIES: readonly Series[] = [
  {
    label: 'Threat',
    hint: "The health of all the room's heroes and wild monsters together.",
    line: 'threat',
    value: ({ threat }) => threat,
    text: ({ threat }) => whole(threat),
  },
  {
    label: 'Gold',
    hint: 'What the bot brought in, and what it collected here.',
    line: 'gold',
    value: ({ gold }) => gold,
    text: ({ gold }) => whole(gold),
  },
  {
    label: 'Win rate',
    hint: 'The share of the runs that came this far and won the room. The bar is its 95% interval.',
    line: 'wins',
    value: ({ wins }) => wins.rate,
    text: ({ wins, reached }) => `${percent(wins.rate)} of ${reached}`,
  },
];

const CRYSTAL: Series = {
  label: 'Crystal kept',
  hint: 'The share of the runs that came this far and won the room with the crystal standing.',
  value: ({ crystalKept }) => crystalKept,
  text: ({ crystalKept }) => percent(crystalKept),
};

const RULES = [0, 0.5, 1];

/** A height from 0 to 1 as a place on the chart. */
const y = (share: number) => `${94 - 88 * share}%`;

function line(series: Series, points: readonly CurvePoint[], columns: number): SVGTemplateResult {
  // Amounts reach the top at their greatest, a little under the line of 100%.
  const top = series.line === 'wins' ? 1 : Math.max(1, ...points.map(series.value)) / 0.85;
  const x = ({ depth }: CurvePoint) => `${(100 * (depth - 0.5)) / columns}%`;
  const height = (point: CurvePoint) => y(series.value(point) / top);
  return svg`<g class=${series.line ?? ''}>${points.map((point, at) => {
    const from = points[at - 1] ?? point;
    const { low, high } = point.wins;
    return svg`
      ${series.line === 'wins' ? svg`<line class="spread" x1=${x(point)} x2=${x(point)} y1=${y(low)} y2=${y(high)} />` : ''}
      <line x1=${x(from)} y1=${height(from)} x2=${x(point)} y2=${height(point)} />
      <circle cx=${x(point)} cy=${height(point)} r="3.5" />`;
  })}</g>`;
}

/** The curve over a number of rooms, and under it the same in figures. */
export function curveChart(all: readonly CurvePoint[], columns: number, hasCrystal: boolean): TemplateResult {
  const points = all.slice(0, columns);
  const cell = (series: Series, point: CurvePoint | undefined) =>
    point
      ? html`<span role="cell">${series.text(point)}</span>`
      : html`<span role="cell" class="muted" title="No run came this far.">–</span>`;
  const row = (series: Series) =>
    html`<div role="row">
      <span role="rowheader" title=${series.hint}>
        <svg class=${series.line ?? ''} aria-hidden="true"><line x1="0" x2="100%" y1="50%" y2="50%" /></svg
        >${series.label}
      </span>
      ${Array.from({ length: columns }, (_, index) => cell(series, points[index]))}
    </div>`;
  return html`<div class="chart">
      <div class="axis muted" aria-hidden="true">
        ${RULES.map((share) => html`<span style="top: ${y(share)}">${percent(share)}</span>`)}
      </div>
      <svg role="img" aria-label="Threat, gold and win rate by room. The figures are in the table below.">
        ${RULES.map((share) => svg`<line class="rule" x1="0" x2="100%" y1=${y(share)} y2=${y(share)} />`)}
        ${SERIES.map((series) => line(series, points, columns))}
      </svg>
    </div>
    <div role="table" aria-label="Figures by room">
      ${[...SERIES, ...(hasCrystal ? [CRYSTAL] : [])].map(row)}
    </div>`;
}
