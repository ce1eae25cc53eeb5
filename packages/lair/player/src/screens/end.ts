import { objectiveStatus, unitDefinition } from '@lair/sim';
import { html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { sharedSeed } from '../play/seeds.ts';
import type { Outcome, Score } from '../storage/scores.ts';
import type { Words } from '../words.ts';
import { choicesText } from './new-run.ts';
import { fact, icon, roomName, takeFocus, type PlayScreen } from './parts.ts';
import { tally } from './tally.ts';

/** The best runs, by gold collected. */
export function leaderboard(words: Words, board: readonly Score[], own?: Score): TemplateResult {
  if (board.length === 0) return html`<p class="muted">${words.say('leaderboard-empty')}</p>`;
  return html`<table>
    <tr>
      <th>#</th>
      ${['gold', 'reached', 'seed'].map((name) => html`<th>${words.say(name)}</th>`)}
    </tr>
    ${board.map(
      (score, index) =>
        html`<tr aria-current=${score === own}>
          <td>${score === own ? '▸ ' : ''}${index + 1}</td>
          <td>${score.gold}</td>
          <td>${score.won ? words.say('end-won') : words.say('banner-room', { depth: score.depth })}</td>
          <td>${score.seed}</td>
        </tr>`,
    )}
  </table>`;
}

/** How the run ended, what it gathered and unlocked, and where it stands among others. */
export function endScreen(
  screen: PlayScreen,
  outcome: Outcome | undefined,
  buttons: unknown,
): TemplateResult {
  const { game, words, play } = screen;
  const { world, rules, campaign } = play.run.stage;
  const { run } = world;
  const title = words.say(`end-${world.phase}`);
  const unlocked = (['traps', 'rewards'] as const).flatMap((kind) =>
    (outcome?.unlocked[kind] ?? []).map(
      (id) => html`<li>${icon(game, game.content[kind][id])} ${words.name(game.content[kind][id], id)}</li>`,
    ),
  );
  const hoard = { sprite: campaign.looks.sprites.pileLarge, glyph: campaign.looks.goldGlyph };
  const [kind, id = ''] = world.units[0].cause.split('/');
  const slayer = kind === 'heroes' || kind === 'monsters' ? game.content[kind][id] : undefined;
  const failed = objectiveStatus(world, rules).find((objective) => objective.outcome === 'lost');
  return html`<div class="veil">
    <section class="sheet stack end" aria-label=${title} tabindex="-1" ${ref(takeFocus)}>
      <div class="stack">
        ${icon(game, world.phase === 'won' ? hoard : (slayer ?? unitDefinition(world, rules, world.units[0])))}
        <h2>${title}</h2>
        ${world.units[0].hp <= 0 && slayer ? html`<p>${words.say('end-slain', { name: slayer.name })}</p>` : nothing}
        ${failed ? html`<p class="danger">${words.say('end-objective', { text: failed.text })}</p>` : nothing}
        <dl class="facts">
          ${fact(words.say('end-gold'), html`<span class="gold">${run.ledger.collected}</span>`)}
          ${fact(words.say('reached'), roomName(screen))} ${fact(words.say('end-kills'), run.kills)}
          ${fact(words.say('end-intact'), campaign.crystal && run.crystalsIntact)}
          ${fact(words.say('end-choices'), choicesText(screen, run) || undefined)}
          ${fact(words.say('seed'), html`<span class="copyable">${sharedSeed(run)}</span>`)}
        </dl>
      </div>
      <div class="stack">
        ${campaign.phases.includes('night') ? tally(screen) : nothing}
        ${
          unlocked.length > 0
            ? html`<h3>${words.say('end-unlocked')}</h3>
                <ul class="row">
                  ${unlocked}
                </ul>`
            : nothing
        }
        ${
          outcome
            ? html`<h3>${words.say('leaderboard')}</h3>
                ${leaderboard(words, outcome.board, outcome.score)}`
            : nothing
        }
        <div class="row menu">${buttons}</div>
      </div>
    </section>
  </div>`;
}
