import { html, nothing, type TemplateResult } from 'lit';
import type { AnyOffer } from '../play/offers.ts';
import type { PlayScreen } from '../screens/parts.ts';
import { offerButton } from './offer-button.ts';

const shelfOf = (ware: AnyOffer) => ('kind' in ware ? ware.kind : 'actions');

/** The monsters, traps and other wares on offer. */
export function shop(screen: PlayScreen): TemplateResult | typeof nothing {
  const { words, play } = screen;
  const { world, campaign } = play.run.stage;
  const { wares } = play;
  if (wares.length === 0) return nothing;
  const hired = world.units.filter(({ side, kind }) => side === 'keeper' && kind === 'monsters').length;
  const keyOf = (index: number) => (index < 10 ? String((index + 1) % 10) : undefined);
  const shelf = (kind: string, heading: string) => {
    const own = wares.filter((ware) => shelfOf(ware) === kind);
    return own.length === 0
      ? nothing
      : html`<h3>${heading}</h3>
          <div class="wares">
            ${own.map((ware) => offerButton(screen, ware, keyOf(wares.indexOf(ware))))}
          </div>`;
  };
  return html`<section class="shop" aria-label=${words.say('shop')}>
    ${shelf('monsters', words.say('shop-monsters', { hired, limit: campaign.shop.monsterLimit }))}
    ${shelf('traps', words.say('kind-traps'))} ${shelf('actions', words.say('shop-actions'))}
  </section>`;
}
