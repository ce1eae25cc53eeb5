import { enemiesInSight } from '@lair/view';
import { unitDefinition } from '@lair/sim';
import { html, nothing, type TemplateResult } from 'lit';
import { icon, type PlayScreen } from '../screens/parts.ts';

const MAX_LISTED = 8;

/** Under a field of view, who is in sight: a letter alone does not say what it is. */
export function sightings(
  { game, words, play }: PlayScreen,
  asGlyphs: boolean,
): TemplateResult | typeof nothing {
  const { world, rules, campaign } = play.run.stage;
  if (!campaign.sight || campaign.phases.includes('night')) return nothing;
  const rows = enemiesInSight(play.run)
    .slice(0, MAX_LISTED)
    .map((unit) => {
      const definition = unitDefinition(world, rules, unit);
      return html`<li>
        <span
          >${icon(game, asGlyphs ? { ...definition, sprite: undefined } : definition)}
          ${words.name(definition, unit.definition)}
          <b>${Math.ceil(unit.hp)} / ${Math.ceil(unit.maxHp)}</b></span
        >
        <span class="muted">${words.text(definition.description)}</span>
      </li>`;
    });
  return html`<section class="waves" tabindex="0" aria-label=${words.say('in-sight')}>
    <h3 ?hidden=${rows.length === 0}>${words.say('in-sight')}</h3>
    <ol>
      ${rows}
    </ol>
  </section>`;
}
