import { enemiesInSight, sightAt } from '@lair/view';
import { findDefinition, IN_SIGHT, unitDefinition, type Definition, type Point } from '@lair/sim';
import { html, nothing, type TemplateResult } from 'lit';
import { icon, type PlayScreen } from '../screens/parts.ts';

const MAX_LISTED = 14;

/** One line of the list. */
interface Sighting {
  definition: Definition<'monsters' | 'heroes' | 'keepers' | 'items' | 'traps'>;
  /** An enemy's health, or a ware's price. */
  figure?: string;
}

/** Enemies first, then bystanders, traps, free items and wares. Only enemies have more than one line for a name. */
function inSight({ words, play: { run } }: PlayScreen): Sighting[] {
  const { world, rules } = run;
  const isSeen = (thing: Point) => sightAt(run.stage, thing) === IN_SIGHT;
  const sighting = (kind: 'traps' | 'items', id: string, figure?: string): Sighting[] => {
    const definition = findDefinition(world, rules, kind, id);
    return definition ? [{ definition, figure }] : [];
  };
  const items = world.items.filter(isSeen);
  const others: Sighting[] = [
    ...world.units
      .filter((unit) => unit.side === 'neutral' && isSeen(unit))
      .map((unit) => ({ definition: unitDefinition(world, rules, unit) })),
    ...world.traps.filter(isSeen).flatMap(({ definition }) => sighting('traps', definition)),
    ...items.flatMap(({ definition, price }) => (price === undefined ? sighting('items', definition) : [])),
    ...items.flatMap(({ definition, price: amount }) =>
      amount === undefined ? [] : sighting('items', definition, words.say('price-gold', { amount })),
    ),
  ];
  return [
    ...enemiesInSight(run).map((unit) => ({
      definition: unitDefinition(world, rules, unit),
      figure: `${Math.ceil(unit.hp)} / ${Math.ceil(unit.maxHp)}`,
    })),
    ...new Map(others.map((other) => [`${other.definition.name.en} ${other.figure}`, other])).values(),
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
      ({ definition, figure }) =>
        html`<li>
          <span
            >${icon(game, asGlyphs ? { ...definition, sprite: undefined } : definition)}
            ${words.text(definition.name)} <b>${figure}</b></span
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
