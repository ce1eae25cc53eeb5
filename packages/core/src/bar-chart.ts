import { escapeMarkup } from './escape-markup.ts';

/** One bar of a chart. With `min` and `max`, a whisker shows how far the value may stray. */
export interface Bar {
  /** Bars with one label stand side by side. */
  label: string;
  value: number;
  min?: number;
  max?: number;
  /** What is written over it. Unset, the top of its whisker. */
  figure?: string;
  /** Its class is `series-0`, `series-1` and so on. */
  series?: number;
  isCurrent?: boolean;
}

const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });

/** A number in at most five characters or so. */
export const brief = (value: number): string => compact.format(value);

/** In the picture's units: the room over and under the bars, the width of one character, and the least room between two texts. */
const [MARGIN, CHARACTER, GAP] = [15, 7.7, 6];

const figureOf = ({ value, max = value, figure = brief(max) }: Bar) => figure;

const describe = ({ label, value, min = value, max = value }: Bar) =>
  `${label}: ${brief(value)}${min === max ? '' : ` (${brief(min)} to ${brief(max)})`}`;

/** A bar chart with its figures written on it, as the markup of an `<svg>` for the page to color. */
export function barChart(title: string, bars: readonly Bar[], { width = 260, height = 84 } = {}): string {
  const top = Math.max(1e-9, ...bars.map((bar) => bar.max ?? bar.value));
  const bottom = Math.min(0, ...bars.map((bar) => bar.min ?? bar.value));
  const y = (value: number) => MARGIN + ((top - value) / (top - bottom)) * (height - 2 * MARGIN);
  const labels = [...new Set(bars.map(({ label }) => label))];
  const slot = width / Math.max(1, labels.length);
  const abreast = 1 + Math.max(0, ...bars.map(({ series = 0 }) => series));
  const pitch = Math.min((abreast > 1 ? 0.9 : 1) * (slot / abreast), 50);
  const current = labels.indexOf(bars.find(({ isCurrent }) => isCurrent)?.label ?? labels[0] ?? '');
  const roomFor = (texts: string[]) => Math.max(0, ...texts.map(({ length }) => length)) * CHARACTER + GAP;
  /** Which slots have room for a text: every one, or every second or third from the current or the first. */
  const spaced = (room: number) => (index: number) => (index - current) % Math.ceil(room / slot) === 0;
  const figureRoom = roomFor(bars.map(figureOf));
  // Figures side by side cannot take turns, so they shrink.
  const shrink = abreast > 1 ? Math.min(1, pitch / figureRoom) : 1;
  const [hasFigure, hasLabel] = [spaced(figureRoom * shrink), spaced(roomFor(labels))];

  const shapes = bars.map((bar) => {
    const { label, value, min = value, max = value, series = 0 } = bar;
    const index = labels.indexOf(label);
    const x = (index + 0.5) * slot + (series - (abreast - 1) / 2) * pitch;
    const figure = `<text class="figure" transform="translate(${x} ${y(Math.max(max, 0)) - 4}) scale(${shrink})">${escapeMarkup(figureOf(bar))}</text>`;
    return `<g class="series-${series}${bar.isCurrent ? ' current' : ''}"><title>${escapeMarkup(describe(bar))}</title>
<rect x="${x - 0.32 * pitch}" width="${0.64 * pitch}" y="${y(Math.max(0, value))}" height="${Math.abs(y(value) - y(0))}" rx="2"/>
<path d="${min === max ? '' : `M${x} ${y(min)}V${y(max)}m-3 0h6M${x - 3} ${y(min)}h6`}"/>${hasFigure(index) ? figure : ''}</g>`;
  });
  const names = labels.map((label, index) =>
    hasLabel(index)
      ? `<text x="${(index + 0.5) * slot}" y="${height - 2}">${escapeMarkup(label)}</text>`
      : '',
  );
  return `<svg viewBox="0 0 ${width} ${height}" role="img" aria-label="${escapeMarkup(`${title}. ${bars.map(describe).join(', ')}`)}">
<line x1="0" x2="${width}" y1="${y(0)}" y2="${y(0)}"/>${[...shapes, ...names].join('')}</svg>`;
}
