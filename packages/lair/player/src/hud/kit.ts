import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Stack } from '../play/inventory.ts';
import { ORDER_KEYS, SPELL_KEYS, type Subject } from '../play/offers.ts';
import { emblem, type PlayScreen } from '../screens/parts.ts';
import { offerButton } from './offer-button.ts';

function itemButton({ game, words, play }: PlayScreen, stack: Stack): TemplateResult {
  const { id, definition, count, isWorn } = stack;
  const times = count > 1 ? `×${count}` : '';
  const label = [words.name(definition, id), times, isWorn && words.say('item-worn')];
  return html`<button
    class="item subject ${isWorn ? 'worn' : ''}"
    .subject=${{ kind: 'items', definition: id } satisfies Subject}
    aria-label=${label.filter(Boolean).join(', ')}
    aria-pressed=${play.controls.selectedItem === id}
    aria-describedby="tooltip"
    @click=${() => play.inventory.toggle(id)}
  >
    ${emblem(game, definition, 'gem')}${definition?.sprite ? nothing : html`<small>${words.name(definition, id)}</small>`}<b
      >${times}</b
    >
  </button>`;
}

/** The Keeper's spells, and what it carries. */
export function kit(screen: PlayScreen): TemplateResult | typeof nothing {
  const { words, play } = screen;
  const { world, campaign } = play.run.stage;
  const { spells } = play;
  const { stacks } = play.inventory;
  if (spells.length + stacks.length === 0) return nothing;
  return html`<div class="kit">
    <section aria-label=${words.say('spells')} ?hidden=${spells.length === 0}>
      <h3>${words.say('spells')}</h3>
      <div class="wares">${spells.map((spell, index) => offerButton(screen, spell, SPELL_KEYS[index]))}</div>
    </section>
    <section aria-label=${words.say('inventory')} ?hidden=${stacks.length === 0}>
      <h3>${words.say('inventory')} ${world.run.inventory.length} / ${campaign.inventory} <kbd>B</kbd></h3>
      <div class="items">
        ${repeat(
          stacks,
          ({ id }) => id,
          (stack) => itemButton(screen, stack),
        )}
      </div>
    </section>
  </div>`;
}

/** The upgrades or the uses of what is picked. They take room from the shop, so the stage stays whole and clear. */
export function orders(screen: PlayScreen): unknown {
  const { words, play } = screen;
  const { orders: offers, controls } = play;
  if (offers.length === 0 || controls.tool) return nothing;
  // Other orders are a new element, which lets no press through for a moment.
  return keyed(
    `${controls.selected} ${offers.map(({ id }) => id).join()}`,
    html`<section class="orders" aria-label=${words.say(controls.selectedItem ? 'item-uses' : 'upgrades')}>
      ${offers.map((offer, index) => offerButton(screen, offer, ORDER_KEYS[index]))}
      <button class="close" aria-label=${words.say('cancel')} @click=${() => controls.cancel()}>×</button>
    </section>`,
  );
}
