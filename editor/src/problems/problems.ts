import type { Diagnostic } from '@lairsmith/packs';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { icon } from '../ui/icons.ts';
import { Panel } from '../session/panel.ts';
import { placeInWords, placeLink } from './place.ts';
import './problems.css';

const MOST_SHOWN = 200;

/** The session's diagnostics, errors first. A click shows the place. */
@customElement('ls-problems')
export class Problems extends Panel {
  protected override render(): TemplateResult {
    const all = this.session.diagnostics.toSorted((a, b) => a.severity.localeCompare(b.severity));
    if (all.length === 0) return html`<p class="empty">${icon('check')} No problems.</p>`;
    return html`<ul aria-label="Problems">
      ${all.slice(0, MOST_SHOWN).map((diagnostic) => this.#row(diagnostic))}
      ${all.length > MOST_SHOWN ? html`<li class="empty">${all.length - MOST_SHOWN} more</li>` : nothing}
    </ul>`;
  }

  #row(diagnostic: Diagnostic): TemplateResult {
    const { severity, message, hint, code, related = [] } = diagnostic;
    return html`<li>
      <button class="finding" @click=${() => this.session.openPlace(diagnostic)}>
        <i class=${severity} role="img" aria-label=${severity}>${icon(severity)}</i>
        <span>${message} ${hint} <small>${placeInWords(this.session, diagnostic)} · ${code}</small></span>
      </button>
      ${related.map((place) => placeLink(this.session, place))}
    </li>`;
  }
}
