import type { Manifest } from '@lairsmith/packs';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import type { CatalogBrowser } from '../catalog/browser.ts';
import { matches } from '../catalog/search.ts';
import { withMoved, withSwitched, type Mod } from '../library/library.ts';
import type { ModSession } from '../library/mod-session.ts';
import { catalogLink, shareLink } from '../library/share-link.ts';
import type { Words } from '../words.ts';
import { browseTab } from './browse-tab.ts';
import { catalogNotices, installStatus, tabs } from './catalog-status.ts';
import { listBar, type Filter } from './list-bar.ts';
import { packDetails } from './mod-card.ts';
import { profileBar } from './profile-bar.ts';
import { editButton, makeButton } from './remix.ts';
import { once } from './report-line.ts';
import { reportList } from './report-list.ts';
import { updateAll, versionButtons } from './updates.ts';

/** From so many mods on, the list has a filter, and its cards have numbers and go to either end. */
const LONG_LIST = 8;

/** What the manager is shown with. A game with no catalog has no `browser`. */
interface Manager {
  session: ModSession;
  words: Words;
  browser: CatalogBrowser | undefined;
  /** The address of the site's editor, or empty. */
  editor: string;
  filter: Filter;
}

function modCard({ session, words, browser, editor }: Manager, mod: Mod): TemplateResult {
  const { length } = session.profile.mods;
  const index = session.profile.mods.indexOf(mod);
  const isLong = length >= LONG_LIST;
  const manifest = session.manifests.get(mod.id);
  const name = words.name(manifest?.texts, mod.id);
  const isListed = browser?.catalogs.entries
    .get(mod.id)
    ?.versions.some(({ version }) => version === manifest?.version);
  const link =
    isListed && !mod.isEdited ? catalogLink(location.href, mod.id) : shareLink(location.href, mod.zip);
  const toggle = ({ target }: Event) => {
    const { checked } = target as HTMLInputElement;
    return session.editMods((mods) => withSwitched(mods, mod.id, checked));
  };
  const reasonOff = mod.enabled ? session.safe && 'off-safe' : 'off-disabled';
  const mover = (places: number, label: string) => {
    const isAtEnd = !session.profile.mods[index + Math.sign(places)];
    return html`<button
      class=${label}
      aria-label=${words.say(label, { name })}
      title=${words.say(label, { name })}
      aria-disabled=${isAtEnd}
      @click=${once(() => !isAtEnd && session.editMods((mods) => withMoved(mods, mod.id, places)))}
    >
      <span>${places < 0 ? '↑' : '↓'}</span>
    </button>`;
  };
  return html`<li class="card mod stack tight" aria-label=${name}>
    <div class="row">
      ${isLong ? html`<span class="muted">${index + 1}</span>` : nothing}
      <label class="row">
        <input type="checkbox" .checked=${live(mod.enabled)} @change=${toggle} />
        <span
          ><b>${name}</b>
          <span class="muted"
            >${manifest?.version}${mod.isEdited ? ` · ${words.say('mod-edited')}` : ''}</span
          ></span
        >
      </label>
      <div class="row actions">
        ${isLong ? mover(-length, 'mod-first') : nothing} ${mover(-1, 'mod-earlier')} ${mover(1, 'mod-later')}
        ${isLong ? mover(length, 'mod-last') : nothing} ${editButton(session, words, editor, mod)}
        <button @click=${once(() => session.removeMod(mod))}>${words.say('mod-remove')}</button>
      </div>
    </div>
    ${versionButtons(session, words, browser, mod)}
    ${reasonOff ? html`<p class="muted">${words.say(reasonOff)} ${words.text(manifest?.texts.description)}</p>` : packDetails(session, mod.id, manifest, words)}
    ${
      link && location.protocol !== 'file:'
        ? html`<details>
            <summary class="muted">${words.say('mod-link')}</summary>
            <input
              type="text"
              readonly
              aria-label=${words.say('mod-link')}
              .value=${link}
              @focus=${(event: Event) => (event.target as HTMLInputElement).select()}
            />
          </details>`
        : nothing
    }
  </li>`;
}

function installedTab(manager: Manager): TemplateResult {
  const { session, words, browser, filter } = manager;
  const { mods } = session.profile;
  const hasBar = mods.length >= LONG_LIST || filter.query !== '';
  const isFound = (id: string, manifest: Manifest | undefined) =>
    matches(`${words.name(manifest?.texts, id)} ${id}`, filter.query);
  const shown = mods.filter(({ id }) => isFound(id, session.manifests.get(id)));
  const shipped = session.packs.plain.packs.filter(
    ({ id, manifest }) =>
      isFound(id, manifest) && (session.safe || !mods.some((mod) => mod.id === id && mod.enabled)),
  );
  const choose = (event: Event) =>
    (event.target as HTMLElement).parentElement?.querySelector('input')?.click();
  const chosen = (event: Event) => {
    const input = event.target as HTMLInputElement;
    void session.addFiles([...(input.files ?? [])]);
    input.value = '';
  };
  return html`
    ${profileBar(session, words)}
    <div class="drop row">
      ${words.say('mods-drop')}
      <button @click=${choose}>${words.say('mods-browse')}</button>
      ${makeButton(words, manager.editor)}
      <input type="file" accept=".zip,.json,.txt" multiple hidden @change=${chosen} />
    </div>
    ${browser ? updateAll(browser, words) : nothing}
    ${hasBar ? listBar(session, words, filter, shown) : nothing}
    <ol class="stack">
      ${shipped.map(
        ({ id, manifest }) =>
          html`<li class="card stack tight">
            <p>
              <b>${words.text(manifest.texts.name)}</b>
              <span class="muted">${manifest.version} · ${words.say('mod-shipped')}</span>
            </p>
            ${packDetails(session, id, manifest, words)}
          </li>`,
      )}
      ${repeat(
        shown,
        ({ id }) => id,
        (mod) => modCard(manager, mod),
      )}
    </ol>
    ${mods.length > 1 ? html`<p class="muted">${words.say('mods-order')}</p>` : nothing}
  `;
}

/** Where the player finds, adds, orders and removes mods, and keeps profiles of them. */
export function modsScreen(manager: Manager, close: () => void): TemplateResult {
  const { session, words, browser } = manager;
  return html`
    ${browser ? [tabs(browser, words), catalogNotices(browser, words)] : nothing}
    ${browser?.tab === 'browse' ? browseTab(browser, words) : installedTab(manager)}
    <div class="done stack tight">
      <div role="status" class="stack tight">
        ${
          session.safe
            ? html`<div class="row">
                <p class="grow danger">${words.say('mods-safe')}</p>
                <button @click=${() => session.leaveSafeMode()}>${words.say('mods-safe-end')}</button>
              </div>`
            : nothing
        }
        ${session.progress ? html`<p>${words.say(session.progress.name, session.progress.values)}</p>` : nothing}
        ${reportList(words, session.reports)}
      </div>
      ${browser ? installStatus(browser, words) : nothing}
      <button class="primary" ?hidden=${browser?.installer.question !== undefined} @click=${once(close)}>
        ${words.say('done')}
      </button>
    </div>
  `;
}
