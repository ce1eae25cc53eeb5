import { canReplace, type LoadedGame } from '@lairsmith/core';
import type { Definition, Library } from '../definitions/library.ts';
import type { TextBinding } from '../ui/text-box.ts';
import { delayFor } from './loading.ts';
import type { Session } from './session.ts';
import { tryEdit, type PackEdit } from './trial.ts';

/** What a text that is typed does to the open pack. */
interface TypedEdit {
  /** Its name in the undo history. */
  action: string;
  change: (text: string) => PackEdit;
  /** Whether the game follows it while it is typed. */
  isPlayed?: boolean;
}

/** The value that is being typed, as the game and the pictures show it. No file, undo step or forecast has it. */
export class Preview {
  #change: PackEdit | undefined;
  #game: LoadedGame | undefined;
  #library: Library | undefined;
  #costMs = 0;

  constructor(private readonly session: Session) {
    session.loading.changed.listen(() => {
      if (this.#change) this.#show(this.#change);
      else if (session.loading.isCurrent) this.#game = undefined;
    });
  }

  /** What the game beside the editor plays. */
  get game(): LoadedGame {
    return this.#game ?? this.session.loading.good;
  }

  /** The definitions with the value that is being typed. */
  get library(): Library {
    return this.#library ?? this.session.library;
  }

  /** A definition with the value that is being typed. It is to be drawn, never edited. */
  of(definition: Definition): Definition {
    return this.#library?.get(definition.kind.name, definition.id) ?? definition;
  }

  /** Ties a text box to the open pack: the loader judges each text, and a commit is one step to undo. */
  bind({ action, change, isPlayed = true }: TypedEdit): Omit<TextBinding, 'label' | 'text'> {
    return {
      isSaved: true,
      checkDelayMs: () => delayFor(this.#costMs),
      check: (text) => this.#show(change(text), isPlayed),
      commit: (text) => this.#commit(action, change(text)),
      cancel: () => this.#end(),
    };
  }

  #show(change: PackEdit, isPlayed = true): string | undefined {
    const { session } = this;
    const started = performance.now();
    const trial = tryEdit(session, change);
    // A text that is refused before it is loaded costs nothing, and says nothing of the next.
    this.#costMs = Math.max(performance.now() - started, typeof trial === 'string' ? this.#costMs : 0);
    if (typeof trial === 'string' || !isPlayed) {
      this.#end();
      return typeof trial === 'string' ? trial : undefined;
    }
    const { packs, pack, game } = trial;
    this.#change = change;
    this.#library = session.library.withPacks(packs, pack);
    this.#game = canReplace(session.loading.good, game) ? game : undefined;
    session.changed.send();
    return undefined;
  }

  #commit(action: string, change: PackEdit): string | undefined {
    const { session } = this;
    const trial = tryEdit(session, change);
    const previewed = this.#game;
    this.#end();
    if (typeof trial === 'string') return trial;
    // The very bytes that were tried, which the loader has already read.
    session.act(action, (transaction) => {
      for (const tried of trial.transaction.changes.values()) transaction.put(tried);
      transaction.notes.push(...trial.transaction.notes);
    });
    // Or the game would go back to the old value until the new one has loaded.
    if (!session.loading.isCurrent) this.#game = previewed;
    return undefined;
  }

  #end(): void {
    if (!this.#change) return;
    this.#change = this.#game = this.#library = undefined;
    this.session.changed.send();
  }
}
