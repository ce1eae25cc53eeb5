import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { CatalogBrowser } from '../catalog/browser.ts';
import type { Entry } from '../catalog/catalogs.ts';
import { searchBox } from '../ui/search-box.ts';
import type { Words } from '../words.ts';
import { listingCard } from './listing-card.ts';

const MOST_TAGS = 10;

function tagButton(browser: CatalogBrowser, tag: string): TemplateResult {
  const isOn = browser.tags.includes(tag);
  const tags = isOn ? browser.tags.filter((other) => other !== tag) : [...browser.tags, tag];
  return html`<button aria-pressed=${isOn} @click=${() => browser.find({ tags })}>${tag}</button>`;
}

function summary(browser: CatalogBrowser, found: readonly Entry[], words: Words): string {
  const [{ catalogs, linked, chosen }, count] = [browser, found.length];
  if (count === 0 && catalogs.sources.some(({ state }) => state === 'loading' || state === 'slow'))
    return words.say('catalog-loading');
  if (linked === undefined) return words.say('browse-found', { count });
  const version = chosen.get(linked);
  if (version && found[0] && browser.rangeOf(found[0]) !== version)
    return words.say('browse-no-version', { version });
  return words.say(count > 0 ? 'browse-linked' : 'browse-unlisted', { pack: linked });
}

/** The catalogs' packs, to search and install. */
export function browseTab(browser: CatalogBrowser, words: Words): TemplateResult {
  const { found, tags } = browser.results(words.language, ({ name }) => words.text(name));
  return html`${searchBox(words.say('browse-search'), browser.query, (query) => browser.find({ query }))}
    <div class="tags row" ?hidden=${tags.length === 0}>
      ${repeat(
        tags.slice(0, Math.max(MOST_TAGS, browser.tags.length)),
        (tag) => tag,
        (tag) => tagButton(browser, tag),
      )}
    </div>
    <div class="row">
      <p class="grow muted" aria-live="polite">${summary(browser, found, words)}</p>
      ${browser.linked === undefined ? nothing : html`<button @click=${() => browser.find({})}>${words.say('browse-all')}</button>`}
    </div>
    <ul class="stack">
      ${repeat(
        found.slice(0, browser.shown),
        ({ id }) => id,
        (entry) => listingCard(browser, words, entry),
      )}
    </ul>
    <button ?hidden=${found.length <= browser.shown} @click=${() => browser.showMore()}>
      ${words.say('browse-more')}
    </button>`;
}
