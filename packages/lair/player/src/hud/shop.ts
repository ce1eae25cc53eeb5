import { html, nothing, type TemplateResult } from 'lit';
import { subjectOf } from '../play/play.ts';
import { icon, type PlayScreen } from '../screens/parts.ts';

/** The monsters and traps on offer. */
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
          const name = words.name(definition, ware.id);
          return html`<button
            class="ware subject ${ware.refusal ? 'dear' : ''}"
            .subject=${subjectOf(ware)}
            aria-label=${words.say('shop-ware', { name, cost: ware.cost })}
            aria-pressed=${play.holds(ware)}
            aria-describedby="tooltip"
            @click=${() => play.take(ware)}
          >
            ${icon(game, definition)}<span>${name}</span> <b>${ware.cost}</b>
            ${index < 10 ? html`<kbd aria-hidden="true">${(index + 1) % 10}</kbd>` : nothing}
          </button>`;
        })}
      </div>`;
  return html`<section class="shop" aria-label=${words.say('shop')}>
    ${shelf('monsters', words.say('shop-monsters', { hired, limit: campaign.shop.monsterLimit }))}
    ${shelf('traps', words.say('kind-traps'))}
  </section>`;
}
