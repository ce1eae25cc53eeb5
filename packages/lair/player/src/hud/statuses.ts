import { findDefinition, type Unit } from '@lair/sim';
import { html, nothing, type TemplateResult } from 'lit';
import { emblem, type PlayScreen } from '../screens/parts.ts';
import { clockTime, duration } from './figures.ts';

/** A unit's statuses that players see, each with its stacks and the time that it has left. */
export function statusList(screen: PlayScreen, unit: Unit): TemplateResult | typeof nothing {
  const { words, play } = screen;
  const { world, rules } = play.run;
  const rows = unit.statuses.flatMap(({ definition: id, stacks, until }) => {
    const status = findDefinition(world, rules, 'statuses', id);
    if (!status || status.hidden) return [];
    const left = until > 0 ? duration(screen, Math.ceil(clockTime(screen, until - world.time))) : nothing;
    return html`<li>
      ${emblem(screen.game, status, 'dot', id)}
      <b>${words.name(status, id)} ${stacks > 1 ? `×${stacks}` : nothing}</b>
      <span class="muted">${left}</span>
    </li>`;
  });
  if (rows.length === 0) return nothing;
  return html`<ul class="statuses" aria-label=${words.say('kind-statuses')}>
    ${rows}
  </ul>`;
}
