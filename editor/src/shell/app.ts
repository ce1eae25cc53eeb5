import { html, nothing, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import '../explorer/explorer.ts';
import { droppedFiles } from '../importing/dropped.ts';
import { helpCommand } from '../help/help.ts';
import { stages } from '../session/points.ts';
import { START } from '../session/session.ts';
import { fullWindowOf } from '../stage/full-window.ts';
import { importFiles } from '../sharing/import.ts';
import { siteCommands } from '../sharing/site.ts';
import { button } from '../ui/buttons.ts';
import { icon } from '../ui/icons.ts';
import { Panel } from '../session/panel.ts';
import { inputOf } from '../ui/element.ts';
import '../ui/splitter.ts';
import { commitTyping, draftsChanged, unsavedDrafts } from '../ui/text-box.ts';
import { commandButton, keysOf, type Command } from '../ui/command.ts';
import { globalCommands, historyCommands, pickCommand, packMenu, placesToGo } from './commands.ts';
import './dock.ts';
import './main-area.ts';
import type { MainArea } from './main-area.ts';
import { saveStatus, storageBanners } from './status.ts';

/** Where plain keys belong to what has the focus. */
const TAKES_KEYS =
  'input:not([type=checkbox], [type=range]), textarea, select, .monaco-editor, .stage .screen';

/** Where what is typed is in no file, so that undo is the browser's own. */
const HAS_OWN_UNDO = 'input[type=search], .find-widget, [data-draft]';

/** The whole editor. */
@customElement('ls-app')
export class App extends Panel {
  @query('ls-main') private main!: MainArea;
  @state() private isDropping = false;

  override connectedCallback(): void {
    super.connectedCallback();
    // On the way down, so that Monaco's undo keys reach the one history too.
    addEventListener('keydown', (event) => this.#key(event), { capture: true });
    addEventListener('dragover', (event) => this.#dragged(event, true), { capture: true });
    addEventListener('dragleave', (event) => event.relatedTarget ?? this.#dragged(event, false), {
      capture: true,
    });
    addEventListener(
      'drop',
      (event) =>
        this.#dragged(event, false) &&
        event.dataTransfer &&
        importFiles(this.session, droppedFiles(event.dataTransfer)),
      { capture: true },
    );
    // Before the press can select something else, and so give the box that is being typed in to another value.
    addEventListener('pointerdown', ({ target }) => commitTyping(target as Node), { capture: true });
    draftsChanged.listen(() => this.requestUpdate());
    addEventListener('pagehide', () => commitTyping());
    addEventListener('beforeunload', (event) => {
      commitTyping();
      const { unsaved, draftsKept } = this.session.saver;
      if (unsavedDrafts().length > 0 || (unsaved.length > 0 && !draftsKept)) event.preventDefault();
    });
  }

  protected override render(): TemplateResult {
    const { session } = this;
    const { pack, workspace } = session;
    const [stage] = session.all(stages);
    const option = ({ key, label, readOnly }: typeof pack) =>
      html`<option value=${key} .selected=${live(key === pack.key)}>
        ${label}${readOnly ? ' (read-only)' : ''}
      </option>`;
    const isCovered = fullWindowOf(session).isOn;
    return html`<header class="bar" ?inert=${isCovered}>
        <button class="brand" title="Go to the start page" @click=${() => session.open(START)}>
          ${icon('crystal')}Lairsmith
        </button>
        <select
          aria-label="Pack to edit"
          title="The pack that edits go into"
          @change=${(event: Event) => session.openPack(inputOf(event).value)}
        >
          ${workspace.packs.map(option)}
        </select>
        ${historyCommands(session).map(commandButton)}
        <button class="palette-button" @click=${() => this.#palette()}>
          ${icon('search')}<span>Search commands and content</span><kbd>Ctrl+K</kbd>
        </button>
        ${saveStatus(session)}
        ${siteCommands(session).map((command) => button('play', command.label, () => command.run(), { primary: true }))}
        ${button('export', 'Pack', () => pickCommand('Share, import and settings', packMenu(session)), { labeled: true })}
        ${commandButton(this.#help)}
      </header>
      <nav aria-label="Explorer" ?inert=${isCovered}><ls-explorer .session=${session}></ls-explorer></nav>
      <ls-splitter
        name="explorer"
        panel="left"
        label="Width of the explorer"
        ?inert=${isCovered}
      ></ls-splitter>
      <main ?inert=${isCovered}><ls-main .session=${session}></ls-main>${storageBanners(session)}</main>
      <ls-splitter name="game" panel="right" label="Width of the game" ?inert=${isCovered}></ls-splitter>
      <aside aria-label="Playtest" class=${isCovered ? 'full-window' : ''}>
        ${stage ? html`${stage(session)}<ls-splitter name="dock" panel="below" label="Height of the panels"></ls-splitter>` : nothing}
        <ls-dock .session=${session}></ls-dock>
      </aside>
      ${this.isDropping ? html`<div class="drop-hint">Drop to add it to ${pack.label}</div>` : nothing}`;
  }

  get #help(): Command {
    return helpCommand(this.session, () => [
      { label: 'Anywhere', commands: [this.#paletteCommand, ...globalCommands(this.session)] },
      { label: 'In what is open', commands: this.main.commands() },
    ]);
  }

  get #paletteCommand(): Command {
    return {
      label: 'Search commands and content',
      keys: ['Ctrl+K', 'Ctrl+P', 'Ctrl+Shift+P', 'F1'],
      run: () => this.#palette(),
    };
  }

  /** The commands whose keys are plain, and so do not work while typing. What is out of sight has none. */
  get #plainCommands(): Command[] {
    return [...(fullWindowOf(this.session).isOn ? [] : this.main.commands()), this.#help];
  }

  #palette(): Promise<void> {
    return pickCommand(
      'Search commands and content',
      [...this.#plainCommands, ...globalCommands(this.session)],
      placesToGo(this.session),
    );
  }

  #key(event: KeyboardEvent): void {
    // A drag has Escape to itself, and no command may pull the ground from under it.
    if (event.isComposing || !event.key || document.querySelector('dialog[open], body.dragging')) return;
    const isTyping = event.target instanceof Element && event.target.closest(TAKES_KEYS) !== null;
    const keys = keysOf(event);
    const keepsUndo = event.target instanceof Element && event.target.closest(HAS_OWN_UNDO) !== null;
    if (keepsUndo && historyCommands(this.session).some((command) => command.keys?.includes(keys))) return;
    const hasKeys = (command: Command) => command.keys?.includes(keys);
    const command =
      [this.#paletteCommand, ...globalCommands(this.session)].find(hasKeys) ??
      (isTyping ? undefined : this.#plainCommands.find((other) => hasKeys(other) && !other.disabled));
    if (!command) return;
    event.preventDefault();
    event.stopPropagation();
    if (command.disabled) return;
    commitTyping();
    void command.run();
  }

  /** Says whether files are being dragged. If so, neither the browser nor Monaco gets them. */
  #dragged(event: DragEvent, isOver: boolean): boolean {
    if (!event.dataTransfer?.types.includes('Files')) return false;
    event.preventDefault();
    event.stopPropagation();
    this.isDropping = isOver;
    return true;
  }
}
