import { html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import type { CatalogBrowser } from '../catalog/browser.ts';
import type { Entry } from '../catalog/catalogs.ts';
import type { Trial } from '../catalog/installer.ts';
import { suitsGame } from '../catalog/planning.ts';
import { valueOf } from '../ui/dialog.ts';
import { reveal } from '../ui/reveal.ts';
import type { Words } from '../words.ts';
import { harms } from './catalog-status.ts';
import { packDetails } from './mod-card.ts';
import { once } from './report-line.ts';

const MOST_VERSIONS = 100;

function sizeOf(bytes: number, language: string): string {
  const [unit, amount] = bytes < 1e6 ? ['kilobyte', Math.ceil(bytes / 1e3)] : ['megabyte', bytes / 1e6];
  return amount.toLocaleString(language, { style: 'unit', unit, maximumFractionDigits: 1 });
}

function trialDetails(browser: CatalogBrowser, words: Words, id: string, trial: Trial): TemplateResult {
  const { manifests } = browser.session;
  const others = trial.downloads.filter((download) => download.id !== id);
  const line = (name: string, isReplaced: boolean) => {
    const such = others.filter((download) => manifests.has(download.id) === isReplaced);
    const packs = such.map(({ entry, version }) => `${words.text(entry.name)} ${version}`).join(', ');
    return packs ? html`<p>${words.say(name, { packs })}</p>` : nothing;
  };
  return html`${line('browse-brings', false)} ${line('browse-changes', true)}
    ${harms({ ...trial, dropped: trial.dropped.filter((other) => other !== id) }, browser, words)}
    ${packDetails({ game: trial.game, packs: browser.session.packs }, id, undefined, words, true)}
    <span ${ref(reveal)}></span>`;
}

function details(browser: CatalogBrowser, words: Words, entry: Entry, shown: string): TemplateResult {
  const { trial } = browser.opened!;
  const choose = (event: Event) => {
    browser.chosen.set(entry.id, valueOf(event));
    void browser.open(entry);
  };
  return html`<label class="row version">
      <span class="muted">${words.say('browse-version')}</span>
      <select @change=${choose}>
        ${entry.versions.slice(0, MOST_VERSIONS).map(({ version }) => html`<option .selected=${version === shown}>${version}</option>`)}
      </select>
    </label>
    ${trial ? trialDetails(browser, words, entry.id, trial) : nothing}`;
}

/** The button that brings a pack to the version shown, or says that it is there. */
function installButton(browser: CatalogBrowser, words: Words, entry: Entry): TemplateResult {
  const [installed, chosen] = [browser.session.manifests.get(entry.id)?.version, browser.rangeOf(entry)];
  const range = installed && chosen === '*' ? (browser.updates.get(entry.id) ?? installed) : chosen;
  const isThere = range === installed;
  // It stays enabled, so that it keeps the keyboard when its install is done.
  return html`<button
    class=${isThere ? 'muted' : 'primary'}
    aria-disabled=${isThere}
    @click=${once(() => isThere || browser.install([[entry.id, range]]))}
  >
    ${words.say(isThere ? 'browse-installed' : installed && chosen === '*' ? 'browse-update' : 'browse-install')}
  </button>`;
}

/** A catalog's pack: what it is, and on request what it would bring, change and conflict with. */
export function listingCard(browser: CatalogBrowser, words: Words, entry: Entry): TemplateResult {
  const { id, folder, picture, authors = [], tags = [], versions } = entry;
  const name = words.name(entry, id);
  const isOpen = browser.opened?.id === id;
  const suited = versions.find((release) => suitsGame(browser.session, release));
  const { version, bytes } =
    versions.find((each) => each.version === browser.rangeOf(entry)) ?? suited ?? versions[0]!;
  const facts = [
    authors.length > 0 && words.say('mod-by', { authors: authors.join(', ') }),
    sizeOf(bytes, words.language),
    ...tags,
  ];
  return html`<li class="card mod stack tight ${isOpen ? 'opened' : ''}" aria-label=${name}>
    <div class="listing row">
      ${
        picture
          ? html`<img
              class="picture"
              alt=""
              loading="lazy"
              referrerpolicy="no-referrer"
              src=${folder + picture}
            />`
          : html`<span class="picture" aria-hidden="true">${Array.from(name.slice(0, 2))[0]}</span>`
      }
      <div class="grow">
        <p><b>${name}</b> <span class="muted">${version}</span></p>
        <p>${words.text(entry.description)}</p>
        <p class="muted">${facts.filter(Boolean).join(' · ')}</p>
        ${suited ? nothing : html`<p class="danger">${words.say('browse-unsuited')}</p>`}
      </div>
      <div class="buttons stack tight">
        ${installButton(browser, words, entry)}
        <button aria-expanded=${isOpen} @click=${once(() => browser.open(isOpen ? undefined : entry))}>
          ${words.say('details')}
        </button>
      </div>
    </div>
    ${isOpen ? details(browser, words, entry, version) : nothing}
  </li>`;
}
