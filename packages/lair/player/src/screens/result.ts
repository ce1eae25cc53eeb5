import type { RoomChoice, RoomResult } from '@lair/sim';
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { ref } from 'lit/directives/ref.js';
import { threatOf } from '../hud/waves.ts';
import { fact, gauge, icon, numberKey, takeFocus, type PlayScreen } from './parts.ts';
import { tally } from './tally.ts';

function roomCard(screen: PlayScreen, room: RoomChoice, index: number): TemplateResult {
  const { game, words, play } = screen;
  const { campaign, world } = play.run.stage;
  const route = campaign.routes.find(({ id }) => id === room.route);
  const layout = game.content.layouts[room.layout];
  return html`<button class="choice" @click=${() => play.choose(index)}>
    ${route ? icon(game, route) : nothing}
    <span class="stack tight grow">
      <b
        >${[words.text(route?.name), words.text(layout?.name)].filter(Boolean).join(' · ') || words.say('banner-room', { depth: world.run.depth + 1 })}</b
      >
      <span class="muted">${words.text(layout?.description)}</span>
      ${threatOf(screen, room)}
      ${route ? html`<span><span class="gold">${words.say('prize')}</span> ${words.text(route.prize)}</span>` : nothing}
    </span>
    ${numberKey(screen, index)}
  </button>`;
}

/** What a room paid, then the choice of a reward, then of the next room. */
export function resultScreen(screen: PlayScreen, result: RoomResult): TemplateResult {
  const { game, words, play } = screen;
  const { world, campaign } = play.run.stage;
  const rewarding = result.rewards.length > 0;
  const rewards = result.rewards.map((id, index) => {
    const reward = game.content.rewards[id];
    return html`<button class="choice" @click=${() => play.choose(index)}>
      ${icon(game, reward)}
      <span class="stack tight grow"
        ><b>${words.name(reward, id)}</b> <span>${words.text(reward?.description)}</span></span
      >
      ${numberKey(screen, index)}
    </button>`;
  });
  const title = words.say('result-title', { depth: world.run.depth });
  return html`<div class="veil">
    ${keyed(
      rewarding,
      html`<section class="sheet stack spoils" aria-label=${title} tabindex="-1" ${ref(takeFocus)}>
        <h2>${title}</h2>
        <div class="stack">
          ${
            campaign.crystal
              ? html`${gauge('crystal', words.say('crystal'), world.run.crystalHp, campaign.crystal.hp)}
                  <p class=${result.crystalIntact ? '' : 'danger'}>
                    ${words.say(result.crystalIntact ? 'result-intact' : 'result-broken', { count: world.run.crystalsIntact })}
                  </p>`
              : nothing
          }
          <dl class="facts">
            ${fact(words.say('result-collected'), result.collected)}
            ${fact(words.say('result-bonus'), result.bonusGold > 0 ? `+${result.bonusGold}` : undefined)}
            ${fact(words.say('result-refund'), result.refund > 0 ? `+${result.refund}` : undefined)}
            ${fact(words.say('result-rare-trap'), result.rareTrap ? words.name(game.content.traps[result.rareTrap], result.rareTrap) : undefined)}
            ${fact(words.say('result-purse'), html`<span class="gold">${world.run.ledger.purse}</span>`)}
          </dl>
          ${tally(screen)}
        </div>
        <div class="stack">
          <h3>${words.say(rewarding ? 'choose-reward' : 'choose-room')}</h3>
          ${rewarding ? rewards : result.rooms.map((room, index) => roomCard(screen, room, index))}
        </div>
      </section>`,
    )}
  </div>`;
}
