import { html, nothing, type TemplateResult } from 'lit';
import type { CatalogBrowser } from '../catalog/browser.ts';
import { goBack } from '../library/going-back.ts';
import type { Mod } from '../library/library.ts';
import type { ModSession } from '../library/mod-session.ts';
import type { Words } from '../words.ts';
import { once } from './report-line.ts';

/** How many mods have an update, and the button that takes them all. */
export function updateAll(browser: CatalogBrowser, words: Words): TemplateResult | typeof nothing {
  const { updates } = browser;
  if (updates.size === 0) return nothing;
  return html`<div class="row">
    <p class="grow gold">${words.say('updates', { count: updates.size })}</p>
    <button class="primary" @click=${once(() => browser.install(updates))}>${words.say('update-all')}</button>
  </div>`;
}

/** The ways from a mod's version to a newer one, and back to the one before its last update. */
export function versionButtons(
  session: ModSession,
  words: Words,
  browser: CatalogBrowser | undefined,
  mod: Mod,
): TemplateResult | typeof nothing {
  const { id, earlier } = mod;
  const version = browser?.updates.get(id);
  const back = earlier?.isEdited
    ? 'update-back-edited'
    : mod.isEdited
      ? 'update-back-original'
      : 'update-back';
  if (!version && !earlier) return nothing;
  return html`<div class="row">
    ${version ? html`<button class="gold" @click=${once(() => browser?.install([[id, version]]))}>${words.say('update-to', { version })}</button>` : nothing}
    ${earlier ? html`<button @click=${once(() => goBack(session, mod))}>${words.say(back, { version: earlier.version })}</button>` : nothing}
  </div>`;
}
