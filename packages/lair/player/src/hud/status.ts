import { fill, keeperStatus, unitDefinition } from '@lair/sim';
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { repeat } from 'lit/directives/repeat.js';
import { gauge, icon, roomName, type PlayScreen } from '../screens/parts.ts';
import { rewardIcons } from './rewards.ts';

function purse({ game, words, play }: PlayScreen): TemplateResult {
  const { world, campaign } = play.run.stage;
  const { gain } = play.journal;
  return html`<p class="purse" title=${words.say('gold')}>
    ${icon(game, { sprite: campaign.looks.sprites.coin, glyph: campaign.looks.goldGlyph })}
    <b role="img" aria-label=${`${words.say('gold')} ${world.run.ledger.purse}`}>${world.run.ledger.purse}</b>
    ${gain ? keyed(gain, html`<span class="gain ${gain.amount < 0 ? 'danger' : ''}">${gain.amount > 0 ? '+' : '−'}${Math.abs(gain.amount)}</span>`) : nothing}
  </p>`;
}

/** Where the run is, the purse, and the buttons for speed and pause. */
export function topBar({ game, words, play }: PlayScreen, togglePause: () => void): TemplateResult {
  const { world, campaign } = play.run.stage;
  const byTurns = campaign.clock.mode === 'turns';
  const layout = game.content.layouts[world.run.room.layout];
  return html`<header>
    <div class="where grow">
      <h2>${roomName({ game, words, play })}</h2>
      <p class="muted">
        <b class="phase ${world.phase}"
          >${byTurns ? words.say('turn', { turn: world.run.turns }) : words.say(`phase-${world.phase}`)}</b
        >
        ${words.text(layout?.name)}
      </p>
    </div>
    ${campaign.looks.hidden.includes('gold') ? nothing : purse({ game, words, play })}
    <div class="row pace grow">
      <button
        ?hidden=${byTurns}
        title=${`${words.say('game-speed')} (F)`}
        aria-label=${`${words.say('game-speed')} ${play.run.speed}×`}
        @click=${() => play.nextSpeed()}
      >
        ${play.run.speed}×
      </button>
      <button
        class="pause"
        title=${`${words.say('pause')} (P)`}
        aria-label=${words.say('pause')}
        aria-pressed=${play.run.paused}
        @click=${togglePause}
      ></button>
    </div>
  </header>`;
}

/** The health of the Keeper and the crystal, and the rewards taken. */
export function vitals({ game, words, play }: PlayScreen): TemplateResult {
  const { world, campaign, rules } = play.run.stage;
  const [keeper] = world.units;
  const { run } = world;
  const { level, xp, xpToLevel } = keeperStatus(world, rules);
  const { hidden } = campaign.looks;
  const name = words.name(unitDefinition(world, rules, keeper), keeper.definition);
  return html`<section class="vitals">
    ${hidden.includes('health') ? nothing : gauge('health', name, keeper.hp, keeper.maxHp)}
    ${campaign.crystal ? gauge('crystal', words.say('crystal'), run.crystalHp, campaign.crystal.hp) : nothing}
    ${hidden.includes('level') ? nothing : gauge('experience', words.say('level', { level }), xp, xpToLevel)}
    ${rewardIcons({ game, words, play })}
  </section>`;
}

/** The last lines of the log. */
export const log = ({ words, play }: PlayScreen): TemplateResult =>
  html`<section class="log" role="log" aria-label=${words.say('log')}>
    ${repeat(
      play.journal.lines,
      (line) => line,
      ({ text, line, values }) =>
        html`<p>${line ? fill(line, values, words.language) : words.say(text, values)}</p>`,
    )}
  </section>`;
