import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { panels, type DockPanel } from '../session/points.ts';
import { tabs } from '../ui/buttons.ts';
import { Panel } from '../session/panel.ts';

/** The tabs under the game, and the one that is in front. */
@customElement('ls-dock')
export class Dock extends Panel {
  @state() private chosen: DockPanel | undefined;
  #news = new Map<DockPanel, unknown>();
  #raised: DockPanel[] = [];

  protected override willUpdate(): void {
    for (const panel of this.session.all(panels)) {
      const news = panel.news?.(this.session);
      if (news !== this.#news.get(panel))
        this.#raised = [...this.#raised.filter((other) => other !== panel), ...(news ? [panel] : [])];
      this.#news.set(panel, news);
    }
  }

  protected override render(): TemplateResult {
    const { session } = this;
    const all = session.all(panels);
    const current = this.#raised.at(-1) ?? this.chosen ?? all[0];
    const choose = (panel: DockPanel) => {
      [this.#raised, this.chosen] = [[], panel];
      this.requestUpdate();
    };
    const badge = (panel: DockPanel) =>
      panel.badge?.(session) ? html`<span class="badge">${panel.badge(session)}</span>` : nothing;
    return html`<div class="bar">${tabs('Panels', all, current, choose, badge)}</div>
      <div class="body floating-problems" role="tabpanel" aria-label=${current?.label ?? ''} tabindex="0">
        ${current?.render(session)}
      </div>`;
  }
}
