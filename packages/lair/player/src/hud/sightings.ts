import { enemiesInSight, sightAt } from '@lair/view';
import { findDefinition, IN_SIGHT, unitDefinition, type Definition } from '@lair/sim';
import { html, nothing, type TemplateResult } from 'lit';
import { icon, type PlayScreen } from '../screens/parts.ts';

const MAX_LISTED = 8;

/** One line of the list. */
interface Sighting {
  definition: Definition<'monsters' | 'heroes' | 'keepers' | 'items' | 'traps'>;
  health?: string;
}

/** Enemies first, then traps and free items, one line for each name. A ware is read by standing on it. */
function inSight({ play: { run } }: PlayScreen): Sighting[] {
  const { world, rules } = run;
  const things = (['traps', 'items'] as const).flatMap((kind) =>
    world[kind]
      .filter((thing) => !('price' in thing) && sightAt(run.stage, thing) === IN_SIGHT)
      .flatMap(({ definition }) => findDefinition(world, rules, kind, definition) ?? []),
  );
  return [
    ...enemiesInSight(run).map((unit) => ({
      definition: unitDefinition(world, rules, unit),
      health: `${Math.ceil(unit.hp)} / ${Math.ceil(unit.maxHp)}`,
    })),
    ...new Map(things.map((definition) => [definition.name.en, { definition }])).values(),
  ];
}

/** Under a field of view, what is in sight: a letter alone does not say what it is. */
export function sightings(screen: PlayScreen, asGlyphs: boolean): TemplateResult | typeof nothing {
  const { game, words, play } = screen;
  const { campaign } = play.run.stage;
  if (!campaign.sight || campaign.phases.includes('night')) return nothing;
  const rows = inSight(screen)
    .slice(0, MAX_LISTED)
    .map(
      ({ definition, health }) =>
        html`<li>
          <span
            >${icon(game, asGlyphs ? { ...definition, sprite: undefined } : definition)}
            ${words.text(definition.name)} <b>${health}</b></span
          >
          <span class="muted">${words.text(definition.description)}</span>
        </li>`,
    );
  return html`<section class="waves" tabindex="0" aria-label=${words.say('in-sight')}>
    <h3 ?hidden=${rows.length === 0}>${words.say('in-sight')}</h3>
    <ol>
      ${rows}
    </ol>
  </section>`;
}
