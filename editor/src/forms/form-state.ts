import type { Diagnostic, Path } from '@lairsmith/packs';
import type { Definition } from '../definitions/library.ts';
import { isSame, valueAt } from '../definitions/plain.ts';
import { writeRaw } from '../definitions/write.ts';
import type { Session } from '../session/session.ts';
import type { Form } from './field.ts';

function problemsOf({ loading, library }: Session, { own, inherited }: Definition): Map<string, Diagnostic> {
  const inEntry = loading.latest.diagnostics.filter(
    ({ pack, file, path }) => pack === library.packId && file === own?.file.path && path?.[0] === own.key,
  );
  // What is appended to an empty list keeps its index.
  const inForm = (path: Path) =>
    path.filter((key, at) => key !== '$append' || !isSame(valueAt(inherited, path.slice(0, at)), []));
  return new Map(
    inEntry.map((diagnostic) => [inForm(diagnostic.path?.slice(1) ?? []).join('/'), diagnostic]),
  );
}

/** Remembers what the user has unfolded in the forms of one element. */
export class FormState {
  #unfolded = new Set<string>();
  #folded = new Map<string, boolean>();

  constructor(private readonly host: { session: Session; requestUpdate(): void }) {}

  formFor(definition: Definition): Form {
    const { session } = this.host;
    const keyOf = (path: Path) => JSON.stringify([definition.id, path]);
    return {
      session,
      definition,
      key: `${definition.kind.name} ${definition.id}`,
      current: (library) => library.get(definition.kind.name, definition.id),
      write: (transaction, change) => session.write(transaction, change),
      reset: (transaction, path) => writeRaw(transaction, session.library, definition, path),
      problems: problemsOf(session, definition),
      showsHistory: (path) => this.#unfolded.has(keyOf(path)),
      isFolded: (path, atFirst) => {
        // It is settled at first sight, so that a group does not fold up as it is being filled.
        if (!this.#folded.has(keyOf(path))) this.#folded.set(keyOf(path), atFirst());
        return this.#folded.get(keyOf(path)) === true;
      },
      fold: (path, isFolded) => {
        this.#folded.set(keyOf(path), isFolded);
        this.host.requestUpdate();
      },
      toggleHistory: (path) => {
        if (!this.#unfolded.delete(keyOf(path))) this.#unfolded.add(keyOf(path));
        this.host.requestUpdate();
      },
    };
  }
}
