import { previewRoom, TICKS_PER_SECOND, wavesOf, type PlannedGroup, type RoomChoice } from '@lair/sim';
import { html, nothing, type TemplateResult } from 'lit';
import type { Subject } from '../play/offers.ts';
import { icon, type PlayScreen } from '../screens/parts.ts';

/** From east, clockwise. */
const SIDES = ['east', 'south', 'west', 'north'];
const ARROWS = ['→', '↘', '↓', '↙', '←', '↖', '↑', '↗'];

function foes(
  { game, words, play }: PlayScreen,
  groups: readonly PlannedGroup[],
  withEntrances: boolean,
): TemplateResult {
  const { width, height, tileSize } = play.run.stage.terrain;
  const merged = new Map<string, PlannedGroup>();
  for (const group of groups) {
    const key = `${group.kind} ${group.definition} ${withEntrances ? group.entrance : ''}`;
    merged.set(key, { ...group, count: group.count + (merged.get(key)?.count ?? 0) });
  }
  return html`<span class="foes"
    >${[...merged.values()].map(({ kind, definition: id, count, x, y }) => {
      const definition = game.content[kind][id];
      const turn = 1 + Math.atan2(y / tileSize / height - 0.5, x / tileSize / width - 0.5) / (2 * Math.PI);
      const from = withEntrances ? words.say(`from-${SIDES[Math.round(turn * 4) % 4]}`) : '';
      const label = `${words.name(definition, id)} ×${count} ${from}`;
      return html`<span
        role="img"
        aria-label=${label}
        title=${withEntrances ? nothing : label}
        class="subject"
        .subject=${{ kind, definition: id, side: 'heroes' } satisfies Subject}
        >${icon(game, definition)}×${count}${withEntrances ? html`<small title=${from}>${ARROWS[Math.round(turn * 8) % 8]}</small>` : nothing}</span
      >`;
    })}</span
  >`;
}

/** The waves still to come: who, how many, and an arrow toward their entrance. */
export function wavePreview(screen: PlayScreen): TemplateResult | typeof nothing {
  const { words, play } = screen;
  const { plan, awaited } = wavesOf(play.run.world, play.run.rules);
  if (plan.length === 0) return nothing;
  const next = plan.findIndex(({ done }) => !done);
  const wait =
    awaited && play.run.world.phase === 'night'
      ? words.say('wave-in', { seconds: Math.ceil(awaited.ticks / TICKS_PER_SECOND) })
      : nothing;
  const left = play.run.world.units.filter(({ side }) => side === 'heroes').length;
  return html`<section class="waves" tabindex="0" aria-label=${words.say('waves')}>
    <h3>${words.say('waves')}</h3>
    <ol>
      ${plan.map(({ done, groups }, index) =>
        done
          ? nothing
          : html`<li class=${index === next ? 'next' : ''}>
              <span class="muted"
                >${words.say('wave-of', { number: index + 1, of: plan.length })}
                <b class="danger">${index === next ? wait : nothing}</b></span
              >
              ${foes(screen, groups, true)}
            </li>`,
      )}
      ${next < 0 ? html`<li class="next">${words.say('heroes-left', { count: left })}</li>` : nothing}
    </ol>
  </section>`;
}

/** How hard one of the next rooms is, and who waits there. */
export function threatOf(screen: PlayScreen, room: RoomChoice): TemplateResult | typeof nothing {
  const { plan, threat } = previewRoom(screen.play.run.world, screen.play.run.rules, room);
  if (threat === 0) return nothing;
  return html`<span
      ><span class="danger">${screen.words.say('threat')}</span>
      ${screen.words.say('threat-health', { health: threat, waves: plan.length })}</span
    >
    ${foes(
      screen,
      plan.flatMap(({ groups }) => groups),
      false,
    )}`;
}
