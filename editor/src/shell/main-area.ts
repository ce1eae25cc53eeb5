import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { packOf, singular, wordsOf } from '../definitions/names.ts';
import { dropPatch } from '../explorer/actions.ts';
import { newDefinition } from '../session/new-definition.ts';
import { pageOf, titleButtons, viewsOf } from '../session/points.ts';
import { button, tabs } from '../ui/buttons.ts';
import { describe } from '../ui/description.ts';
import { icon } from '../ui/icons.ts';
import { Panel } from '../session/panel.ts';
import { picture, spriteOf } from '../media/picture.ts';
import { commandButton, type Command, type HasCommands } from '../ui/command.ts';
import { targetCommands } from './commands.ts';

/** The middle of the editor: what is open, its actions, and its views as tabs. */
@customElement('ls-main')
export class MainArea extends Panel implements HasCommands {
  commands(): Command[] {
    const { session } = this;
    const view = this.querySelector<Element & Partial<HasCommands>>('.view:not([inert]) > *');
    const showView = ({ label }: { label: string }, index: number) => ({
      label: `View: ${label}`,
      keys: [String(index + 1)],
      run: () => session.open({ ...session.target, view: label }),
    });
    return [...viewsOf(session).all.map(showView), ...(view?.commands?.() ?? []), ...targetCommands(session)];
  }

  protected override render(): TemplateResult {
    const { session } = this;
    const { target, definition } = session;
    const { all, current } = viewsOf(session);
    const obstacle = current?.isText ? undefined : this.#obstacle();
    const key = 'kind' in target ? `${target.kind} ${definition?.id}` : '';
    const shown = target.at === 'page' ? pageOf(session, target.page) : current;
    return html`<div class="bar title">
        ${this.#title()}${targetCommands(session).map(commandButton)}
        ${target.at === 'kind' ? button('add', `New ${singular(target.kind)}`, () => newDefinition(session, target.kind), { labeled: true }) : nothing}
        ${session.all(titleButtons).map((draw) => draw(session))}
        ${all.length > 1 ? tabs('Views', all, current, ({ label }) => session.open({ ...target, view: label })) : nothing}
      </div>
      ${obstacle ? html`<div class="banner" role="alert">${icon('warning')}${obstacle}</div>` : nothing}
      <div class="view" ?inert=${obstacle !== undefined}>
        ${shown ? keyed(key, shown.render(session)) : html`<p class="empty">There is no such definition now. Undo may bring it back.</p>`}
      </div>`;
  }

  #title(): TemplateResult {
    const { session } = this;
    const { target, definition, workspace, library } = session;
    if (target.at === 'page') {
      const page = pageOf(session, target.page);
      return html`<h1>${page?.label}</h1>
        <span class="muted">${page?.description}</span>`;
    }
    if (target.at === 'kind')
      return html`<h1>${wordsOf(target.kind)}</h1>
        <span class="muted">${describe(library.kind(target.kind).description)}</span>`;
    if (target.at === 'file') {
      const pack = workspace.pack(target.file.pack);
      return html`<h1>${target.file.path}</h1>
        <span class="muted">${pack?.label}${pack?.readOnly ? ' · read-only' : ''}</span>`;
    }
    const patching = definition?.own
      ? `patched by ${library.packId}`
      : `edits go into ${library.packId} as a patch`;
    const note =
      definition?.isForeign && packOf(target.id) !== library.packId && !library.pack.readOnly
        ? ` · ${patching}`
        : '';
    return html`${spriteOf(definition) ? picture(session, definition) : nothing}
      <h1>${definition?.name ?? target.id}</h1>
      <span class="muted" title="${target.id}${note}"
        >${target.id}${definition?.isTemplate ? ' · template' : ''}${note}</span
      >`;
  }

  /** Why the visual views may not write just now, with the way out. */
  #obstacle(): TemplateResult | undefined {
    const { session } = this;
    const { target, definition, library, loading } = session;
    const [file] = 'kind' in target ? library.brokenFiles(target.kind) : [];
    if (file) {
      const position = loading.latest.diagnostics.find(
        (found) => found.pack === library.packId && found.file === file.path,
      );
      return html`<span
          >${file.path} does not parse, so this view shows it as it last did, and does not write to it.</span
        >
        <button @click=${() => session.open({ at: 'file', file, position })}>Mend the text</button>`;
    }
    if (!definition?.isRemoved) return undefined;
    return html`<span>A patch removes ${definition.name} from the game.</span>
      ${definition.own?.written === null ? html`<button @click=${() => dropPatch(session, definition)}>Bring it back</button>` : nothing}`;
  }
}
