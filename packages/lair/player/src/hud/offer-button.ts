import { html, nothing, type TemplateResult } from 'lit';
import { subjectOf, type AnyOffer } from '../play/offers.ts';
import { emblem, icon, type PlayScreen } from '../screens/parts.ts';
import { clockTime, costsOf, costsText, priceText } from './figures.ts';
import { trapAfter, trapLine } from './trap-figures.ts';

/** A monster, a trap or an action as a button, with its price, its cooldown and its key. */
export function offerButton(screen: PlayScreen, offer: AnyOffer, key: string | undefined): TemplateResult {
  const { game, words, play } = screen;
  const isAction = 'action' in offer;
  const definition = isAction ? offer.action : game.content[offer.kind][offer.id];
  const name = words.name(definition, offer.id);
  const costs = costsOf(screen, offer);
  const label = isAction
    ? [name, ...priceText(screen, offer)]
    : [words.say('shop-ware', { name, cost: offer.cost }), ...costsText(screen, offer)];
  const wait =
    isAction && offer.cooldownLeft > 0
      ? html`<i class="wait" .style=${`--left: ${offer.cooldownLeft / Math.max(offer.cooldown, 1)}`}
          >${Math.ceil(clockTime(screen, offer.cooldownLeft))}</i
        >`
      : nothing;
  // An upgrade or a use goes off at one press, and a finger cannot hover to read of it first.
  const about =
    isAction && (offer.as === 'upgrade' || offer.as === 'use') && words.text(offer.action.description);
  const trap = isAction && trapAfter(offer);
  const figures = trap ? html`<span class="figures">${trapLine(screen, trap)}</span><br />` : undefined;
  return html`<button
    class="ware subject ${offer.refusal ? 'dear' : ''}"
    .subject=${subjectOf(offer)}
    aria-label=${label.join(', ')}
    aria-pressed=${play.holds(offer)}
    aria-describedby="tooltip"
    @click=${() => play.take(offer)}
  >
    ${isAction ? emblem(game, definition, 'spark') : icon(game, definition)}<span>${name}</span>
    <b class="price" ?hidden=${isAction && label.length === 1}>
      ${offer.cost > 0 || (!isAction && costs.length === 0) ? offer.cost : nothing}
      ${costs.map(({ id, variable, amount }) => html`<small>${emblem(game, variable, 'dot', id)}${amount}</small>`)}
    </b>
    ${about || figures ? html`<small class="about">${figures} ${about || nothing}</small>` : nothing} ${wait}
    ${key ? html`<kbd aria-hidden="true">${key}</kbd>` : nothing}
  </button>`;
}
