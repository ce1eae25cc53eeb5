// What the manager says of the catalogs and of an install, on either of its tabs.
import { html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import type { CatalogBrowser } from '../catalog/browser.ts';
import type { Trial } from '../catalog/installer.ts';
import type { Words } from '../words.ts';
import { reasonsOff } from './mod-card.ts';
import { once, reportLine } from './report-line.ts';

/** The switch between the player's mods and the catalogs. */
export function tabs(browser: CatalogBrowser, words: Words): TemplateResult {
  const tab = (name: CatalogBrowser['tab'], more = '') =>
    html`<button aria-pressed=${browser.tab === name} @click=${() => browser.show(name)}>
      ${words.say(`mods-tab-${name}`)} <span class="gold">${more}</span>
    </button>`;
  const count = browser.updates.size;
  return html`<div class="tabs row">
    ${tab('installed', count > 0 ? words.say('updates-short', { count }) : '')} ${tab('browse')}
  </div>`;
}

/** Each catalog that is slow or has failed. */
export const catalogNotices = ({ catalogs }: CatalogBrowser, words: Words): TemplateResult[] =>
  catalogs.sources
    .filter(({ state }) => state !== 'ready' && state !== 'loading')
    .map((source) => {
      const { folder, state, format, detail } = source;
      const values = { host: new URL(folder).host, format };
      const isWaiting = state === 'slow';
      return html`<div class="row" role="alert">
        <div class="grow">
          ${reportLine(words, { name: `catalog-${state}`, values, detail, failed: !isWaiting })}
        </div>
        <button ?hidden=${isWaiting} @click=${() => catalogs.fetch(source)}>
          ${words.say('catalog-retry')}
        </button>
      </div>`;
    });

/** The mods and the saved runs that a trial would harm. */
export const harms = (
  { game, dropped, losses, downloads }: Trial,
  { session }: CatalogBrowser,
  words: Words,
): TemplateResult[] => [
  ...dropped.map((id) => {
    const text = session.manifests.get(id)?.texts ?? downloads.find((each) => each.id === id)?.entry;
    const values = { name: words.name(text, id), reason: reasonsOff(game, id, words).join(' ') };
    return reportLine(words, { name: 'install-drops', values, failed: true });
  }),
  ...losses.map((report) => reportLine(words, report)),
];

const focus = (element: Element | undefined) =>
  queueMicrotask(() => (element as HTMLElement | undefined)?.focus({ preventScroll: true }));

/** How far an install has come, or the question that it waits on. */
export function installStatus(browser: CatalogBrowser, words: Words): TemplateResult | typeof nothing {
  const { installer } = browser;
  const { progress, question } = installer;
  const decline = () => {
    installer.question = undefined;
    browser.changed();
  };
  if (progress)
    return html`<div class="row">
      <span class="muted">${words.text(progress.name)}</span>
      <progress
        aria-label=${words.say('install-progress')}
        max=${progress.total || 1}
        value=${progress.done < progress.total ? progress.done : nothing}
      ></progress>
      <button @click=${once(() => progress.cancel())}>${words.say('cancel')}</button>
    </div>`;
  if (!question) return nothing;
  return html`<div class="card stack" role="alertdialog" aria-label=${words.say('install-ask')}>
    <b>${words.say('install-ask')}</b>
    <div role="status" class="stack tight">${harms(question, browser, words)}</div>
    <div class="row">
      <button ${ref(focus)} @click=${decline}>${words.say('cancel')}</button>
      <button class="primary" @click=${once(() => installer.store(question))}>
        ${words.say('install-anyway')}
      </button>
    </div>
  </div>`;
}
