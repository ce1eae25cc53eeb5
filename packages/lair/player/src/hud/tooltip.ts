import { findDefinition, trapRadius, unitStatus } from '@lair/sim';
import { html, nothing, type TemplateResult } from 'lit';
import type { Subject } from '../play/play.ts';
import { fact, type PlayScreen } from '../screens/parts.ts';

const spanOf = ({ min, max }: { min: number; max: number }) =>
  [...new Set([min, max].map((value) => Math.ceil(value - 1e-6)))].join('–');

function facts({ words, play }: PlayScreen, subject: Subject): unknown[] {
  const { world, rules } = play.run;
  if (subject.kind === 'traps') {
    const oneTime = findDefinition(world, rules, 'traps', subject.definition)?.oneTime;
    return [
      fact(words.say('range'), Math.round(trapRadius(world, rules, subject.definition))),
      fact(words.say('lasts'), words.say(oneTime ? 'trap-once' : 'trap-lasting')),
    ];
  }
  const { hp, attack, attackInterval, range, speed } = unitStatus(world, rules, subject);
  const seconds = Number(attackInterval.toFixed(2));
  return [
    fact(words.say('health'), spanOf(hp)),
    fact(words.say('attack'), words.say('attack-rate', { attack: spanOf(attack), seconds })),
    fact(words.say('range'), Math.round(range)),
    fact(words.say('speed'), Math.round(speed)),
  ];
}

/** What the player points at, holds or has picked, with its numbers as they stand in this run. */
export function tooltip(screen: PlayScreen, pointedAt: Subject | undefined): TemplateResult {
  const { words, play } = screen;
  const subject = pointedAt ?? play.subject;
  const definition =
    subject && findDefinition(play.run.world, play.run.rules, subject.kind, subject.definition);
  const tags = definition?.tags
    .filter((tag) => words.has(`tag-${tag}`))
    .map((tag) => words.say(`tag-${tag}`));
  return html`<div id="tooltip" role="tooltip" class="card stack tight" ?hidden=${!definition}>
    ${
      subject && definition
        ? html`<p>
              <b class="gold">${words.text(definition.name)}</b>
              <span class="muted">${tags?.join(' · ')}</span>
            </p>
            ${definition.description ? html`<p>${words.text(definition.description)}</p>` : nothing}
            <dl class="facts inline">${facts(screen, subject)}</dl>`
        : nothing
    }
  </div>`;
}
