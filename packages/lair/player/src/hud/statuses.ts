import { findDefinition, type Unit } from '@lair/sim';
import { html, nothing, type TemplateResult } from 'lit';
import { emblem, type PlayScreen, type Screen } from '../screens/parts.ts';
import { timeLeft } from './figures.ts';

/** A unit's statuses that players see, each with its stacks, the time that it has left and, if asked, its meaning. */
export function statusList(
  screen: PlayScreen,
  unit: Unit,
  explains = false,
): TemplateResult | typeof nothing {
  const { words, play } = screen;
  const { world, rules } = play.run;
  const rows = unit.statuses.flatMap(({ definition: id, stacks, until }) => {
    const status = findDefinition(world, rules, 'statuses', id);
    if (!status || status.hidden) return [];
    return html`<li>
      ${emblem(screen.game, status, 'dot', id)}
      <span>
        <b>${words.name(status, id)} ${stacks > 1 ? `×${stacks}` : nothing}</b>
        <span class="muted">${until > 0 ? timeLeft(screen, until) : nothing}</span>
        ${explains ? words.text(status.description) : nothing}
      </span>
    </li>`;
  });
  if (rows.length === 0) return nothing;
  return html`<ul class="statuses" aria-label=${words.say('kind-statuses')}>
    ${rows}
  </ul>`;
}

type Creature = Pick<Unit, 'kind' | 'definition'>;

/** The traits of some creatures: the statuses that they start with and that players see, each once. */
export function traitsOf({ game, words }: Screen, creatures: readonly Creature[]) {
  const { content } = game;
  const ids = creatures.flatMap(({ kind, definition }) => content[kind][definition]?.statuses ?? []);
  return [...new Set(ids)].flatMap((id) => {
    const status = content.statuses[id];
    if (!status || status.hidden) return [];
    const [name, meaning] = [words.name(status, id), words.text(status.description)];
    return { picture: emblem(game, status, 'dot', id), name, meaning };
  });
}

/** Some creatures' traits, each with its meaning. */
export function traitList(screen: Screen, creatures: readonly Creature[]): TemplateResult | typeof nothing {
  const traits = traitsOf(screen, creatures);
  if (traits.length === 0) return nothing;
  return html`<ul class="statuses traits" aria-label=${screen.words.say('traits')}>
    ${traits.map(
      ({ picture, name, meaning }) =>
        html`<li>
          ${picture}<span><b>${name}</b> ${meaning}</span>
        </li>`,
    )}
  </ul>`;
}
