import { findDefinition, unitDefinition, unitStatus, variablesOf, type ActionOffer } from '@lair/sim';
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { refusalOf, type Subject } from '../play/offers.ts';
import { fact, type PlayScreen } from '../screens/parts.ts';
import { clockTime, duration, figure, priceText, valueText } from './figures.ts';
import { statusList, traitList } from './statuses.ts';
import { trapAfter, trapFigures } from './trap-figures.ts';

const spanOf = ({ min, max }: { min: number; max: number }) =>
  [...new Set([min, max].map((value) => Math.ceil(value - 1e-6)))].join('–');

function resistance({ game, words }: PlayScreen, element: string, share: number): unknown {
  const name = share >= 1 ? 'resist-all' : share > 0 ? 'resist-some' : 'resist-weak';
  const percent = Math.round(Math.abs(share) * 100);
  return fact(words.name(game.content.elements[element], element), words.say(name, { percent }));
}

function unitFacts(screen: PlayScreen, unit: Extract<Subject, { side: unknown }>): unknown[] {
  const { words, play } = screen;
  const { world, rules } = play.run;
  const { hp, attack, attackInterval, range, speed, resistances } = unitStatus(world, rules, unit);
  const variables = 'id' in unit ? variablesOf(world, rules, unit) : [];
  return [
    fact(words.say('health'), 'id' in unit ? `${Math.ceil(unit.hp)} / ${spanOf(hp)}` : spanOf(hp)),
    fact(
      words.say('attack'),
      words.say('attack-rate', { attack: spanOf(attack), seconds: figure(attackInterval) }),
    ),
    fact(words.say('range'), Math.round(range)),
    fact(words.say('speed'), Math.round(speed)),
    ...Object.entries(resistances).map(([element, share]) => resistance(screen, element, share)),
    ...variables
      .filter(({ variable }) => variable.hud && variable.scope === 'unit')
      .map(({ id, variable, value }) => fact(words.name(variable, id), valueText(words, variable, value))),
  ];
}

function trapFacts(screen: PlayScreen, trap: string): unknown[] {
  const { words } = screen;
  const { damage, rate, reach } = trapFigures(screen, trap);
  return [
    fact(words.say('trap-damage'), damage),
    fact(words.say('range'), reach),
    fact(words.say('lasts'), rate),
  ];
}

function actionFacts(screen: PlayScreen, offer: ActionOffer): unknown[] {
  const { words } = screen;
  const { action } = offer;
  const stack = screen.play.inventory.stacks.find(({ id }) => id === offer.item);
  const isLastUse = stack?.count === 1 && (action.usesUp ?? stack.isWorn === undefined);
  const cooldown = isLastUse || action.once ? 0 : offer.cooldown;
  const trap = trapAfter(offer);
  return [
    fact(words.say('price'), priceText(screen, offer).join(' + ') || undefined),
    fact(words.say('cooldown'), cooldown > 0 ? duration(screen, clockTime(screen, cooldown)) : undefined),
    fact(words.say('range'), action.aim === 'none' ? undefined : action.range),
    ...(trap ? trapFacts(screen, trap) : []),
  ];
}

function facts(screen: PlayScreen, subject: Subject): unknown[] {
  const { words, play } = screen;
  const { world, rules } = play.run;
  if (subject.kind === 'actions') return actionFacts(screen, subject.offer);
  if (subject.kind === 'tiles') return [];
  if (subject.kind === 'items') {
    const slot = findDefinition(world, rules, 'items', subject.definition)?.slot;
    const name = `slot-${slot}`;
    return [fact(words.say('item-slot'), slot && words.has(name) ? words.say(name) : slot)];
  }
  return subject.kind === 'traps' ? trapFacts(screen, subject.definition) : unitFacts(screen, subject);
}

function definitionOf({ play: { run } }: PlayScreen, subject: Subject) {
  if (subject.kind === 'actions') return subject.offer.action;
  if ('id' in subject) return unitDefinition(run.world, run.rules, subject);
  return findDefinition(run.world, run.rules, subject.kind, subject.definition);
}

function contents(screen: PlayScreen, subject: Subject): TemplateResult | undefined {
  const { words, play } = screen;
  const definition = definitionOf(screen, subject);
  if (!definition) return undefined;
  const tags = definition.tags.filter((tag) => words.has(`tag-${tag}`)).map((tag) => words.say(`tag-${tag}`));
  const isWare = subject.kind === 'traps' || (subject.kind === 'monsters' && !('id' in subject));
  const upgrades = (isWare && 'actions' in definition ? definition.actions : []).map((id) =>
    words.name(screen.game.content.actions[id], id),
  );
  const refusal = subject.kind === 'actions' ? refusalOf(play.run, subject.offer) : undefined;
  return html`<p>
      <b class="gold">${words.text(definition.name)}</b> <span class="muted">${tags.join(' · ')}</span>
    </p>
    ${definition.description ? html`<p>${words.text(definition.description)}</p>` : nothing}
    <dl class="facts inline">${facts(screen, subject)}</dl>
    ${'id' in subject ? statusList(screen, subject, true) : 'side' in subject ? traitList(screen, [subject]) : nothing}
    ${upgrades.length > 0 ? html`<p><span class="gold">${words.say('upgrades')}</span> ${upgrades.join(' · ')}</p>` : nothing}
    ${refusal ? html`<p class="danger">${words.say(refusal.name, refusal.values)}</p>` : nothing}`;
}

/** What the player points at, holds or has picked, with its numbers as they stand in this run. */
export function tooltip(screen: PlayScreen, pointedAt: Subject | undefined): TemplateResult {
  const subject = pointedAt ?? screen.play.subject;
  const shown = subject && contents(screen, subject);
  // Where it would lie over the room, it gives way: the context bar tells of an action or an item.
  const isTold =
    subject?.kind === 'actions' || (subject?.kind === 'items' && !definitionOf(screen, subject)?.description);
  const manner = pointedAt ? '' : isTold ? 'told' : screen.play.controls.tool ? 'fleeting' : '';
  return html`${keyed(
    manner && subject && 'definition' in subject && subject.definition,
    html`<div id="tooltip" role="tooltip" class="card stack tight ${manner}" ?hidden=${!shown}>
      ${shown}
    </div>`,
  )}`;
}
