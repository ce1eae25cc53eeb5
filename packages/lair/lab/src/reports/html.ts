import { barChart, escapeMarkup } from '@lairsmith/core';
import type { RoomSummary } from '../runs/summary.ts';
import { changeInWords, commonKills, percent, roomTable, winsInWords, type Report } from './report.ts';

const STYLE = `
body { margin: 2rem auto; max-width: 68rem; padding: 0 1rem; background: #15131a; color: #e9e3d5; font: 15px/1.5 system-ui, sans-serif }
h1, h2 { color: #f2c14e; font-weight: 600 } h3, figcaption { font-size: 1rem; font-weight: 600; margin: 0 0 .4rem }
.cards { display: grid; grid-template-columns: repeat(auto-fit, minmax(19rem, 1fr)); gap: 1rem; margin: 1rem 0 }
.cards > * { margin: 0; padding: 1rem; background: #201d27; border-radius: 8px }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums }
th, td { padding: .3rem .6rem; text-align: left; border-bottom: 1px solid #373242 } th { color: #b3aa98; font-weight: 500 }
svg { overflow: visible } text { fill: #b3aa98; text-anchor: middle; font-size: 12px } line { stroke: #373242 } path { fill: none; stroke: #e9e3d5 }
.series-0 rect { fill: #f2c14e } .series-1 rect { fill: #201d27; stroke: #7fd8f0; stroke-width: 2 }`;

interface Measure {
  title: string;
  value: (room: RoomSummary) => number;
  words: (value: number) => string;
  interval?: (room: RoomSummary) => [number, number];
  needsCrystal?: boolean;
}

const whole = (value: number) => `${Math.round(value)}`;

const MEASURES: Measure[] = [
  {
    title: 'Won, of those who reached it',
    value: (room) => room.winRate,
    words: percent,
    interval: (room) => room.interval,
  },
  { title: 'Crystal health at the end', value: (room) => room.crystalHp, words: whole, needsCrystal: true },
  { title: 'Gold collected', value: (room) => room.gold, words: whole },
];

function chart({ batches }: Report, { title, value, words, interval }: Measure): string {
  const bars = batches.flatMap(({ summary }, series) =>
    summary.rooms.map((room) => {
      const [min, max] = interval?.(room) ?? [];
      return { label: String(room.depth), value: value(room), min, max, figure: words(value(room)), series };
    }),
  );
  const inOrder = bars.toSorted((a, b) => Number(a.label) - Number(b.label));
  return `<figure><figcaption>${title}, by room</figcaption>
${barChart(title, inOrder, { width: 320, height: 170 })}</figure>`;
}

const table = ([headings = [], ...rows]: string[][]) =>
  `<table><tr>${headings.map((text) => `<th>${escapeMarkup(text)}</th>`).join('')}</tr>
${rows.map((row) => `<tr>${row.map((text) => `<td>${escapeMarkup(text)}</td>`).join('')}</tr>`).join('\n')}</table>`;

/** A report as one page with charts. It holds no script, and its policy allows none. */
export function reportPage(report: Report): string {
  const { title, batches, change, nameOf } = report;
  const kills = (room: RoomSummary) =>
    table([
      ['killer → victim', 'in a mean run'],
      ...commonKills(room, nameOf, 8).map(([words, mean]) => [words, mean.toFixed(1)]),
    ]);
  const measures = MEASURES.filter(({ needsCrystal }) => report.hasCrystal || !needsCrystal);
  const sections = batches.map(
    ({ label, summary }) => `<h2>${escapeMarkup(label)}: won ${winsInWords(summary)}</h2>
${table(roomTable(summary, report))}
<div class="cards">${summary.rooms.map((room) => `<section><h3>Room ${room.depth}</h3>${kills(room)}</section>`).join('')}</div>`,
  );
  const [first = '', second = ''] = batches.map(({ label }) => escapeMarkup(label));
  return `<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${escapeMarkup(title)}</title><style>${STYLE}</style>
<h1>${escapeMarkup(title)}</h1>
${change ? `<p>${first} (filled bars) against ${second} (outlined), on the same seeds: <b>${changeInWords(change)}</b>.</p>` : ''}
<div class="cards">${measures.map((measure) => chart(report, measure)).join('')}</div>
${sections.join('\n')}
</html>
`;
}
