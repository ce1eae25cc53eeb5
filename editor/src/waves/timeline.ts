import { brief } from '@lairsmith/core';
import type { TimelineRoles } from '@lairsmith/packs';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Definition } from '../definitions/library.ts';
import { edited } from '../definitions/plain.ts';
import { pointColor } from '../layouts/scene.ts';
import { drag, dragToReorder } from '../ui/drag.ts';
import { icon } from '../ui/icons.ts';
import { Panel } from '../session/panel.ts';
import { picture } from '../media/picture.ts';
import { moveGroup, moveWave, stretchGroup, type Selection, type Slot, type WaveEdit } from './edits.ts';
import { extensionFor, planOf } from './extension.ts';
import type { Lanes } from './lanes.ts';
import { type GroupPlan, type WavePlan } from './schedule.ts';

/** In pixels. `LABEL` holds a group's picture, count and name: inside its bar if that is long enough, or after it. */
const [LABEL, LEAST_BAR, ROW, LEAST_WAVE, SLACK] = [124, 6, 30, 190, 4];
const SNAP_SECONDS = 0.5;
/** A wave is drawn no longer than this, whatever its numbers. */
const MOST_SECONDS = 600;

/** What the timeline asks of the view around it. */
export interface TimelineHost {
  selection: Selection;
  readonly isReadOnly: boolean;
  apply(label: string, change: WaveEdit): void;
  newGroup(wave: WavePlan, slot: Slot): Promise<void>;
}

/** The waves side by side, with a lane for each point that groups come from. A drag is shown at once, and written when it ends. */
@customElement('ls-timeline')
export class Timeline extends Panel {
  @property({ attribute: false }) definition!: Definition;
  @property({ attribute: false }) host!: TimelineHost;
  @property({ attribute: false }) selection!: Selection;
  @property({ attribute: false }) lanes!: Lanes;
  @property({ attribute: false }) roles!: TimelineRoles;
  /** Pixels to a second. */
  @property({ type: Number }) scale = 16;
  @state() private preview: WaveEdit | undefined;

  #plan(value: unknown): WavePlan[] {
    return planOf(this.session, this.roles, value);
  }

  #pixels(seconds: number): number {
    return Math.max(0, Math.min(MOST_SECONDS, seconds)) * this.scale;
  }

  /** Where a group's bar lies, which is as long as the group lasts, and how far it reaches with its label. */
  #extent({ delay, end }: GroupPlan): { left: number; width: number; right: number } {
    const left = this.#pixels(delay);
    const width = Math.max(LEAST_BAR, this.#pixels(end) - left);
    return { left, width, right: left + width + (width < LABEL ? LABEL : LEAST_BAR) };
  }

  /** The row of each group within its lane, so that no two bars overlap. */
  #stack(groups: readonly GroupPlan[]): Map<GroupPlan, number> {
    const ends: number[] = [];
    const rows = groups
      .toSorted((a, b) => a.delay - b.delay)
      .map((group) => {
        const free = ends.findIndex((end) => end <= this.#pixels(group.delay));
        const row = free < 0 ? ends.length : free;
        ends[row] = this.#extent(group).right;
        return [group, row] as const;
      });
    return new Map(rows);
  }

  protected override render(): TemplateResult {
    const settled = this.#plan(this.definition.value);
    const waves = this.preview ? this.#plan(edited(this.definition.value, this.preview.edits)) : settled;
    const named = settled.flatMap(({ groups }) => groups.map(({ lane }) => lane));
    const { ids, noun, isOptional, source } = this.lanes;
    const lanes = [...new Set([...(isOptional || ids.length === 0 ? [''] : []), ...ids, ...named])];
    // Lanes and waves do not shrink during a drag, or they would slip from under the pointer.
    const heights = lanes.map((lane) => {
      const rows = [...settled, ...waves].flatMap(({ groups }) => [
        ...this.#stack(groups.filter((group) => group.lane === lane)).values(),
      ]);
      return (Math.max(0, ...rows) + 1) * ROW + 8;
    });
    const laneName = (lane: string, index: number) => {
      const at = ids.indexOf(lane);
      const mark =
        at >= 0
          ? html`<i class="dot" style="background: ${pointColor(at)}"></i>`
          : html`<i class="warning" title="The layout has no such ${noun}">${icon('warning')}</i>`;
      return html`<div class="lane-name" style="height: ${heights[index]}px">
        ${lane && source ? mark : nothing}<span
          >${lane || (this.roles.groups.at ? `Any ${noun}` : 'Groups')}</span
        >
      </div>`;
    };
    return html`<div class="lane-names">
        <div class="corner"></div>
        ${lanes.map(laneName)}
      </div>
      ${waves.map((wave) => this.#wave(wave, settled[wave.index] ?? wave, lanes, heights))}
      ${waves.length === 0 ? html`<p class="empty">No waves yet. Add one, then double-click a lane to add a group.</p>` : nothing}`;
  }

  #wave(
    wave: WavePlan,
    settled: WavePlan,
    lanes: readonly string[],
    heights: readonly number[],
  ): TemplateResult {
    const { host, session, scale } = this;
    const { index } = wave;
    const selection = this.preview?.selection ?? this.selection;
    const width = Math.max(
      LEAST_WAVE,
      ...[...wave.groups, ...settled.groups].map((group) => this.#extent(group).right + 12),
    );
    const every = scale >= 32 ? 2 : scale >= 10 ? 5 : 15;
    // Past its last spawn, the time is already the next wave's.
    const count = Math.min(Math.ceil((width - 30) / scale / every), Math.floor(wave.length / every) + 1);
    const ticks = Array.from({ length: count }, (_, tick) => tick * every);
    const select = () => host.apply('', { edits: [], selection: { wave: index } });
    const lane = (id: string, at: number) => {
      const add = (event: MouseEvent) =>
        event.target === event.currentTarget &&
        !host.isReadOnly &&
        host.newGroup(wave, { lane: id, delay: this.#snap(event.offsetX, event) });
      const rows = this.#stack(wave.groups.filter((group) => group.lane === id));
      return html`<div
        class="lane"
        data-wave=${index}
        data-lane=${id}
        style="height: ${heights[at]}px"
        @dblclick=${add}
        @click=${(event: Event) => event.target === event.currentTarget && select()}
      >
        ${[...rows].map(([group, row]) => this.#bar(group, row, selection.wave === index && selection.group === group.index))}
      </div>`;
    };
    const reorder = (press: PointerEvent) =>
      host.isReadOnly ||
      dragToReorder(press, '.wave', 'x', (to) =>
        host.apply('Reorder waves', moveWave(this.roles, index, to)),
      );
    return html`<section
      class="wave ${selection.wave === index ? 'current' : ''}"
      aria-label="Wave ${index + 1}"
      style="width: ${width}px; --second: ${scale}px"
    >
      <div class="wave-head">
        <button class="title" title="Drag to reorder" @pointerdown=${reorder} @click=${select}>
          ${icon('grip')}<b>${index + 1}</b><span>${wave.name}</span>
        </button>
        ${extensionFor(session, this.roles).waveButtons?.(session, this.definition, index)}
      </div>
      <div class="ruler">
        ${ticks.map((tick) => html`<span style="left: ${tick * scale}px">${brief(wave.start + tick)} s</span>`)}
      </div>
      ${lanes.map(lane)}
    </section>`;
  }

  #bar(group: GroupPlan, row: number, isSelected: boolean): TemplateResult {
    const { session } = this;
    const unit = session.library.get(group.kind, group.who);
    const label = `${brief(group.count)} × ${unit?.name ?? group.who}`;
    const { left, width } = this.#extent(group);
    const select = () =>
      this.host.apply('', { edits: [], selection: { wave: group.wave, group: group.index } });
    return html`<button
      class="bar-group ${group.count === 0 ? 'nobody' : ''} ${width < LABEL ? 'short' : ''}"
      style="left: ${left}px; top: ${4 + row * ROW}px; width: ${width}px; --label: ${LABEL}px; --pace: ${Math.max(4, group.interval * this.scale)}px"
      aria-pressed=${isSelected}
      title=${this.host.isReadOnly ? label : `${label}. Drag to move, with Alt to copy.`}
      @pointerdown=${(press: PointerEvent) => press.button === 0 && (select(), this.#drag(press, group))}
      @click=${(event: MouseEvent) => event.detail === 0 && select()}
    >
      <span class="who"
        >${picture(session, unit ?? session.library.get(group.kind, group.definition ?? ''))}<b
          >${brief(group.count)} ×</b
        >
        <span>${unit?.name ?? group.who}</span></span
      >
      <i
        class="stretch"
        aria-hidden="true"
        title="Drag for more or fewer; with Shift, for a slower or faster pace"
      ></i>
    </button>`;
  }

  #snap(pixels: number, { shiftKey }: MouseEvent): number {
    const step = shiftKey ? 0.1 : SNAP_SECONDS;
    return Math.max(0, Number((Math.round(pixels / this.scale / step) * step).toFixed(1)));
  }

  #drag(press: PointerEvent, group: GroupPlan): void {
    if (this.host.isReadOnly) return;
    const isStretch = (press.target as Element).matches('.stretch');
    const grabbed = press.x - (press.currentTarget as Element).getBoundingClientRect().x;
    const lanes = [...this.querySelectorAll<HTMLElement>('.lane')].map((lane) => ({
      wave: Number(lane.dataset.wave),
      id: lane.dataset.lane ?? '',
      box: lane.getBoundingClientRect(),
    }));
    const { value } = this.definition;
    const waves = this.#plan(value);
    const changeFor = (event: PointerEvent) => {
      if (isStretch)
        return stretchGroup(
          this.roles,
          group,
          group.end - group.delay + (event.x - press.x) / this.scale,
          event.shiftKey,
        );
      const away = ({ box }: (typeof lanes)[number]) =>
        Math.max(0, box.left - event.x, event.x - box.right) +
        Math.max(0, box.top - event.y, event.y - box.bottom);
      const lane = lanes.reduce((best, other) => (away(other) < away(best) ? other : best));
      const to = waves[lane.wave];
      return (
        to &&
        moveGroup(
          this.roles,
          group,
          to,
          { lane: lane.id, delay: this.#snap(event.x - grabbed - lane.box.left, event) },
          event.altKey || event.ctrlKey,
        )
      );
    };
    drag(press, {
      move: (event) => {
        if (this.preview || Math.hypot(event.x - press.x, event.y - press.y) > SLACK)
          this.preview = changeFor(event);
      },
      end: (isFinished) => {
        // The edits name places by index, which mean nothing once the waves have changed under the drag.
        const isStale = JSON.stringify(value) !== JSON.stringify(this.definition.value);
        if (isFinished && this.preview && !isStale)
          this.host.apply(isStretch ? 'Stretch a group' : 'Move a group', this.preview);
        this.preview = undefined;
      },
    });
  }
}
