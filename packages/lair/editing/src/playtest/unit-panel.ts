import { brief } from '@lairsmith/core';
import { button, choose, describe, picture } from '@lairsmith/editor/toolkit';
import { asLair } from '@lair/host';
import {
  explainUnit,
  TICKS_PER_SECOND,
  unitDefinition,
  unitStatus,
  variablesOf,
  type Unit,
  type Verdict,
  type World,
} from '@lair/sim';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { LivePanel } from './live-panel.ts';
import { liveValues } from './live-values.ts';
import { playtestOf } from './playtest.ts';

const INSTEAD = {
  crystal: 'It was rolled at spawn to go for the crystal, which comes before its behaviors.',
  waypoints: "It walks its entrance's waypoints first.",
  patrol: 'It patrols its waypoints.',
  fallback: 'No entry of its list wants to act, so SIMPLE does.',
  player: 'The player steers it.',
};

/** A unit of the running game: its numbers, and which behavior acts and why. */
@customElement('ls-unit')
export class UnitPanel extends LivePanel {
  #nameOf(unit: Unit | undefined): string {
    return unit ? (this.session.library.get(unit.kind, unit.definition)?.name ?? unit.definition) : 'nobody';
  }

  #doing({ intent }: Unit, world: World): string {
    const target = this.#nameOf(world.units.find(({ id }) => id === intent.target));
    return {
      hold: 'Waiting',
      stand: 'Standing its ground',
      move: `Walking to ${Math.round(intent.x)}, ${Math.round(intent.y)}`,
      attack: `Attacking ${target}`,
      flee: `Fleeing from ${target}`,
      'attack-crystal': 'Going for the crystal',
    }[intent.do];
  }

  async #pick(): Promise<void> {
    const { library } = this.session;
    const playtest = playtestOf(this.session);
    const options = (playtest.element?.world?.units ?? []).map((unit) => ({
      value: unit.id,
      label: this.#nameOf(unit),
      detail: `${unit.side}, at ${Math.round(unit.x)}, ${Math.round(unit.y)}`,
      picture: () => picture(this.session, library.get(unit.kind, unit.definition)),
    }));
    const option = await choose('Search units', options);
    if (option && playtest.element) playtest.element.selectedUnit = option.value;
  }

  protected override render(): TemplateResult {
    const { session } = this;
    const { world, selectedUnit } = playtestOf(session).element ?? {};
    const unit = world?.units.find(({ id }) => id === selectedUnit);
    const find = (labeled: boolean) => button('search', 'Find a unit', () => this.#pick(), { labeled });
    if (!world || !unit) {
      return html`<div class="empty">
        ${selectedUnit ? 'That unit is gone.' : 'Click a unit in the game to see its numbers and what it thinks.'}${find(true)}
      </div>`;
    }
    const game = asLair(session.preview.game);
    // A copy, since the caches of the live World hang on its identity.
    const copy = { ...world };
    const { attack, behaviors } = explainUnit(copy, game, unit);
    const statuses = unit.statuses.map(({ definition: id, stacks, until }) => ({
      kind: 'statuses',
      id,
      value: `×${stacks}${until > 0 ? `, ${Math.ceil((until - world.time) / TICKS_PER_SECOND)} s` : ''}`,
    }));
    const variables = variablesOf(copy, game, unit).flatMap(({ id, variable, value }) =>
      variable.scope === 'unit' ? { kind: 'variables', id, value } : [],
    );
    const resistances = Object.entries(unitStatus(copy, game, unit).resistances).map(([id, share]) => ({
      kind: 'elements',
      id,
      value: `${brief(100 * share)}% resisted`,
    }));
    const definition = session.library.get(unit.kind, unit.definition);
    const numbers = {
      Health: `${brief(Math.ceil(unit.hp))} / ${brief(unit.maxHp)}`,
      Attack: attack.min === attack.max ? brief(attack.mean) : `${brief(attack.min)}–${brief(attack.max)}`,
      Every: `${brief(unit.attackTicks / TICKS_PER_SECOND)} s`,
      Speed: brief(unit.speed),
      Range: brief(unit.range),
      Notices: brief(unit.aggroRange),
    };
    const why = (verdict: Verdict, use: string, index: number) =>
      ({
        acts: html`Acts.
        ${describe(game.plugins.find(({ name, family }) => name === use && family === 'behavior')?.description)}`,
        yields: 'Has nothing to do, and yields.',
        'when is false': `Skipped: ${String(unitDefinition(copy, game, unit).behavior[index]?.when)} is false.`,
        'not reached': 'Not asked.',
      })[verdict];
    const open = () => session.open({ at: 'definition', kind: unit.kind, id: unit.definition });
    return html`<div class="who">
        ${picture(session, definition)}<b>${this.#nameOf(unit)}</b
        ><span class="muted">${unit.side} · ${unit.state}</span>
        ${find(false)}${button('go', 'Definition', open, { labeled: true, disabled: !definition })}
      </div>
      <dl>
        ${Object.entries(numbers).map(
          ([name, value]) =>
            html`<div>
              <dt>${name}</dt>
              <dd>${value}</dd>
            </div>`,
        )}
      </dl>
      ${liveValues(session, 'Statuses, variables and resistances', [...statuses, ...variables, ...resistances])}
      <p>
        <b>${this.#doing(unit, world)}.</b>
        ${typeof unit.acting === 'string' ? INSTEAD[unit.acting] : nothing}
      </p>
      <ol>
        ${behaviors.map(({ use, verdict }, index) => html`<li class=${verdict === 'acts' ? '' : 'muted'}><code>${use}</code> · ${why(verdict, use, index)}</li>`)}
      </ol>
      ${unit.modifiers.map(({ stat, add, mul }) => html`<p class="muted">${stat} ${add ? `+ ${brief(add)}` : ''} ${mul === 1 ? '' : `× ${brief(mul)}`}</p>`)}`;
  }
}
