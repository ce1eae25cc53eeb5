import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import '../lab/forecast-panel.ts';
import '../lab/tune-panel.ts';
import '../playtest/setup-panel.ts';
import '../playtest/unit-panel.ts';
import '../problems/problems.ts';
import type { Session } from '../session/session.ts';
import { tabs } from '../ui/buttons.ts';
import { Panel } from '../ui/panel.ts';

/** One tab under the game. */
interface DockPanel {
  label: string;
  render(session: Session): TemplateResult;
  badge?(session: Session): number;
  /** The tab comes forward whenever this becomes something new. Once it is nothing, the user's own comes back. */
  news?(session: Session): unknown;
}

/** The tabs under the game. */
const PANELS: readonly DockPanel[] = [
  {
    label: 'Playtest',
    render: (session) => html`<ls-playtest-setup .session=${session}></ls-playtest-setup>`,
  },
  {
    label: 'Forecast',
    render: (session) => html`<ls-forecast .session=${session}></ls-forecast>`,
  },
  {
    label: 'Tune',
    render: (session) => html`<ls-tune .session=${session}></ls-tune>`,
    badge: ({ lab }) => Number(lab.tuner.search?.result !== undefined),
  },
  {
    label: 'Unit',
    render: (session) => html`<ls-unit .session=${session}></ls-unit>`,
    news: ({ playtest }) => playtest.element?.selectedUnit,
  },
  {
    label: 'Problems',
    render: (session) => html`<ls-problems .session=${session}></ls-problems>`,
    badge: ({ diagnostics }) => diagnostics.length,
    news: ({ loading, playtest }) => loading.latest.dropped.length > 0 || playtest.fault !== undefined,
  },
];

/** The tabs under the game, and the one that is in front. */
@customElement('ls-dock')
export class Dock extends Panel {
  @state() private chosen = PANELS[0];
  #news = new Map<DockPanel, unknown>();
  #raised: DockPanel[] = [];

  protected override willUpdate(): void {
    for (const panel of PANELS) {
      const news = panel.news?.(this.session);
      if (news !== this.#news.get(panel))
        this.#raised = [...this.#raised.filter((other) => other !== panel), ...(news ? [panel] : [])];
      this.#news.set(panel, news);
    }
  }

  protected override render(): TemplateResult {
    const { session } = this;
    const current = this.#raised.at(-1) ?? this.chosen;
    const choose = (panel: DockPanel) => {
      [this.#raised, this.chosen] = [[], panel];
      this.requestUpdate();
    };
    const badge = (panel: DockPanel) =>
      panel.badge?.(session) ? html`<span class="badge">${panel.badge(session)}</span>` : nothing;
    return html`<div class="bar">${tabs('Panels', PANELS, current, choose, badge)}</div>
      <div class="body floating-problems" role="tabpanel" aria-label=${current?.label ?? ''} tabindex="0">
        ${current?.render(session)}
      </div>`;
  }
}
