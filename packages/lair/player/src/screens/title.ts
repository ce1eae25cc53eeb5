import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { valueOf } from '@lairsmith/mods';
import type { PageLink } from '../page-link.ts';
import type { Shell } from '../shell.ts';
import type { SaveEntry } from '../storage/saves.ts';
import { choicesText } from './new-run.ts';
import { icon, type Screen } from './parts.ts';

function cast({ game }: Screen): TemplateResult | typeof nothing {
  const { campaigns, keepers, monsters, heroes } = game.content;
  const campaign = Object.values(campaigns).find(({ crystal }) => crystal);
  if (!campaign) return nothing;
  const first = (units: Record<string, { sprite?: string }>, count: number) =>
    Object.values(units)
      .filter(({ sprite }) => sprite)
      .slice(0, count)
      .map((unit) => icon(game, unit));
  return html`<div class="cast">
    ${first(monsters, 2)}${icon(game, keepers[campaign.keeper])}
    <span class="heart">${icon(game, { sprite: campaign.looks.sprites.crystal, glyph: '◆' })}</span>
    <span class="foe">${first(heroes, 3)}</span>
  </div>`;
}

function saveRow(shell: Shell, entry: SaveEntry): TemplateResult {
  const { words } = shell;
  const remove = html`<button @click=${() => (shell.dialog = { is: 'delete', slot: entry.slot })}>
    ${words.say('delete')}
  </button>`;
  if ('problem' in entry)
    return html`<div class="row save">
      <p class="grow danger">
        ${words.say(`save-${entry.problem}`, { format: 'format' in entry ? entry.format : undefined })}
      </p>
      ${remove}
    </div>`;
  const { savedAt, record, snapshot, packs } = entry.value;
  const { depth, ledger } = snapshot?.world.run ?? record;
  const details = [choicesText(shell, record), words.moment(savedAt), packs.map(({ id }) => id).join(', ')];
  return html`<div class="row save">
    <p class="grow">
      ${words.of(record.campaign).say('save-summary', { depth, gold: ledger.purse })}<br /><span class="muted"
        >${details.filter(Boolean).join(' · ')}</span
      >
    </p>
    ${remove}
    <button class="primary" @click=${() => shell.load(entry.slot)}>${words.say('continue')}</button>
  </div>`;
}

/** Every campaign with its saved runs, and the way to everything else. */
export function titleScreen(
  shell: Shell,
  { heading = '', featured = [] }: Partial<PageLink> = {},
): TemplateResult {
  const { game, words, saves, seed } = shell;
  const isFeatured = (id: string) => Number(featured.includes(id.slice(0, id.indexOf(':'))));
  const campaigns = Object.entries(game.content.campaigns).sort(([a], [b]) => isFeatured(b) - isFeatured(a));
  const authors = game.packs.findLast(({ id }) => featured.includes(id));
  // A pack's own string of that name may have translations, which the site's title has not.
  const line = (name: string, ofSite: string) =>
    heading && !featured.some((pack) => `${pack}:${name}` in game.content.strings) ? ofSite : words.say(name);
  const campaignOf = (entry: SaveEntry) => ('value' in entry ? entry.value.record.campaign : '');
  const orphans = saves.filter((entry) => !Object.hasOwn(game.content.campaigns, campaignOf(entry)));
  const rows = (entries: SaveEntry[]) =>
    repeat(
      entries,
      ({ slot }) => slot,
      (entry) => saveRow(shell, entry),
    );
  const cards = campaigns.map(([id, campaign]) => {
    const own = saves.filter((entry) => campaignOf(entry) === id);
    return html`<section class="card campaign" aria-label=${words.text(campaign.name)}>
      <div class="row">
        ${icon(game, campaign.crystal ? { sprite: campaign.looks.sprites.crystal } : game.content.keepers[campaign.keeper])}
        <div class="grow">
          <h2>${words.text(campaign.name)}</h2>
          <p class="muted">${words.text(campaign.description)}</p>
        </div>
        <button class=${own.length > 0 ? '' : 'primary'} @click=${() => shell.setUp(id)}>
          ${words.say('new-run')}
        </button>
      </div>
      ${rows(own)}
    </section>`;
  });
  return html`<div class="title">
    <div class="stack">
      ${cast(shell)}
      <h1>${line('title', heading)}</h1>
      <p class="tagline">${line('tagline', words.text(authors?.manifest.texts.description))}</p>
      ${cards.length > 0 ? cards : html`<p class="card danger">${words.say('no-campaigns')}</p>`}
      ${
        orphans.length > 0
          ? html`<section class="card">
              <h3>${words.say('saves-other')}</h3>
              ${rows(orphans)}
            </section>`
          : nothing
      }
      <div class="row menu">
        <input
          type="text"
          maxlength="2000"
          aria-label=${words.say('seed')}
          placeholder=${words.say('seed-any')}
          .value=${seed}
          @input=${(event: Event) => (shell.seed = valueOf(event))}
        />
        <button @click=${() => (shell.dialog = { is: 'scores' })}>${words.say('leaderboard')}</button>
        <button @click=${() => (shell.dialog = { is: 'settings' })}>${words.say('settings')}</button>
        <slot name="menu"></slot>
      </div>
    </div>
  </div>`;
}
