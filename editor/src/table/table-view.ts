import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { valueAt } from '../definitions/plain.ts';
import { exportCsv, TABLE_EXTENSIONS } from '../importing/tables.ts';
import { pickFiles } from '../sharing/import.ts';
import { commandButton, type Command, type HasCommands } from '../ui/command.ts';
import { describePlainly } from '../ui/description.ts';
import { icon } from '../ui/icons.ts';
import { pickingFields } from '../session/points.ts';
import { Panel } from '../session/panel.ts';
import { inputOf } from '../ui/element.ts';
import { picture } from '../media/picture.ts';
import { RowWindow } from '../ui/rows.ts';
import { cellControl } from './cell-control.ts';
import { cellText, columnsInSight, columnsOf, ID_WIDTH, sortValue, type Column } from './cells.ts';
import { Drafting } from './drafting.ts';
import './table.css';

const ROW_HEIGHT = 30;

/** All definitions of a kind as a spreadsheet. A change to a ticked row goes to every ticked row. */
@customElement('ls-table')
export class TableView extends Panel implements HasCommands {
  @property() kind = '';
  @state() private query = '';
  @state() private sort: { column: Column; direction: 1 | -1 } | undefined;
  @state() private ticked = new Set<string>();
  #lastTicked = '';
  #window = new RowWindow(this, ROW_HEIGHT);
  #drafting = new Drafting(this);
  /** Rows keep their places while their values are edited. */
  #order: { of: readonly string[]; query: string; sort: unknown; ids: readonly string[] } | undefined;

  get #ids(): readonly string[] {
    const { query, sort, kind } = this;
    const { library } = this.session;
    const all = library.ids(kind);
    const known = this.#order;
    const isSameSet =
      known?.of === all || (known?.of.length === all.length && known.of.every((id, at) => id === all[at]));
    if (!isSameSet || known.query !== query || known.sort !== sort) {
      const keyed = (query || sort ? all : []).flatMap((id) => {
        const definition = library.get(kind, id);
        const words =
          query && `${id} ${definition?.name} ${JSON.stringify(definition?.value.tags)}`.toLowerCase();
        return definition && words.includes(query)
          ? { id, key: sort ? sortValue(sort.column, definition) : 0 }
          : [];
      });
      keyed.sort((a, b) => (sort?.direction ?? 0) * (a.key < b.key ? -1 : a.key > b.key ? 1 : 0));
      this.#order = { of: all, query, sort, ids: query || sort ? keyed.map(({ id }) => id) : all };
    }
    return this.#order?.ids ?? all;
  }

  commands(): Command[] {
    const { session, kind } = this;
    return [
      { label: 'Export CSV', icon: 'export', labeled: true, run: () => exportCsv(session, kind) },
      { label: 'Import CSV', icon: 'import', labeled: true, run: () => pickFiles(session, TABLE_EXTENSIONS) },
    ];
  }

  protected override render(): TemplateResult {
    const [ids, columns] = [
      this.#ids,
      columnsOf(this.session.library.kind(this.kind), this.session.all(pickingFields)),
    ];
    const { shown, first, above, below } = this.#window.slice(ids);
    const inSight = columnsInSight(columns, this.querySelector('.sheet'));
    const isAllTicked = ids.length > 0 && ids.every((id) => this.ticked.has(id));
    const filter = (event: Event) => {
      this.query = inputOf(event).value.toLowerCase();
      this.ticked = new Set();
    };
    return html`<div class="bar">
        <div class="search">
          ${icon('search')}<input
            type="search"
            aria-label="Filter rows"
            placeholder="Id, name or tag"
            @input=${filter}
          />
        </div>
        <span class="muted">
          ${
            this.ticked.size > 0
              ? html`<b>${this.ticked.size} ticked.</b> Type in one to set them all, or <code>+=5</code> or
                  <code>*=1.2</code> to change each.`
              : `${ids.length} rows. Tick to edit several.`
          }
        </span>
        ${this.commands().map(commandButton)}
      </div>
      <div
        class="sheet floating-problems"
        ${this.#window.scroller}
        @keydown=${(event: KeyboardEvent) => this.#key(event)}
      >
        <div
          role="table"
          aria-label=${this.kind}
          aria-rowcount=${ids.length + 1}
          style="--columns: ${ID_WIDTH}px ${columns.map(({ width }) => `${width}px`).join(' ')}"
        >
          <div role="row" class="head">
            <div role="columnheader" class="first">
              <input
                type="checkbox"
                aria-label="Tick all rows"
                .checked=${live(isAllTicked)}
                @change=${() => (this.ticked = new Set(isAllTicked ? [] : ids))}
              />Id
            </div>
            ${columns.map((column) => this.#heading(column))}
          </div>
          <div role="rowgroup" style="padding: ${above}px 0 ${below}px">
            ${repeat(
              shown,
              (id) => id,
              (id, index) => this.#row(id, first + index, columns, inSight),
            )}
          </div>
        </div>
      </div>`;
  }

  protected override updated(): void {
    this.#drafting.follow(this.session.library, this.kind);
  }

  #heading(column: Column): TemplateResult {
    const direction = this.sort?.column.key === column.key ? this.sort.direction : undefined;
    const next = () => (this.sort = direction === -1 ? undefined : { column, direction: direction ? -1 : 1 });
    return html`<div
      role="columnheader"
      class=${column.isNumber ? 'number' : ''}
      aria-sort=${direction ? (direction > 0 ? 'ascending' : 'descending') : 'none'}
    >
      <button title=${describePlainly(column.schema.description)} @click=${next}>
        ${column.label}${direction ? icon(direction > 0 ? 'up' : 'down') : nothing}
      </button>
    </div>`;
  }

  #row(id: string, index: number, columns: readonly Column[], inSight: readonly Column[]): unknown {
    const { session, kind } = this;
    const definition = session.library.get(kind, id);
    if (!definition) return nothing;
    const isTicked = this.ticked.has(id);
    const cell = (column: Column) => {
      const isWritten = valueAt(definition.own?.written, [column.key]) !== undefined;
      const inGame = cellText(column, definition.inGame);
      const isPatchedLater = inGame !== cellText(column, definition.value);
      return html`<div
        title=${isPatchedLater ? `In the game: ${inGame}, after other patches` : nothing}
        role="cell"
        data-key=${column.key}
        aria-colindex=${columns.indexOf(column) + 2}
        style="grid-column: ${columns.indexOf(column) + 2}"
        class="${column.isNumber ? 'number' : ''} ${isWritten ? 'written' : ''} ${isPatchedLater ? 'later' : ''}"
      >
        ${cellControl(session, definition, column, isTicked ? this.ticked : new Set([id]))}
      </div>`;
    };
    return html`<div role="row" aria-rowindex=${index + 2} class=${isTicked ? 'ticked' : ''}>
      <div role="rowheader" class="first">
        <input
          type="checkbox"
          aria-label="Tick ${id}"
          .checked=${live(isTicked)}
          @click=${(event: MouseEvent) => this.#tick(id, event.shiftKey)}
        />
        ${picture(session, definition)}
        <button class="link" title=${id} @click=${() => session.open({ at: 'definition', kind, id })}>
          ${id}
        </button>
      </div>
      ${repeat(inSight, ({ key }) => key, cell)}
    </div>`;
  }

  #tick(id: string, isRange: boolean): void {
    const ids = this.#ids;
    const ends = [
      ids.indexOf(id),
      ids.indexOf(isRange && ids.includes(this.#lastTicked) ? this.#lastTicked : id),
    ];
    const ticked = new Set(this.ticked);
    for (const each of ids.slice(Math.min(...ends), Math.max(...ends) + 1)) {
      if (this.ticked.has(id)) ticked.delete(each);
      else ticked.add(each);
    }
    this.ticked = ticked;
    this.#lastTicked = id;
  }

  /** Enter and the arrows go up and down a column, as in a spreadsheet. */
  #key(event: KeyboardEvent): void {
    const step = { Enter: event.shiftKey ? -1 : 1, ArrowDown: 1, ArrowUp: -1 }[event.key];
    const cell =
      event.target instanceof HTMLInputElement ? event.target.closest<HTMLElement>('[role=cell]') : null;
    if (!step || !cell || event.isComposing) return;
    const row = Number(cell.parentElement?.ariaRowIndex) + step;
    const next = this.querySelector<HTMLElement>(
      `[aria-rowindex="${row}"] [data-key="${cell.dataset.key}"] input`,
    );
    if (!next) return;
    event.preventDefault();
    next.focus({ preventScroll: true });
    this.#window.reveal(row - 2, ROW_HEIGHT);
  }
}
