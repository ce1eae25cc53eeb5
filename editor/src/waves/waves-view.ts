import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import type { Definition } from '../definitions/library.ts';
import { select } from '../forms/controls.ts';
import { childField, rootField } from '../forms/field.ts';
import { fieldRow, fieldView } from '../forms/fields.ts';
import { FormState } from '../forms/form-state.ts';
import { definitionOptions, tagOptions } from '../forms/pickers.ts';
import { sheetOf } from '../layouts/sheet.ts';
import { commandButton, type Command, type HasCommands } from '../ui/command.ts';
import { tabs } from '../ui/buttons.ts';
import { choose } from '../ui/chooser.ts';
import { Panel } from '../session/panel.ts';
import { inputOf } from '../ui/element.ts';
import {
  addGroup,
  addWave,
  changeGroup,
  moveWave,
  pathOf,
  removeSelected,
  type Selection,
  type WaveChange,
} from './changes.ts';
import { charts } from './charts.ts';
import { schedule, type WavePlan } from './schedule.ts';
import type { TimelineHost } from './timeline.ts';
import './timeline.ts';
import './waves.css';
import { playtestOf } from '@lair/editing/waves';

const CHARTS = [
  { label: 'By wave', by: 'wave' },
  { label: 'By depth', by: 'depth' },
] as const;
const NEW_COUNT = 3;

/** The wave editor: a timeline, the fields of what is selected, and charts. */
@customElement('ls-waves')
export class WavesView extends Panel implements TimelineHost, HasCommands {
  @property({ attribute: false }) definition!: Definition;
  @state() selection: Selection = { wave: 0 };
  @state() private scale = innerWidth > 1600 ? 28 : 16;
  @state() private chart: (typeof CHARTS)[number] = CHARTS[0];
  #forms = new FormState(this);

  get #waves(): WavePlan[] {
    return schedule(this.definition.value, playtestOf(this.session).depth, this.session.library);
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

  apply(label: string, { edits, selection }: WaveChange): void {
    if (
      edits.length === 0 ||
      this.session.edit(`${label} in ${this.definition.name}`, this.definition, edits)
    ) {
      this.selection = selection;
    }
  }

  async newGroup({ index }: WavePlan, entrance: string, delay: number): Promise<void> {
    const { session } = this;
    const options = (key: string, kind: string) =>
      [...definitionOptions(session, kind), ...tagOptions(session, kind)].map((option) => ({
        ...option,
        value: { [key]: option.value },
      }));
    const option = await choose('Who comes?', [
      ...options('hero', 'heroes'),
      ...options('monster', 'monsters'),
    ]);
    const wave = this.#waves[index];
    if (!option || !wave) return;
    this.apply(
      'Add a group',
      addGroup(wave, { ...option.value, count: NEW_COUNT, delay, entrance: entrance || undefined }),
    );
  }

  commands(): Command[] {
    const { waves, wave, group, isPicked, selection } = this.#selected;
    const what = group ? 'group' : 'wave';
    const duplicate = () =>
      wave && group
        ? addGroup(wave, { ...group.fields, delay: group.end + group.interval })
        : addWave(waves, wave);
    const shift = (by: number) => {
      if (group) this.apply('Move a group', changeGroup(group, { delay: Math.max(0, group.delay + by / 2) }));
      else if (waves[selection.wave + by])
        this.apply('Reorder waves', moveWave(selection.wave, selection.wave + by));
    };
    const zoom = (factor: number) => (this.scale = Math.max(4, Math.min(64, this.scale * factor)));
    const disabled = !wave;
    return [
      {
        label: 'Add wave',
        icon: 'add',
        labeled: true,
        keys: ['W'],
        run: () => this.apply('Add a wave', addWave(waves)),
      },
      {
        label: 'Add group',
        icon: 'add',
        labeled: true,
        keys: ['A'],
        disabled,
        run: () => wave && this.newGroup(wave, '', wave.groups.length > 0 ? Math.ceil(wave.length) + 1 : 0),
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
        disabled: !isPicked,
        run: () => this.apply(`Delete a ${what}`, removeSelected(selection)),
      },
      { label: 'Zoom out', icon: 'zoomOut', keys: ['-'], run: () => zoom(1 / 1.5) },
      { label: 'Zoom in', icon: 'add', keys: ['+', '='], run: () => zoom(1.5) },
    ];
  }

  protected override render(): TemplateResult {
    const { session } = this;
    const [{ library }, playtest] = [session, playtestOf(session)];
    const shown = session.preview.of(this.definition);
    const { selection } = this.#selected;
    const layout = library.get('layouts', playtest.choicesFor(shown.id, session.loading.good).layout ?? '');
    const entrances = sheetOf(layout?.value).entrances.flatMap(({ id }) => id ?? []);
    return html`<div class="bar" role="toolbar" aria-label="Waves">
        ${this.commands().map((command) => commandButton(command))}
        <label
          class="depth"
          title="The campaign has a room for each depth up to ${playtest.deepest(library)}"
        >
          Depth
          <input
            type="range"
            aria-label="Depth of the preview"
            min="1"
            max=${playtest.deepest(library)}
            .value=${live(String(playtest.depth))}
            @input=${(event: Event) => playtest.choose({ depth: Number(inputOf(event).value) })}
          />
          <b>${playtest.depth}</b>
        </label>
      </div>
      <ls-timeline
        .session=${session}
        .definition=${shown}
        .host=${this}
        .selection=${selection}
        .entrances=${entrances}
        .scale=${this.scale}
      ></ls-timeline>
      <p class="muted lanes-note">
        Double-click a lane to add a group.
        ${layout ? `The lanes are the entrances of ${layout.name}, where Play tries these waves.` : ''}
      </p>
      <ls-splitter name="wave-details" panel="below" label="Height of the details"></ls-splitter>
      <div class="details">
        <div class="form" role="group" aria-label="Selection">${this.#fields(entrances)}</div>
        <div class="charts" role="group" aria-label="Charts" tabindex="0">
          ${tabs('Charts', CHARTS, this.chart, (chart) => (this.chart = chart))}
          ${charts(session, shown, this.chart.by, selection.wave)}
        </div>
      </div>`;
  }

  #fields(entrances: readonly string[]): unknown {
    const { wave, group, selection } = this.#selected;
    if (!wave) return nothing;
    const field = pathOf(selection).reduce(childField, rootField(this.#forms.formFor(this.definition)));
    const row = (key: string) => fieldView(childField(field, key));
    if (!group)
      return html`<h3>Wave ${wave.index + 1}</h3>
        ${['id', 'delay'].map(row)}`;
    const entrance = childField(field, 'entrance');
    return html`<h3>Group in wave ${wave.index + 1}</h3>
      ${[group.kind === 'heroes' ? 'hero' : 'monster', 'count', 'delay', 'interval'].map(row)}
      ${fieldRow(entrance, select(entrance, entrances, 'Any'))} ${row('id')}`;
  }
}
