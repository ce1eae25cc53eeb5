import type { GameContent } from '@lair/sim';
import { html, nothing, type TemplateResult } from 'lit';
import { emblem, type PlayScreen } from './parts.ts';

/** Past this many rows, the rest are summed in the last. */
const MOST_ROWS = 8;

/** Anything may have done damage: a trap, a tile, a reward or the campaign itself. */
type Named = { name?: Record<string, string>; sprite?: string; glyph?: string };

/** Who did the Keeper's side's damage in this room, the most first. */
export function tally({ game, words, play }: PlayScreen): TemplateResult | typeof nothing {
  const all = Object.entries(play.run.world.room.tally)
    .filter(([, amount]) => amount >= 0.5)
    .sort(([, a], [, b]) => b - a)
    .map(([key, amount]) => {
      const [kind, id = ''] = key.split('/');
      const look = game.content[kind as keyof GameContent]?.[id] as Named | undefined;
      return { look, name: words.name(look, id), amount };
    });
  if (all.length === 0) return nothing;
  const rest = all.length > MOST_ROWS ? all.splice(MOST_ROWS - 1) : [];
  const others = rest.reduce((sum, { amount }) => sum + amount, 0);
  if (others > 0) all.push({ look: undefined, name: words.say('tally-others'), amount: others });
  const most = Math.max(...all.map(({ amount }) => amount));
  return html`<section class="tally" aria-label=${words.say('tally')}>
    <h3>${words.say('tally')}</h3>
    <ol>
      ${all.map(
        ({ look, name, amount }) =>
          html`<li .style=${`--share: ${amount / most}`}>
            ${look ? emblem(game, look, 'dot', name) : html`<span class="icon"></span>`}<span class="grow"
              >${name}</span
            ><b>${Math.round(amount)}</b>
          </li>`,
      )}
    </ol>
  </section>`;
}
