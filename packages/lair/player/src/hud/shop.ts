import { html, nothing, type TemplateResult } from 'lit';
import { shelfOf, SHELVES, type Shelf } from '../play/offers.ts';
import type { PlayScreen } from '../screens/parts.ts';
import { offerButton } from './offer-button.ts';

/** With no more rows of four than this, a desktop shows all shelves at once. */
const MOST_ROWS = 7;

/** The first ten wares have the number keys, and the next ten have them with Shift. */
const keyOf = (index: number) => (index < 20 ? `${index < 10 ? '' : '⇧'}${(index + 1) % 10}` : undefined);

/** The monsters, traps and other wares on offer. Where they would not all fit, tabs show one shelf at a time. */
export function shop(screen: PlayScreen): TemplateResult | typeof nothing {
  const { words, play } = screen;
  const { world, campaign } = play.run.stage;
  const { wares } = play;
  if (wares.length === 0) return nothing;
  const hired = world.units.filter(({ side, kind }) => side === 'keeper' && kind === 'monsters').length;
  const headings = {
    monsters: words.say('shop-monsters', { hired, limit: campaign.shop.monsterLimit }),
    traps: words.say('kind-traps'),
    actions: words.say('shop-actions'),
  };
  const stocked = SHELVES.filter((kind) => wares.some((ware) => shelfOf(ware) === kind));
  const open = stocked.find((kind) => kind === play.shelf) ?? stocked[0];
  const rows = stocked.reduce(
    (sum, kind) => sum + Math.ceil(wares.filter((ware) => shelfOf(ware) === kind).length / 4),
    0,
  );
  const tab = (kind: Shelf) =>
    html`<button aria-pressed=${kind === open} @click=${() => (play.shelf = kind)}>
      ${headings[kind]}
    </button>`;
  const shelf = (kind: Shelf) =>
    html`<div class="shelf ${kind === open ? 'open' : ''}">
      <h3>${headings[kind]}</h3>
      <div class="wares">
        ${wares.map((ware, index) => (shelfOf(ware) === kind ? offerButton(screen, ware, keyOf(index)) : nothing))}
      </div>
    </div>`;
  return html`<section class="shop ${rows <= MOST_ROWS ? 'modest' : ''}" aria-label=${words.say('shop')}>
    ${stocked.length > 1 ? html`<div class="shelf-tabs">${stocked.map(tab)}</div>` : nothing}
    ${stocked.map(shelf)}
  </section>`;
}
