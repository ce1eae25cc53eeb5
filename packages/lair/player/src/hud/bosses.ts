import { findDefinition, IN_SIGHT, unitDefinition, type Unit } from '@lair/sim';
import { sightAt } from '@lair/view';
import { html, nothing, type TemplateResult } from 'lit';
import { emblem, gauge, type PlayScreen } from '../screens/parts.ts';
import { timeLeft } from './figures.ts';

/** More would hide the room. */
const MOST_BARS = 3;

/** A boss's timed statuses. One that it gave itself, such as a wind-up, runs down as a bar and says what it means. */
function timedStatuses(screen: PlayScreen, boss: Unit): TemplateResult[] {
  const { game, words, play } = screen;
  const { world, rules } = play.run;
  return boss.statuses.flatMap(({ definition: id, since, until, cause }) => {
    const status = findDefinition(world, rules, 'statuses', id);
    if (!status || status.hidden || until === 0) return [];
    const isOwn = cause.unit === boss.id;
    return html`<li class=${isOwn ? 'own' : ''} .style=${`--left: ${(until - world.time) / (until - since)}`}>
      ${emblem(game, status, 'dot', id)}
      <span class="grow"
        ><b>${words.name(status, id)}</b> ${isOwn ? words.text(status.description) : nothing}</span
      >
      <span>${timeLeft(screen, until)}</span>
    </li>`;
  });
}

/** A bar for each boss in sight. */
export function bossBars(screen: PlayScreen): TemplateResult[] {
  const { stage } = screen.play.run;
  const lookOf = (unit: Unit) => unitDefinition(stage.world, stage.rules, unit);
  return stage.world.units
    .filter((unit) => unit.kind !== 'keepers' && lookOf(unit).boss && sightAt(stage, unit) === IN_SIGHT)
    .slice(0, MOST_BARS)
    .map(
      (boss) =>
        html`<div class="boss">
          ${gauge('health', screen.words.name(lookOf(boss), boss.definition), boss.hp, boss.maxHp)}
          <ul>
            ${timedStatuses(screen, boss)}
          </ul>
        </div>`,
    );
}
