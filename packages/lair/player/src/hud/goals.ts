import { actionsOf, objectiveStatus, variablesOf, type ObjectiveStatus } from '@lair/sim';
import { html, nothing, type TemplateResult } from 'lit';
import { emblem, type PlayScreen } from '../screens/parts.ts';
import { figure, valueText } from './figures.ts';

function counters(screen: PlayScreen): TemplateResult[] {
  const { words, play } = screen;
  const { world, rules } = play.run;
  // What each unit has its own of is in its tooltip, but the player must see what the Keeper pays with.
  const isSpent = (id: string) =>
    [...actionsOf(world, rules), ...play.wares].some(({ costs }) => id in costs);
  return variablesOf(world, rules)
    .filter(({ id, variable }) => variable.hud && (variable.scope !== 'unit' || isSpent(id)))
    .map(
      ({ id, variable, value }) =>
        html`<li title=${words.text(variable.description) || nothing}>
          ${emblem(screen.game, variable, 'dot', id)}<span>${words.name(variable, id)}</span>
          <b>${valueText(words, variable, value)}</b>
        </li>`,
    );
}

function objective(
  { words }: PlayScreen,
  { text, wins, outcome, value, goal }: ObjectiveStatus,
): TemplateResult {
  // A clock counts up in whole seconds, and never shows its goal before it is there.
  const shown = (goal ?? 0) >= 10 && value !== undefined ? Math.floor(value) : value;
  const progress = [shown, goal].flatMap((number) => (number === undefined ? [] : figure(number)));
  return html`<li class=${outcome ?? (wins ? 'wins' : 'loses')}>
    <span>${words.text(text)}</span> <b>${progress.join(' / ')}</b>
  </li>`;
}

/** The variables that players see and the room's objectives. */
export function goals(screen: PlayScreen): TemplateResult {
  const { words, play } = screen;
  const { world, rules } = play.run;
  const variables = counters(screen);
  const objectives = objectiveStatus(world, rules).map((status) => objective(screen, status));
  return html`<div class="goals" ?hidden=${variables.length + objectives.length === 0}>
    <ul class="counters" aria-label=${words.say('kind-variables')} ?hidden=${variables.length === 0}>
      ${variables}
    </ul>
    <section aria-label=${words.say('objectives')} ?hidden=${objectives.length === 0}>
      <h3>${words.say('objectives')}</h3>
      <ul class="objectives">
        ${objectives}
      </ul>
    </section>
  </div>`;
}
