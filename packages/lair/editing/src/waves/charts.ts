import { Panel, plot, schedule, tabs, type Definition } from '@lairsmith/editor/toolkit';
import { timelineRolesOf } from '@lairsmith/packs';
import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { playtestOf } from '../playtest/playtest.ts';
import { plannerAt } from './preview.ts';
import { MEASURES, totals } from './threat.ts';

const TABS = [{ label: 'By wave' }, { label: 'By depth' }] as const;

/** A chart for each measure: of each wave at the playtest's depth, or of the whole night at each depth. */
@customElement('ls-threat-charts')
export class ThreatCharts extends Panel {
  @property({ attribute: false }) set!: Definition;
  /** The index of the selected wave. */
  @property({ attribute: false }) wave = 0;
  @state() private tab: (typeof TABS)[number] = TABS[0];

  #columns(): { sums: number[]; isCurrent: boolean }[] {
    const {
      session,
      set: { kind, value },
    } = this;
    const [{ library }, playtest, roles] = [session, playtestOf(session), timelineRolesOf(kind)];
    const gold = playtest.goldRules(library);
    const wavesAt = (depth: number) =>
      roles ? schedule(roles, value, plannerAt(session, value, depth)) : [];
    if (this.tab === TABS[0])
      return wavesAt(playtest.depth).map(({ index, groups }) => ({
        sums: totals(groups, playtest.depth, library, gold),
        isCurrent: index === this.wave,
      }));
    return Array.from({ length: playtest.deepest(library) }, (_, index) => {
      const groups = wavesAt(index + 1).flatMap((wave) => wave.groups);
      return { sums: totals(groups, index + 1, library, gold), isCurrent: index + 1 === playtest.depth };
    });
  }

  protected override render(): TemplateResult {
    const columns = this.#columns();
    const bars = (measure: number) =>
      columns.map(({ sums, isCurrent }, index) => ({
        label: String(index + 1),
        value: sums[measure] ?? 0,
        isCurrent,
      }));
    return html`${tabs('Charts', TABS, this.tab, (tab) => (this.tab = tab))}
    ${MEASURES.map(({ label }, at) => plot(label, bars(at)))}`;
  }
}
