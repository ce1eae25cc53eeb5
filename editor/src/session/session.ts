import type { Game } from '@lairsmith/core';
import { findJson, type Diagnostic, type JsonEdit, type Path, type Place } from '@lairsmith/packs';
import { Library, type Definition } from '../definitions/library.ts';
import { writeEdits, type DefinitionEdit } from '../definitions/write.ts';
import { positionOf, type Position } from '../workspace/positions.ts';
import { tell } from '../ui/toast.ts';
import type { Saver } from '../workspace/saver.ts';
import { Signal } from '../workspace/signal.ts';
import type { FileRef } from '../workspace/storage.ts';
import { EditError, type Transaction } from '../workspace/transaction.ts';
import type { Pack, Workspace } from '../workspace/workspace.ts';
import { ExtensionPoint, type Extension } from './extension.ts';
import type { Loading } from './loading.ts';
import { Preview } from './preview.ts';
import { Renames } from './renames.ts';

/** What the middle of the editor shows. `view` picks among the views that suit it. */
export type Target = { view?: string } & (
  | { at: 'page'; page: string }
  | { at: 'kind'; kind: string }
  /** `path` leads to a list's item that the form is to show. */
  | { at: 'definition'; kind: string; id: string; path?: Path }
  | { at: 'file'; file: FileRef; position?: Position }
);

/** Where the editor opens, unless its address says otherwise. */
export const START = { at: 'page', page: 'start' } as const satisfies Target;

/** Gives the edits that have to go with one, in the same step. It may tell the user why, or throw an `EditError`. */
export const editFollowers = new ExtensionPoint<
  (session: Session, edit: DefinitionEdit, note: (message: string) => void) => DefinitionEdit[]
>();

/** What all panels share: the files, what they load to, and what is open. It holds no content of its own. */
export class Session {
  readonly changed = new Signal();
  readonly workspace: Workspace;
  readonly game: Game;
  readonly preview: Preview;
  readonly renames = new Renames();
  target: Target = START;
  /** The error that has stopped the running game, if one has. */
  fault: Diagnostic | undefined;
  #extensions = new Map<ExtensionPoint<unknown>, readonly unknown[]>();
  #packKey: string | undefined;
  #library: Library | undefined;

  constructor(
    readonly saver: Saver,
    readonly loading: Loading,
  ) {
    this.workspace = saver.workspace;
    this.game = loading.game;
    this.preview = new Preview(this);
    loading.changed.listen(() => this.#followRenames());
    for (const part of [saver, loading, this.workspace]) part.changed.listen(() => this.changed.send());
  }

  /** The open pack, into which the visual views write: the one chosen, or the last that can be edited. */
  get pack(): Pack {
    const { packs } = this.workspace;
    const pack =
      packs.find(({ key }) => key === this.#packKey) ??
      packs.findLast(({ readOnly }) => !readOnly) ??
      packs.at(-1);
    if (!pack) throw new Error('There is no pack to edit.');
    return pack;
  }

  /** The definitions as the text stands. */
  get library(): Library {
    const [{ packs }, { pack }, { plugins, dropped }] = [this.workspace, this, this.loading.good];
    if (this.#library?.packs !== packs || this.#library.pack !== pack || this.#library.plugins !== plugins) {
      const leftOut = dropped.map(({ source }) => source.label);
      this.#library = new Library(this.game.kinds, packs, pack, plugins, leftOut);
    }
    return this.#library;
  }

  /** The open definition, if one is open and still there. */
  get definition(): Definition | undefined {
    return this.target.at === 'definition' ? this.library.get(this.target.kind, this.target.id) : undefined;
  }

  /** What the loader found, and after that the error that has stopped the game. */
  get diagnostics(): readonly Diagnostic[] {
    const { diagnostics } = this.loading.latest;
    return this.fault ? [...diagnostics, this.fault] : diagnostics;
  }

  /** Adds features, after those that it has. */
  extend(...extensions: Extension[]): void {
    for (const { point, values } of extensions) this.#extensions.set(point, [...this.all(point), ...values]);
    this.changed.send();
  }

  /** All that was added at an extension point, in order. */
  all<Value>(point: ExtensionPoint<Value>): readonly Value[] {
    return (this.#extensions.get(point) ?? []) as readonly Value[];
  }

  /** Takes note of whether an error has stopped the running game. */
  setFault(fault: Diagnostic | undefined): void {
    if (fault === this.fault) return;
    this.fault = fault;
    this.changed.send();
  }

  openPack(key: string): void {
    this.#packKey = key;
    this.changed.send();
  }

  open(target: Target): void {
    this.target = target;
    this.changed.send();
  }

  /** Shows a place that the loader named, in the text. */
  openPlace(place: Place): void {
    const pack = this.loading.packAt(place);
    if (pack) this.open({ at: 'file', file: { pack: pack.key, path: place.file }, position: { ...place } });
  }

  /** Where a definition is written: in the open pack, or else where it is defined. */
  positionOf({ own, origin }: Definition): Position {
    const { file, key } = own ?? origin;
    const text = this.workspace.text(file) ?? '';
    return positionOf(text, findJson(text, [key]).offset);
  }

  /** Does one undoable action, or tells the user why it cannot be done. Says whether it was done. */
  act(
    label: string,
    change: (transaction: Transaction, library: Library) => void,
    gesture?: unknown,
  ): boolean {
    try {
      const notes = this.workspace.transact(
        label,
        (transaction) => change(transaction, this.library),
        gesture,
      );
      if (notes.length > 0) tell(notes.join(' '));
      return true;
    } catch (error) {
      if (!(error instanceof EditError)) throw error;
      tell(error.message);
      this.changed.send();
      return false;
    }
  }

  /** Edits a definition's finished value. What gets written is the smallest change to the open pack. */
  edit(label: string, { kind, id }: Definition, edits: readonly JsonEdit[], gesture?: unknown): boolean {
    const definition = this.library.get(kind.name, id);
    if (!definition) return false;
    return this.act(label, (transaction) => this.write(transaction, { definition, edits }), gesture);
  }

  /** Writes a change to a definition, and what has to follow it elsewhere. */
  write(transaction: Transaction, change: DefinitionEdit): void {
    const note = (message: string) => void transaction.notes.push(message);
    const followers = this.all(editFollowers).flatMap((follow) => follow(this, change, note));
    // Those to the same definition join the change, since each would start from the entry as it was.
    const same = followers.filter(({ definition }) => definition === change.definition);
    const whole = { ...change, edits: [change, ...same].flatMap(({ edits }) => edits) };
    writeEdits(transaction, this.library, [whole, ...followers.filter((one) => !same.includes(one))]);
  }

  #followRenames(): void {
    for (const { kind, from, to } of this.renames.madeIn(this.loading.good.content)) {
      const { target } = this;
      if (target.at === 'definition' && target.kind === kind && target.id === from)
        this.open({ ...target, id: to });
    }
  }
}
