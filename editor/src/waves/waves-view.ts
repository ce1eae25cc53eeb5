import { blankValue, type TimelineRoles } from '@lairsmith/packs';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Definition } from '../definitions/library.ts';
import { asFields, isSame, type Fields } from '../definitions/plain.ts';
import { select } from '../forms/controls.ts';
import { childField, rootField } from '../forms/field.ts';
import { fieldRow, fieldView } from '../forms/fields.ts';
import { FormState } from '../forms/form-state.ts';
import { definitionOptions, tagOptions } from '../forms/pickers.ts';
import { tabs } from '../ui/buttons.ts';
import { commandButton, type Command, type HasCommands } from '../ui/command.ts';
import { choose } from '../ui/chooser.ts';
import { Panel } from '../session/panel.ts';
import { icon } from '../ui/icons.ts';
import {
  addGroup,
  addWave,
  setGroupFields,
  moveWave,
  pathOf,
  removeSelected,
  slotFields,
  type Selection,
  type Slot,
  type WaveEdit,
} from './edits.ts';
import { extensionFor, planOf } from './extension.ts';
import { lanesOf, type Lanes } from './lanes.ts';
import type { WavePlan } from './schedule.ts';
import type { TimelineHost } from './timeline.ts';
import './timeline.ts';
import './waves.css';

const NEW_COUNT = 3;
/** In seconds, where the kind has no default. */
const NEW_INTERVAL = 1;
const TABS = [{ label: 'As written' }, { label: 'In the game' }] as const;

/** The wave editor: a timeline, the fields of what is selected, and what the game adds. */
@customElement('ls-waves')
export class WavesView extends Panel implements TimelineHost, HasCommands {
  @property({ attribute: false }) definition!: Definition;
  @property({ attribute: false }) roles!: TimelineRoles;
  @state() selection: Selection = { wave: 0 };
  @state() private scale = innerWidth > 1600 ? 28 : 16;
  @state() private tab: (typeof TABS)[number] = TABS[0];
  #forms = new FormState(this);

  /** Whether later patches make other waves of these than are written. */
  get #isPatched(): boolean {
    const { value, inGame, isTemplate } = this.definition;
    return !isTemplate && !isSame(value[this.roles.waves.list], inGame[this.roles.waves.list]);
  }

  /** The waves as the game gets them are only to be looked at, since no text holds them. */
  get isReadOnly(): boolean {
    return this.tab === TABS[1] && this.#isPatched;
  }

  get #waves(): WavePlan[] {
    return planOf(this.session, this.roles, this.definition[this.isReadOnly ? 'inGame' : 'value']);
  }

  /** What is selected, or what is left of it after an undo. */
  get #selected() {
    const waves = this.#waves;
    const wave = waves[this.selection.wave] ?? waves.at(-1);
    const group = wave?.index === this.selection.wave ? wave.groups[this.selection.group ?? -1] : undefined;
    const isPicked =
      wave?.index === this.selection.wave &&
      group?.index === this.selection.group &&
      !this.selection.isLeftOver;
    return { waves, wave, group, isPicked, selection: { wave: wave?.index ?? 0, group: group?.index } };
  }

  apply(label: string, { edits, selection }: WaveEdit): void {
    if (
      edits.length === 0 ||
      this.session.edit(`${label} in ${this.definition.name}`, this.definition, edits)
    ) {
      this.selection = selection;
    }
  }

  /** What a new wave or group needs. Its id is left to be chosen. */
  #blank(part: 'wave' | 'group'): Fields {
    return { ...asFields(blankValue(this.roles[part], this.session.library)), id: undefined };
  }

  async newGroup({ index }: WavePlan, slot: Slot): Promise<void> {
    const { session, roles } = this;
    const options = Object.entries(roles.who).flatMap(([key, kind]) => {
      const role = roles.group.properties?.[key]?.['x-role'];
      const tags = role?.is === 'reference' && role.byTag ? tagOptions(session, kind) : [];
      return [...definitionOptions(session, kind), ...tags].map((option) => ({
        ...option,
        value: { [key]: option.value },
      }));
    });
    const option = await choose('Who comes?', options);
    const wave = this.#waves[index];
    if (!option || !wave) return;
    const blank = this.#blank('group');
    const pace = roles.groups.interval in blank && { [roles.groups.interval]: NEW_INTERVAL };
    const fields = {
      ...blank,
      ...option.value,
      [roles.groups.count]: NEW_COUNT,
      ...pace,
      ...slotFields(roles, slot),
    };
    this.apply('Add a group', addGroup(roles, wave, fields));
  }

  commands(): Command[] {
    const { waves, wave, group, isPicked, selection } = this.#selected;
    const { roles } = this;
    const { ids, isOptional } = lanesOf(this.session, roles, this.definition);
    const firstLane = isOptional ? '' : (ids[0] ?? '');
    const what = group ? 'group' : 'wave';
    const duplicate = () =>
      wave && group
        ? addGroup(roles, wave, {
            ...group.fields,
            [roles.groups.delay]: Number((group.end + group.interval).toFixed(2)),
          })
        : addWave(roles, waves, selection.wave + 1, wave?.fields ?? {});
    const step = roles.group.properties?.[roles.groups.delay]?.type === 'integer' ? 1 : 0.5;
    const shift = (by: number) => {
      if (group)
        this.apply(
          'Move a group',
          setGroupFields(roles, group, { [roles.groups.delay]: Math.max(0, group.delay + by * step) }),
        );
      else if (waves[selection.wave + by])
        this.apply('Reorder waves', moveWave(roles, selection.wave, selection.wave + by));
    };
    const zoom = (factor: number) => (this.scale = Math.max(4, Math.min(64, this.scale * factor)));
    const { isReadOnly } = this;
    const disabled = !wave || isReadOnly;
    return [
      {
        label: 'Add wave',
        icon: 'add',
        labeled: true,
        keys: ['W'],
        disabled: isReadOnly,
        run: () => this.apply('Add a wave', addWave(roles, waves, waves.length, this.#blank('wave'))),
      },
      {
        label: 'Add group',
        icon: 'add',
        labeled: true,
        keys: ['A'],
        disabled,
        run: () =>
          wave &&
          this.newGroup(wave, {
            lane: firstLane,
            delay: wave.groups.length > 0 ? Math.ceil(wave.length) + 1 : 0,
          }),
      },
      { label: `Move the ${what} earlier`, icon: 'left', keys: ['['], disabled, run: () => shift(-1) },
      { label: `Move the ${what} later`, icon: 'right', keys: [']'], disabled, run: () => shift(1) },
      {
        label: `Duplicate the ${what}`,
        icon: 'copy',
        keys: ['Ctrl+D'],
        disabled,
        run: () => this.apply(`Duplicate a ${what}`, duplicate()),
      },
      {
        label: `Delete the ${what}`,
        icon: 'delete',
        keys: ['Delete', 'Backspace'],
        disabled: !isPicked || isReadOnly,
        run: () => this.apply(`Delete a ${what}`, removeSelected(roles, selection)),
      },
      { label: 'Zoom out', icon: 'zoomOut', keys: ['-'], run: () => zoom(1 / 1.5) },
      { label: 'Zoom in', icon: 'add', keys: ['+', '='], run: () => zoom(1.5) },
    ];
  }

  protected override render(): TemplateResult {
    const { session, roles } = this;
    const extension = extensionFor(session, roles);
    const written = session.preview.of(this.definition);
    const shown = this.isReadOnly ? { ...written, value: written.inGame } : written;
    const { selection } = this.#selected;
    const lanes = lanesOf(session, roles, shown);
    return html`<div class="bar" role="toolbar" aria-label="Waves">
        ${this.commands().map((command) => commandButton(command))} ${extension.options?.(session)}
      </div>
      ${this.#isPatched ? this.#patchNotice() : nothing}
      <ls-timeline
        .session=${session}
        .definition=${shown}
        .host=${this}
        .selection=${selection}
        .roles=${roles}
        .lanes=${lanes}
        .scale=${this.scale}
      ></ls-timeline>
      <p class="muted lanes-note">
        ${this.isReadOnly ? nothing : 'Double-click a lane to add a group.'} ${lanes.source}
      </p>
      <ls-splitter name="wave-details" panel="below" label="Height of the details"></ls-splitter>
      <div class="details">
        <div class="form" role="group" aria-label="Selection">${this.#fields(lanes)}</div>
        ${extension.details?.(session, shown, selection.wave)}
      </div>`;
  }

  #patchNotice(): TemplateResult {
    return html`<div class="bar patched">
      ${tabs('Which waves', TABS, this.tab, (tab) => (this.tab = tab))}
      <span class="warning">${icon('warning')}Later patches change these waves.</span>
    </div>`;
  }

  #fields({ ids }: Lanes): unknown {
    if (this.isReadOnly) return html`<p class="empty">To edit the waves, choose "${TABS[0].label}".</p>`;
    const { roles } = this;
    const { wave, group, selection } = this.#selected;
    if (!wave) return nothing;
    const field = pathOf(roles, selection).reduce(
      childField,
      rootField(this.#forms.formFor(this.definition)),
    );
    const { list, count, delay, interval, at } = roles.groups;
    const row = (key: string) => {
      const child = childField(field, key);
      return group && key === at && roles.points
        ? fieldRow(child, select(child, ids, 'Any'))
        : fieldView(child);
    };
    const keys = Object.keys(field.schema.properties ?? {});
    if (!group)
      return html`<h3>Wave ${wave.index + 1}</h3>
        ${keys.filter((key) => key !== list).map(row)}`;
    const others = keys.filter((key) => !(key in roles.who));
    return html`<h3>Group in wave ${wave.index + 1}</h3>
      ${[...new Set([group.whoKey, count, delay, interval, ...(at ? [at] : []), ...others])].map(row)}`;
  }
}
