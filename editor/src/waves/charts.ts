import { html, type TemplateResult } from 'lit';
import type { Definition } from '../definitions/library.ts';
import type { Session } from '../session/session.ts';
import { plot } from '../ui/plot.ts';
import { MEASURES, schedule, totals } from './schedule.ts';
import { playtestOf } from '@lair/editing/waves';

/** A chart for each measure: of each wave at the playtest's depth, or of the whole night at each depth. */
export function charts(
  session: Session,
  set: Definition,
  by: 'wave' | 'depth',
  currentWave: number,
): TemplateResult {
  const [{ library }, playtest] = [session, playtestOf(session)];
  const gold = playtest.goldRules(library);
  const byWave = () =>
    schedule(set.value, playtest.depth, library).map(({ index, groups }) => ({
      sums: totals(groups, playtest.depth, library, gold),
      isCurrent: index === currentWave,
    }));
  const byDepth = () =>
    Array.from({ length: playtest.deepest(library) }, (_, index) => {
      const groups = schedule(set.value, index + 1, library).flatMap((wave) => wave.groups);
      return { sums: totals(groups, index + 1, library, gold), isCurrent: index + 1 === playtest.depth };
    });
  const columns = by === 'wave' ? byWave() : byDepth();
  return html`${MEASURES.map(({ label }, at) =>
    plot(
      label,
      columns.map(({ sums, isCurrent }, index) => ({
        label: String(index + 1),
        value: sums[at] ?? 0,
        isCurrent,
      })),
    ),
  )}`;
}
