import { formulaRange, type Formula } from '@lairsmith/packs';
import { html, nothing, type TemplateResult } from 'lit';
import type { Described } from '../play/play.ts';
import { fact, type PlayScreen } from '../screens/parts.ts';

/** What a unit or a trap is, and its numbers at this depth. */
export function describe({ words, play }: PlayScreen, definition: Described): TemplateResult {
  const known = new Map(
    Object.entries({
      level: 1,
      ...('stats' in definition && definition.stats),
      depth: play.run.world.run.depth,
    }),
  );
  const span = (formula: Formula) => {
    const { min, max } = formulaRange(formula, (name) => known.get(name) ?? 0);
    return Math.round(min) === Math.round(max) ? Math.round(min) : `${Math.round(min)}–${Math.round(max)}`;
  };
  const facts =
    'hp' in definition
      ? [
          fact(words.say('health'), span(definition.hp)),
          fact(
            words.say('attack'),
            words.say('attack-rate', { attack: span(definition.attack), seconds: definition.attackInterval }),
          ),
          fact(words.say('range'), definition.range),
          fact(words.say('speed'), definition.speed),
        ]
      : [
          fact(words.say('range'), definition.radius),
          fact(words.say('lasts'), words.say(definition.oneTime ? 'trap-once' : 'trap-lasting')),
        ];
  const tags = definition.tags.filter((tag) => words.has(`tag-${tag}`)).map((tag) => words.say(`tag-${tag}`));
  return html`<p>
      <b class="gold">${words.text(definition.name)}</b> <span class="muted">${tags.join(' · ')}</span>
    </p>
    ${definition.description ? html`<p>${words.text(definition.description)}</p>` : nothing}
    <dl class="facts inline">${facts}</dl>`;
}
