import type { Diagnostic, Path } from '@lairsmith/packs';
import { getLocation } from 'jsonc-parser';
import type { Definition } from '../definitions/library.ts';
import type { Session } from '../session/session.ts';
import { offsetOf } from '../workspace/positions.ts';
import type { Form } from './field.ts';

/** Each costs a scan of the file, and more than these would only repeat the list of problems. */
const MOST_PROBLEMS = 40;

function problemsOf({ loading, workspace, library }: Session, { own }: Definition): Map<string, Diagnostic> {
  const problems = new Map<string, Diagnostic>();
  const text = own && workspace.text(own.file);
  if (!own || !text) return problems;
  const inFile = loading.latest.diagnostics.filter(
    ({ pack, file }) => pack === library.packId && file === own.file.path,
  );
  for (const diagnostic of inFile.slice(0, MOST_PROBLEMS)) {
    const [key, ...path] = getLocation(text, offsetOf(text, diagnostic) + 1).path;
    if (key === own.key) problems.set(path.filter((step) => step !== '').join('/'), diagnostic);
  }
  return problems;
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
