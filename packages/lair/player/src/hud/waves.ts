import { previewRoom, TICKS_PER_SECOND, wavesOf, type PlannedGroup, type RoomChoice } from '@lair/sim';
import { html, nothing, type TemplateResult } from 'lit';
import type { Subject } from '../play/offers.ts';
import { icon, type PlayScreen } from '../screens/parts.ts';
import { traitList, traitsOf } from './statuses.ts';

/** From east, clockwise. */
const SIDES = ['east', 'south', 'west', 'north'];
const ARROWS = ['→', '↘', '↓', '↙', '←', '↖', '↑', '↗'];

/** Groups of one creature, or of one creature and entrance, as one. */
function merged(groups: readonly PlannedGroup[], byEntrance: boolean): PlannedGroup[] {
  const sums = new Map<string, PlannedGroup>();
  for (const group of groups) {
    const key = `${group.kind} ${group.definition} ${byEntrance ? group.entrance : ''}`;
    sums.set(key, { ...group, count: group.count + (sums.get(key)?.count ?? 0) });
  }
  return [...sums.values()];
}

/** A group's picture with the badges of its traits, and the same in words. */
function portrait(screen: PlayScreen, group: PlannedGroup): { picture: TemplateResult; label: string } {
  const { game, words } = screen;
  const definition = game.content[group.kind][group.definition];
  const traits = traitsOf(screen, [group]);
  const badges = traits.map(({ picture }) => html`<i class="badge">${picture}</i>`);
  const names = [
    `${words.name(definition, group.definition)} ×${group.count}`,
    ...traits.map(({ name }) => name),
  ];
  return { picture: html`${icon(game, definition)}${badges}×${group.count}`, label: names.join(', ') };
}

/** A group of a wave. A press keeps its tooltip up, since a finger cannot hover. */
function foeButton(screen: PlayScreen, group: PlannedGroup, withEntrance: boolean): TemplateResult {
  const { words, play } = screen;
  const { width, height, tileSize } = play.run.stage.terrain;
  const { kind, definition, x, y } = group;
  const turn = 1 + Math.atan2(y / tileSize / height - 0.5, x / tileSize / width - 0.5) / (2 * Math.PI);
  const from = words.say(`from-${SIDES[Math.round(turn * 4) % 4]}`);
  const { picture, label } = portrait(screen, group);
  return html`<button
    class="subject"
    aria-label=${withEntrance ? `${label} ${from}` : label}
    aria-describedby="tooltip"
    aria-pressed=${play.controls.studied?.definition === definition}
    .subject=${{ kind, definition, side: 'heroes' } satisfies Subject}
    @click=${() => play.controls.study({ kind, definition, side: 'heroes' })}
  >
    ${picture}<small title=${from} ?hidden=${!withEntrance}>${ARROWS[Math.round(turn * 8) % 8]}</small>
  </button>`;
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
  // By day, what is to come decides what to buy, and a small screen must show it at a glance.
  const all = play.run.world.phase === 'day' ? plan.flatMap(({ groups }) => groups) : [];
  const roster = merged(all, false).sort(
    (a, b) => traitsOf(screen, [b]).length - traitsOf(screen, [a]).length,
  );
  const left = play.run.world.units.filter(({ side }) => side === 'heroes').length;
  return html`<section class="waves" tabindex="0" aria-label=${words.say('waves')}>
    <h3>${words.say('waves')}</h3>
    ${traitList(screen, all)}
    <ol>
      ${all.length > 0 && plan.length > 1 ? html`<li class="roster"><span class="foes">${roster.map((group) => foeButton(screen, group, false))}</span></li>` : nothing}
      ${plan.map(({ done, groups }, index) =>
        done
          ? nothing
          : html`<li class=${index === next ? 'next' : ''}>
              <span class="muted"
                >${words.say('wave-of', { number: index + 1, of: plan.length })}
                <b class="danger">${index === next ? wait : nothing}</b></span
              >
              <span class="foes">${merged(groups, true).map((group) => foeButton(screen, group, true))}</span>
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
  const groups = merged(
    plan.flatMap((wave) => wave.groups),
    false,
  );
  const portraits = groups.map((group) => portrait(screen, group));
  const traits = traitsOf(screen, groups).map(({ name }) => name);
  return html`<span
      ><span class="danger">${screen.words.say('threat')}</span>
      ${screen.words.say('threat-health', { health: threat, waves: plan.length })}${traits.map((name) => ` · ${name}`)}</span
    >
    <span class="foes"
      >${portraits.map(({ picture, label }) => html`<span role="img" aria-label=${label} title=${label}>${picture}</span>`)}</span
    >`;
}
