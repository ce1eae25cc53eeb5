import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Subject } from '../play/offers.ts';
import type { Play } from '../play/play.ts';
import type { Shell } from '../shell.ts';
import { actions, contextBar } from './actions.ts';
import { bossBars } from './bosses.ts';
import { goals } from './goals.ts';
import { kit, orders } from './kit.ts';
import { shop } from './shop.ts';
import { sightings } from './sightings.ts';
import { log, topBar, vitals } from './status.ts';
import { statusList } from './statuses.ts';
import { tooltip } from './tooltip.ts';
import { wavePreview } from './waves.ts';

/** Under this share of the Keeper's health, the edge of the room turns red. */
const PERIL = 0.35;

/** All that stands round the canvas during a run. */
export function hud(shell: Shell, play: Play, pointedAt?: Subject): TemplateResult {
  const { game, words } = shell;
  const screen = { game, words, play };
  const { banner } = play.journal;
  const { hint } = play;
  const [keeper] = play.run.world.units;
  const skin = shell.preferences.skin ?? play.run.stage.campaign.looks.skin;
  return html`
    ${topBar(screen, () => shell.togglePause())}
    <div class="left">
      ${vitals(screen)} ${goals(screen)} ${wavePreview(screen)} ${sightings(screen, skin === 'glyphs')}
      ${log(screen)}
    </div>
    <div class="over ${keeper.hp < keeper.maxHp * PERIL ? 'peril' : ''}">
      ${bossBars(screen)}
      ${banner ? keyed(banner, html`<h2 class="banner">${words.say(banner.name, banner.values)}</h2>`) : nothing}
      ${statusList(screen, keeper)}
    </div>
    <div class="foot">
      ${
        hint
          ? html`<section class="hint" role="status">
              <p class="grow"><b>${hint.step} / ${hint.steps}</b> ${words.say(hint.name)}</p>
              <button @click=${() => shell.change({ hints: false })}>${words.say('hints-hide')}</button>
            </section>`
          : nothing
      }
      ${contextBar(screen)}
    </div>
    <div class="right">
      ${shop(screen)} ${orders(screen)} ${kit(screen)} ${tooltip(screen, pointedAt)} ${actions(screen)}
    </div>
  `;
}
