import { html, nothing, type TemplateResult } from 'lit';
import { icon, type PlayScreen } from '../screens/parts.ts';
import { describe } from './tooltip.ts';

/** The monsters and traps on offer, with what the one under the pointer or in hand does. */
export function shop(screen: PlayScreen): TemplateResult | typeof nothing {
  const { game, words, play } = screen;
  const { world, campaign } = play.run.stage;
  const { wares } = play;
  if (wares.length === 0) return nothing;
  const hired = world.units.filter(({ side, kind }) => side === 'keeper' && kind === 'monsters').length;
  const shelf = (kind: string, heading: string) =>
    html`<h3>${heading}</h3>
      <div class="wares">
        ${wares.map((ware, index) => {
          if (ware.kind !== kind) return nothing;
          const definition = game.content[ware.kind][ware.id];
          const point = (on: boolean) => () => play.point(on ? definition : undefined);
          return html`<button
            class="ware ${ware.refusal ? 'dear' : ''}"
            aria-pressed=${play.holds(ware)}
            aria-describedby="tooltip"
            @click=${() => play.take(ware)}
            @pointerenter=${point(true)}
            @pointerleave=${point(false)}
            @focus=${point(true)}
            @blur=${point(false)}
          >
            ${icon(game, definition)}<span>${words.name(definition, ware.id)}</span> <b>${ware.cost}</b>
            ${index < 10 ? html`<kbd aria-hidden="true">${(index + 1) % 10}</kbd>` : nothing}
          </button>`;
        })}
      </div>`;
  return html`<section class="shop" aria-label=${words.say('shop')}>
    ${shelf('monsters', words.say('shop-monsters', { hired, limit: campaign.shop.monsterLimit }))}
    ${shelf('traps', words.say('kind-traps'))}
  </section>`;
}

/** What the player points at or holds. */
export function tooltip(screen: PlayScreen): TemplateResult {
  const { game, play } = screen;
  const ware = play.wares.find((offer) => play.holds(offer));
  const subject = play.pointedAt ?? (ware && game.content[ware.kind][ware.id]) ?? play.selection?.definition;
  return html`<div id="tooltip" role="tooltip" class="card stack tight" ?hidden=${!subject}>
    ${subject ? describe(screen, subject) : nothing}
  </div>`;
}
