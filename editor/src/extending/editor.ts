import type {
  Editor,
  EditorCommand,
  EditorImporter,
  EditorOverlay,
  EditorPanel,
  EditorPlanner,
  EditorView,
  LoadedGame,
} from '@lairsmith/core';
import { layoutRolesOf, timelineRolesOf, type JsonEdit } from '@lairsmith/packs';
import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { create } from '../definitions/life-cycle.ts';
import { singular } from '../definitions/names.ts';
import { valueAt } from '../definitions/plain.ts';
import { overlays } from '../layouts/extension.ts';
import { commands, panels, views } from '../session/points.ts';
import type { Session } from '../session/session.ts';
import { importers } from '../sharing/import.ts';
import { tell } from '../ui/toast.ts';
import './drawing.ts';
import { timelineExtensions } from '../waves/extension.ts';
import type { Drawing } from './drawing.ts';
import { layerOf } from './overlay.ts';
import { timelineOf } from './planner.ts';

/** The public face of a session. A game's bundle has its own copy of every library, so only plain values cross it. */
export class PublicEditor implements Editor {
  constructor(readonly session: Session) {}

  get loaded(): LoadedGame {
    return this.session.loading.good;
  }

  get opened(): Editor['opened'] {
    const { target } = this.session;
    if (!('kind' in target)) return undefined;
    return { kind: target.kind, id: target.at === 'definition' ? target.id : undefined };
  }

  addPanel(panel: EditorPanel<LoadedGame>): void {
    const render = () => this.#drawing(panel, (element, loaded) => panel.render(element, loaded));
    this.session.extend(panels.of({ label: panel.label, render }));
  }

  addView(view: EditorView<LoadedGame, string>): void {
    const { name: kind } = this.session.library.kind(view.kind);
    const render = ({ definition, preview }: Session) => {
      if (definition?.kind.name !== kind) return false;
      return valueAt(preview.game.content, [kind, definition.id])
        ? this.#drawing(view, (element, loaded) => view.render(element, loaded, definition.id))
        : html`<p class="empty">${definition.name} is not in the game as it last loaded.</p>`;
    };
    this.session.extend(views.of({ label: view.label, render }));
  }

  addOverlay(overlay: EditorOverlay<LoadedGame, string>): void {
    if (!layoutRolesOf(this.session.library.kind(overlay.kind)))
      throw new RangeError(`An overlay needs a kind with the role "grid", and "${overlay.kind}" has none.`);
    this.session.extend(overlays.of(layerOf(overlay)));
  }

  addPlanner(planner: EditorPlanner<LoadedGame, string>): void {
    const roles = timelineRolesOf(this.session.library.kind(planner.kind));
    if (!roles)
      throw new RangeError(`A planner needs a kind with the role "groups", and "${planner.kind}" has none.`);
    this.session.extend(timelineExtensions.of(timelineOf(planner, roles)));
  }

  addCommand(command: EditorCommand): void {
    const { label, keys } = command;
    const run = () =>
      Promise.resolve()
        .then(() => command.run())
        .catch((error: Error) => tell(`${label} failed. ${error.message}`));
    this.session.extend(commands.of(() => [{ label, keys, run }]));
  }

  addImporter(importer: EditorImporter): void {
    const { extensions } = importer;
    this.session.extend(importers.of({ extensions, take: (_, name, bytes) => importer.read(name, bytes) }));
  }

  open(kind: string, id?: string): void {
    this.session.library.kind(kind);
    this.session.open(id === undefined ? { at: 'kind', kind } : { at: 'definition', kind, id });
  }

  edit(kind: string, id: string, edits: readonly JsonEdit[]): boolean {
    const definition = this.session.library.get(kind, id);
    return definition !== undefined && this.session.edit(`Change ${definition.name}`, definition, edits);
  }

  create(kind: string, name: string, fields: Record<string, unknown>): string | undefined {
    const { library } = this.session;
    const key = library.idFor(kind, name);
    const isDone = this.session.act(`New ${singular(kind)} ${name}`, (transaction) =>
      create(transaction, library, kind, key, { name, ...fields }),
    );
    return isDone ? `${library.packId}:${key}` : undefined;
  }

  notify(message: string): void {
    tell(message);
  }

  #drawing(owner: object, draw: Drawing['draw']): TemplateResult {
    return html`${keyed(owner, html`<ls-drawing .session=${this.session} .draw=${draw}></ls-drawing>`)}`;
  }
}

/** The whole session behind an editor, for an extension that is built together with it. */
export const sessionOf = (editor: Editor): Session => (editor as PublicEditor).session;
