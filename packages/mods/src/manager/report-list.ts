import { html, type TemplateResult } from 'lit';
import type { Report } from '../library/report.ts';
import type { Words } from '../words.ts';
import { problemList } from './mod-card.ts';
import { reportLine } from './report-line.ts';

/** About as many reports as a phone shows without scrolling. */
const MOST_UNFOLDED = 6;

/** A failure in one line, which opens to show its errors. */
const briefLine = (words: Words, report: Report): TemplateResult =>
  report.errors
    ? html`<details>
        <summary class="danger">${words.say(report.name, report.values)}</summary>
        ${problemList(report.errors)}
      </details>`
    : reportLine(words, report);

/** What came of the last action. Of many reports, the failures stay in sight and the rest are folded away. */
export function reportList(words: Words, reports: readonly Report[]): TemplateResult[] {
  if (reports.length <= MOST_UNFOLDED) return reports.map((report) => reportLine(words, report));
  const isPlain = ({ isTotal, failed, undo }: Report) => !isTotal && !failed && !undo;
  const shown = reports.filter((report) => !isPlain(report)).map((report) => briefLine(words, report));
  const plain = reports.filter(isPlain).map((report) => reportLine(words, report));
  if (plain.length <= 1) return [...shown, ...plain];
  const fold = html`<details>
    <summary class="gold">${words.say('mods-more', { count: plain.length })}</summary>
    ${plain}
  </details>`;
  return [...shown, fold];
}
