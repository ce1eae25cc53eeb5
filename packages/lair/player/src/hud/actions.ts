import { offerOf, type Tool } from '@lair/view';
import { findDefinition, keeperStatus, wareAtHand, type Command, type Item } from '@lair/sim';
import { html, nothing, type TemplateResult } from 'lit';
import type { Stack } from '../play/inventory.ts';
import { reasonOf } from '../play/offers.ts';
import { emblem, type PlayScreen } from '../screens/parts.ts';
import { clockTime } from './figures.ts';

/** The words that ask for the aim of the tool in hand. */
function prompt({ words, play }: PlayScreen, tool: Tool): TemplateResult {
  const refusal = play.controls.cursor?.refusal;
  const action = offerOf(play.run, tool)?.action;
  const reason = refusal && reasonOf(refusal, action);
  if (reason) return html`<span class="danger">${words.say(reason.name, reason.values)}</span>`;
  const aim = action?.aim ?? 'point';
  const name = tool.type !== 'act' ? tool.type : aim === 'point' ? 'ability' : aim;
  const about = action?.description && html`<small class="about">${words.text(action.description)}</small>`;
  return html`<span>${words.say(`tool-${name}`)}${about}</span>`;
}

function itemContext({ words, play }: PlayScreen, { id, definition, isWorn }: Stack): TemplateResult {
  return html`<b>${words.name(definition, id)}</b>
    <button ?hidden=${isWorn === undefined} @click=${() => play.inventory.wear()}>
      ${words.say(isWorn ? 'item-take-off' : 'item-wear')} <kbd>H</kbd>
    </button>
    <button @click=${() => play.inventory.drop()}>${words.say('item-drop')} <kbd>X</kbd></button>`;
}

function wareContext(
  { words, play: { run } }: PlayScreen,
  { definition: id, price = 0 }: Item,
): TemplateResult {
  const definition = findDefinition(run.world, run.rules, 'items', id);
  return html`<b>${words.name(definition, id)}</b>
    <button @click=${() => run.send({ type: 'buy' })}>
      ${words.say('buy-for', { amount: price })} <kbd>G</kbd>
    </button>`;
}

function context(screen: PlayScreen): unknown {
  const { words, play } = screen;
  const { controls, selection, run } = play;
  const { world } = run;
  const { refusal } = play.journal;
  if (run.paused) return html`<b>${words.say('paused')}</b>`;
  const refused = refusal && html`<span class="danger">${words.say(refusal.name, refusal.values)}</span>`;
  if (controls.tool)
    return html`${refused ?? prompt(screen, controls.tool)}
      <button @click=${() => controls.cancel()}>${words.say('cancel')} <kbd>Esc</kbd></button>`;
  if (refused) return refused;
  if (play.inventory.picked) return itemContext(screen, play.inventory.picked);
  const ware = wareAtHand(world, run.rules);
  if (ware) return wareContext(screen, ware);
  const amount = keeperStatus(world, run.rules).goldUnderfoot;
  if (amount > 0)
    return html`<span class="gold">${words.say('context-gold', { amount })}</span>
      <button ?hidden=${world.run.autoPickup} @click=${() => run.send({ type: 'pickUp' })}>
        ${words.say('pick-up')} <kbd>G</kbd>
      </button>`;
  if (!selection && !play.hint && play.upgradable.length > 0)
    return html`<span>${words.say('context-upgrade')}</span>
      <button @click=${() => play.pickUpgradable()}>${words.say('upgrades')} <kbd>O</kbd></button>`;
  if (!selection)
    return html`<span class="muted"
      >${play.hint || !words.has(`context-${world.phase}`) ? nothing : words.say(`context-${world.phase}`)}</span
    >`;
  const { thing, definition, refund, movable } = selection;
  return html`<span
      ><b>${words.text(definition?.name)}</b>
      ${'side' in thing && thing.side === 'wild' ? html`<span class="danger">${words.say('side-wild')}</span>` : nothing}
      ${'hp' in thing ? `${Math.ceil(thing.hp)} / ${Math.ceil(thing.maxHp)}` : nothing}</span
    >
    <button ?hidden=${!movable} @click=${() => play.moveSelection()}>
      ${words.say('move')} <kbd>M</kbd>
    </button>
    <button ?hidden=${refund === undefined} @click=${() => play.sellSelection()}>
      ${words.say('hp' in thing ? 'dismiss' : 'sell', { amount: refund })} <kbd>X</kbd>
    </button>`;
}

/** One line about what the Keeper stands on, or what the player holds or has picked. */
export const contextBar = (screen: PlayScreen): TemplateResult =>
  html`<section class="context" aria-label=${screen.words.say('context')}>${context(screen)}</section>`;

/** The Keeper's ability, and the button that moves the room on. */
export function actions(screen: PlayScreen): TemplateResult {
  const { game, words, play } = screen;
  const { world, campaign } = play.run.stage;
  const { ability, cooldownLeft } = keeperStatus(world, play.run.rules);
  const byTurns = campaign.clock.mode === 'turns';
  const wait = Math.ceil(clockTime(screen, cooldownLeft));
  const send = (command: Command) => () => play.run.send(command);
  const { advance } = play;
  return html`<section class="actions">
    ${
      ability
        ? html`<button
            class="ability"
            title=${words.text(ability.description)}
            ?disabled=${wait > 0}
            aria-pressed=${play.controls.tool?.type === 'ability'}
            @click=${() => play.controls.toggle({ type: 'ability' })}
          >
            ${emblem(game, ability, 'spark')} ${words.text(ability.name)}
            ${wait > 0 ? html`<b>${wait}</b>` : html`<kbd>${words.say('key-space')}</kbd>`}
          </button>`
        : nothing
    }
    ${byTurns && campaign.sight ? html`<button @click=${() => play.controls.explore()}>${words.say('explore')} <kbd>O</kbd></button>` : nothing}
    ${byTurns ? html`<button @click=${send({ type: 'wait' })}>${words.say('wait')} <kbd>.</kbd></button>` : nothing}
    ${
      advance
        ? html`<button
            class=${advance.type === 'startNight' ? 'primary' : ''}
            @click=${send({ type: advance.type })}
          >
            ${advance.type === 'startNight' ? words.say('start-night') : words.say('call-wave', { bonus: advance.bonus })}
            <kbd>N</kbd>
          </button>`
        : nothing
    }
  </section>`;
}
