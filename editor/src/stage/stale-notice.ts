import { html, nothing } from 'lit';
import type { Session } from '../session/session.ts';
import { icon } from '../ui/icons.ts';
import './stage.css';

/** Why the game is not playing what the files say, as a link to the place. */
export function staleNotice(session: Session): unknown {
  const { loading, fault } = session;
  const error = session.diagnostics.find(({ severity }) => severity === 'error');
  if (!error) return nothing;
  if (error.pack === '')
    return html`<p class="stale">${icon('error')}<span>An error stopped the game. See Problems.</span></p>`;
  const playing =
    loading.good === loading.latest ? `Playing without ${error.pack}` : 'Playing the last good content';
  return html`<button class="stale" @click=${() => session.openPlace(error)}>
    ${icon('error')}<span
      >${error === fault ? 'A script stopped the run' : playing}. See ${error.file}:${error.line}</span
    >
  </button>`;
}
