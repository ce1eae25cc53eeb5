import { findJson, type Diagnostic, type JsonEdit, type Place } from '@lairsmith/packs';
import { followEntrance } from '../definitions/entrances.ts';
import { Library, type Definition } from '../definitions/library.ts';
import { writeChanges, type Change } from '../definitions/write.ts';
import { Lab } from '../lab/lab.ts';
import { Playtest } from '../playtest/playtest.ts';
import { positionOf, type Position } from '../text/positions.ts';
import { tell } from '../ui/toast.ts';
import type { Saver } from '../workspace/saver.ts';
import { Signal } from '../workspace/signal.ts';
import type { FileRef } from '../workspace/storage.ts';
import { Refusal, type Transaction } from '../workspace/transaction.ts';
import type { Pack, Workspace } from '../workspace/workspace.ts';
import type { Loading } from './loading.ts';
import { Preview } from './preview.ts';
import { Renames } from './renames.ts';

/** What the middle of the editor shows. `view` picks among the views that suit it. */
export type Target = { view?: string } & (
  | { at: 'kind'; kind: string }
  | { at: 'definition'; kind: string; id: string }
  | { at: 'file'; file: FileRef; position?: Position }
);

/** What all panels share: the files, what they load to, and what is open. It holds no content of its own. */
export class Session {
  readonly changed = new Signal();
  readonly workspace: Workspace;
  readonly playtest = new Playtest(() => this.changed.send());
  readonly lab: Lab;
  readonly preview: Preview;
  readonly renames: Renames;
  target: Target = { at: 'kind', kind: 'layouts' };
  #packKey: string | undefined;
  #library: Library | undefined;

  constructor(
    readonly saver: Saver,
    readonly loading: Loading,
  ) {
    this.workspace = saver.workspace;
    this.lab = new Lab(this);
    this.preview = new Preview(this);
    this.renames = new Renames(this);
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
    const [{ packs }, { pack }, { plugins }] = [this.workspace, this, this.loading.good];
    if (this.#library?.packs !== packs || this.#library.pack !== pack || this.#library.plugins !== plugins) {
      this.#library = new Library(packs, pack, plugins);
    }
    return this.#library;
  }

  /** The open definition, if one is open and still there. */
  get definition(): Definition | undefined {
    return this.target.at === 'definition' ? this.library.get(this.target.kind, this.target.id) : undefined;
  }

  /** What the loader found, and after that the error of a script that has stopped the playtest. */
  get diagnostics(): readonly Diagnostic[] {
    const [{ diagnostics }, { fault }] = [this.loading.latest, this.playtest];
    return fault ? [...diagnostics, fault] : diagnostics;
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
      if (!(error instanceof Refusal)) throw error;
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
  write(transaction: Transaction, change: Change): void {
    const { library, playtest } = this;
    const followers = followEntrance(change, library, playtest.choices, (note) =>
      transaction.notes.push(note),
    );
    writeChanges(transaction, library, [change, ...followers]);
  }
}
