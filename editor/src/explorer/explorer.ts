import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { packOf, singular, wordsOf } from '../definitions/names.ts';
import { idOfPack } from '../definitions/source-files.ts';
import { button, tabs } from '../ui/buttons.ts';
import { icon } from '../ui/icons.ts';
import type { Target } from '../session/session.ts';
import { Panel } from '../session/panel.ts';
import { pages, type Page } from '../session/points.ts';
import { picture } from '../media/picture.ts';
import { RowWindow } from '../ui/rows.ts';
import { searchBox } from '../ui/search-box.ts';
import { fileId } from '../workspace/storage.ts';
import type { Pack } from '../workspace/workspace.ts';
import { newDefinition } from '../session/new-definition.ts';
import { newFile } from './file-actions.ts';
import './explorer.css';

const MODES = [{ label: 'Content' }, { label: 'Files' }] as const;
const ROW_HEIGHT = 28;

/** A row is drawn only once it is in sight. */
interface Row {
  key: string;
  draw(): TemplateResult;
  shows?(target: Target): boolean;
}

/** The list of what there is to edit: definitions by kind, or files by pack. */
@customElement('ls-explorer')
export class Explorer extends Panel {
  @state() private mode: (typeof MODES)[number] = MODES[0];
  @state() private query = '';
  /** Headings that the user has folded or unfolded. The others follow what is open. */
  #unfolded = new Map<string, boolean>();
  #followed: unknown;
  #rowsByIds = new WeakMap<readonly string[], Row[]>();
  #window = new RowWindow(this, ROW_HEIGHT);

  /** Whatever was opened, from wherever, is shown in the list. */
  protected override willUpdate(): void {
    const { target } = this.session;
    if (target === this.#followed) return;
    this.#followed = target;
    this.mode = MODES[target.at === 'file' ? 1 : 0];
    if (target.at === 'kind' || target.at === 'page') return;
    this.#unfolded.delete(target.at === 'file' ? target.file.pack : target.kind);
    void this.updateComplete.then(() =>
      this.#window.reveal(this.#rows.findIndex((row) => row.shows?.(target))),
    );
  }

  get #rows(): Row[] {
    return this.mode === MODES[0]
      ? this.#pageRows().concat(...this.session.game.kinds.map(({ name }) => this.#kindRows(name)))
      : this.#packs.flatMap((pack) => this.#packRows(pack));
  }

  protected override render(): TemplateResult {
    const rows = this.#rows;
    const { shown, above, below } = this.#window.slice(rows);
    return html`<div class="bar">${tabs('Explorer', MODES, this.mode, (mode) => (this.mode = mode))}</div>
      ${searchBox('Filter', 'Filter', (words) => (this.query = words.toLowerCase()))}
      <div class="rows" ${this.#window.scroller}>
        <div style="padding: ${above}px 0 ${below}px">
          ${repeat(
            shown,
            ({ key }) => key,
            (row) => row.draw(),
          )}
        </div>
        ${rows.length === 0 ? html`<p class="empty">Nothing matches.</p>` : nothing}
      </div>`;
  }

  get #packs(): Pack[] {
    const { pack, workspace } = this.session;
    return [pack, ...workspace.packs.filter((other) => other !== pack)];
  }

  #isUnfolded(key: string, byDefault: boolean): boolean {
    return this.query !== '' || (this.#unfolded.get(key) ?? byDefault);
  }

  #fold(key: string, isUnfolded: boolean): void {
    this.#unfolded.set(key, isUnfolded);
    this.requestUpdate();
  }

  #pageRows(): Row[] {
    const { session } = this;
    const { target } = session;
    const draw = (page: Page) =>
      html`<div class="row heading">
        <button
          aria-current=${target.at === 'page' && target.page === page.id}
          @click=${() => session.open({ at: 'page', page: page.id })}
        >
          ${icon(page.icon)}<span>${page.label}</span>
        </button>
      </div>`;
    return session
      .all(pages)
      .filter(({ label }) => label.toLowerCase().includes(this.query))
      .map((page) => ({ key: `page ${page.id}`, draw: () => draw(page) }));
  }

  #kindRows(kind: string): Row[] {
    const { session, query } = this;
    const { library, target } = session;
    const matches = (id: string) => `${id} ${library.nameOf(kind, id)}`.toLowerCase().includes(query);
    const ids = query ? library.ids(kind).filter(matches) : library.ids(kind);
    if (query && ids.length === 0) return [];
    const isHere = 'kind' in target && target.kind === kind;
    const isUnfolded = this.#isUnfolded(kind, isHere);
    const open = () => {
      this.#unfolded.clear();
      this.#fold(kind, !(isUnfolded && isHere && target.at === 'kind'));
      session.open({ at: 'kind', kind });
    };
    const heading = () =>
      html`<div class="row heading">
        <button aria-expanded=${isUnfolded} aria-current=${isHere && target.at === 'kind'} @click=${open}>
          ${icon(isUnfolded ? 'down' : 'right')}<span>${wordsOf(kind)}</span>
          ${library.brokenFiles(kind).length > 0 ? html`<i class="error" title="A file does not parse">${icon('error')}</i>` : nothing}
          <small>${ids.length}</small>
        </button>
        ${button('add', `New ${singular(kind)}`, () => newDefinition(session, kind))}
      </div>`;
    const head = { key: kind, draw: heading };
    return isUnfolded ? ([head] as Row[]).concat(this.#definitionRows(kind, ids)) : [head];
  }

  /** Kept for as long as the list of ids is, since each key that is typed draws the explorer again. */
  #definitionRows(kind: string, ids: readonly string[]): Row[] {
    const row = (id: string): Row => ({
      key: `${kind} ${id}`,
      draw: () => this.#definitionRow(kind, id),
      shows: (target) => target.at === 'definition' && target.kind === kind && target.id === id,
    });
    if (!this.#rowsByIds.has(ids)) this.#rowsByIds.set(ids, ids.map(row));
    return this.#rowsByIds.get(ids)!;
  }

  #definitionRow(kind: string, id: string): TemplateResult {
    const { session } = this;
    const { target } = session;
    const definition = session.library.get(kind, id);
    const { isForeign, own, isRemoved } = definition ?? {};
    const isSibling = target.at === 'definition' && target.kind === kind;
    const open = () =>
      session.open({ at: 'definition', kind, id, view: isSibling ? target.view : undefined });
    const note = isRemoved ? 'removed' : isForeign && own ? 'patched' : isForeign ? packOf(id) : '';
    return html`<div class="row ${own ? 'own' : ''}">
      <button aria-current=${isSibling && target.id === id} title=${id} @click=${open}>
        ${picture(session, definition)}<span class=${kind === 'sprites' ? 'keeps-end' : ''}
          ><bdi>${definition?.name}</bdi></span
        ><small>${note}</small>
      </button>
    </div>`;
  }

  #packRows(pack: Pack): Row[] {
    const { session } = this;
    const { target, saver, loading } = session;
    const paths = [...pack.files.keys()].filter((path) => path.toLowerCase().includes(this.query)).toSorted();
    const isUnfolded = this.#isUnfolded(
      pack.key,
      pack === session.pack || (target.at === 'file' && target.file.pack === pack.key),
    );
    const heading = () =>
      html`<div class="row heading">
        <button aria-expanded=${isUnfolded} @click=${() => this.#fold(pack.key, !isUnfolded)}>
          ${icon(isUnfolded ? 'down' : 'right')}<span>${pack.label}</span>${pack.readOnly ? icon('lock') : nothing}
        </button>
        ${pack === session.pack ? button('add', 'New file', () => newFile(session)) : nothing}
      </div>`;
    const openPath = target.at === 'file' && target.file.pack === pack.key && target.file.path;
    const draw = (path: string) => {
      const file = { pack: pack.key, path };
      const id = idOfPack(pack);
      const problem = loading.latest.diagnostics.find((found) => found.file === path && found.pack === id);
      const isUnsaved = saver.unsaved.some((other) => fileId(other) === fileId(file));

      return html`<div class="row own">
        <button
          aria-current=${path === openPath}
          title=${path}
          @click=${() => session.open({ at: 'file', file })}
        >
          <i class=${problem?.severity ?? 'muted'}>${icon(problem?.severity ?? 'file')}</i>
          <span>${path}</span>${isUnsaved ? html`<small>unsaved</small>` : nothing}
        </button>
      </div>`;
    };
    const row = (path: string) => ({
      key: fileId({ pack: pack.key, path }),
      draw: () => draw(path),
      shows: () => path === openPath,
    });
    return [{ key: `pack ${pack.key}`, draw: heading }, ...(isUnfolded ? paths.map(row) : [])];
  }
}
