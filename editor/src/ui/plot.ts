import { html, svg, type TemplateResult } from 'lit';

/** One bar of a plot. With `min` and `max`, a whisker shows how far the value may stray. */
export interface Bar {
  label: string;
  value: number;
  min?: number;
  max?: number;
  isCurrent?: boolean;
}

const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });

/** A number in at most five characters or so. */
export const brief = (value: number): string => compact.format(value);

const [WIDTH, HEIGHT, MARGIN] = [260, 84, 15];
/** In the picture's units: the width of one character, and the least room between two texts. */
const [CHARACTER, GAP] = [7.7, 6];

/** A small bar chart, with its figures written on it. */
export function plot(title: string, bars: readonly Bar[]): TemplateResult {
  const top = Math.max(1e-9, ...bars.map((bar) => bar.max ?? bar.value));
  const bottom = Math.min(0, ...bars.map((bar) => bar.min ?? bar.value));
  const y = (value: number) => MARGIN + ((top - value) / (top - bottom)) * (HEIGHT - 2 * MARGIN);
  const slot = WIDTH / Math.max(1, bars.length);
  const figureOf = ({ value, max = value }: Bar) => brief(max);
  const current = bars.findIndex(({ isCurrent }) => isCurrent);
  /** Which bars have room for a text: every one, or every second or third from the current or the first. */
  const spaced = (textOf: (bar: Bar) => string) => {
    const longest = Math.max(0, ...bars.map((bar) => textOf(bar).length));
    const every = Math.ceil((longest * CHARACTER + GAP) / slot);
    return (index: number) => (index - Math.max(0, current)) % every === 0;
  };
  const [hasFigure, hasLabel] = [spaced(figureOf), spaced(({ label }) => label)];
  const width = Math.min(slot * 0.64, 32);
  const describe = ({ label, value, min = value, max = value }: Bar) =>
    `${label}: ${brief(value)}${min === max ? '' : ` (${brief(min)} to ${brief(max)})`}`;
  const shapes = bars.map((bar, index) => {
    const { value, min = value, max = value } = bar;
    const x = (index + 0.5) * slot;
    const figure = svg`<text x=${x} y=${y(Math.max(max, 0)) - 4} class="figure">${figureOf(bar)}</text>`;
    const label = svg`<text x=${x} y=${HEIGHT - 2}>${bar.label}</text>`;
    return svg`<g class=${bar.isCurrent ? 'current' : ''}>
      <title>${describe(bar)}</title>
      <rect x=${x - width / 2} width=${width} y=${y(Math.max(0, value))} height=${Math.abs(y(value) - y(0))} rx="2" />
      <path d=${min === max ? '' : `M${x} ${y(min)}V${y(max)}m-3 0h6M${x - 3} ${y(min)}h6`} />
      ${hasFigure(index) ? figure : ''}${hasLabel(index) ? label : ''}
    </g>`;
  });
  return html`<figure class="plot">
    <figcaption>${title}</figcaption>
    <svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="${title}. ${bars.map(describe).join(', ')}">
      <line x1="0" x2=${WIDTH} y1=${y(0)} y2=${y(0)} />
      ${shapes}
    </svg>
  </figure>`;
}
