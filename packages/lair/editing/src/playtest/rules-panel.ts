import { brief } from '@lairsmith/core';
import { asFields, asString, icon, valueAt, wordsIn } from '@lairsmith/editor/toolkit';
import {
  objectiveStatus,
  variablesOf,
  type EventName,
  type GameContent,
  type ObjectiveStatus,
  type Site,
  type World,
} from '@lair/sim';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { eventInWords } from '../rules/events.ts';
import { clock } from './clock.ts';
import { LivePanel } from './live-panel.ts';
import { liveValues, type LiveValue } from './live-values.ts';
import { playtestOf } from './playtest.ts';
import { unitsOf, verdictsOf } from './trace-words.ts';
import { placementSite, triggerAt, type TriggerRecord } from './trigger-log.ts';

const MOST_SHOWN = 200;

function statusesIn({ units }: World): LiveValue[] {
  const counts = new Map<string, number>();
  for (const { definition } of units.flatMap(({ statuses }) => statuses))
    counts.set(definition, (counts.get(definition) ?? 0) + 1);
  return [...counts].map(([id, count]) => ({ kind: 'statuses', id, value: `on ${count}` }));
}

function objective({ text, value, goal, outcome }: ObjectiveStatus): TemplateResult {
  const progress = [value, goal].flatMap((part) => (part === undefined ? [] : brief(part))).join(' / ');
  return html`<li>${wordsIn(text)} <b>${progress} ${outcome}</b></li>`;
}

/** The running game's variables, objectives and statuses, and what has become of each trigger. */
@customElement('ls-rules')
export class RulesPanel extends LivePanel {
  @state() private showsUnreached = false;

  /** A link to a trigger's sentence, or to what `holder` is: the placement that adds it. */
  #link(content: GameContent, site: Site, on: EventName, holder?: Site): TemplateResult {
    const { session } = this;
    const { kind, id, path } = holder ?? site;
    const definition = session.library.get(kind, id);
    const holderPath = holder?.path ?? path.slice(0, -2);
    const part = holderPath.length > 0 ? valueAt(content, [kind, id, ...holderPath, 'id']) : undefined;
    const names = [definition?.name ?? id, asString(part) ?? []].flat().join(' › ');
    const open = () => session.open({ at: 'definition', kind, id, path, view: 'Form' });
    return html`<button
      class="link"
      title=${asString(asFields(triggerAt(content, site)).id) ?? nothing}
      @click=${open}
    >
      ${names}: when ${eventInWords(on, site.kind)}
    </button>`;
  }

  #row(content: GameContent, world: World, record: TriggerRecord): TemplateResult {
    const { last, lastRun, placement } = record;
    const { library } = this.session;
    const holder = placementSite(content, world.run.room.layout, placement);
    return html`<li class=${lastRun ? 'ran' : ''}>
      ${icon(lastRun ? 'check' : 'close')}${this.#link(content, last.site, last.on, holder)}
      <small class="muted" title="The last time that an event reached it">${clock(last.tick)}</small>
      <small>${verdictsOf(record, library)}<br />${unitsOf(record, library)}</small>
    </li>`;
  }

  #unreached(content: GameContent, sites: readonly Site[]): unknown {
    const isOwn = ({ kind, id }: Site) => Number(this.session.library.get(kind, id)?.own !== undefined);
    const shown = this.showsUnreached
      ? sites.toSorted((a, b) => isOwn(b) - isOwn(a)).slice(0, MOST_SHOWN)
      : [];
    const row = (site: Site) =>
      html`<li>${this.#link(content, site, asFields(triggerAt(content, site)).on as EventName)}</li>`;
    return html`<details
      @toggle=${({ newState }: ToggleEvent) => (this.showsUnreached = newState === 'open')}
    >
      <summary>No event has reached ${sites.length} ${sites.length === 1 ? 'trigger' : 'triggers'}</summary>
      <ul aria-label="Triggers not reached">
        ${shown.map(row)}
      </ul>
    </details>`;
  }

  protected override render(): TemplateResult {
    const { session } = this;
    const { element, triggers } = playtestOf(session);
    const { world, game } = element ?? {};
    if (!world || !game) return html`<p class="empty">No game is running.</p>`;
    const { content } = game;
    triggers.follow(content);
    // A copy, since the caches of the live World hang on its identity.
    const copy = { ...world };
    const variables = variablesOf(copy, game).map(({ id, value }) => ({ kind: 'variables', id, value }));
    const objectives = objectiveStatus(copy, game);
    const { reached, unreached } = triggers;
    return html`${liveValues(session, 'Variables and statuses', [...variables, ...statusesIn(world)])}
    ${
      objectives.length > 0
        ? html`<ul class="live-values" aria-label="Objectives">
            ${objectives.map(objective)}
          </ul>`
        : nothing
    }
    ${
      reached.length > 0
        ? html`<ul class="trace" aria-label="Trace">
            ${reached.slice(0, MOST_SHOWN).map((record) => this.#row(content, world, record))}
          </ul>`
        : html`<p class="muted">No trigger has been set off yet.</p>`
    }
    ${unreached.length > 0 ? this.#unreached(content, unreached) : nothing}`;
  }
}
