import { idFrom } from '@lairsmith/packs';
import { html } from 'lit';
import type { Library } from '../definitions/library.ts';
import { addAsset, create } from '../definitions/life-cycle.ts';
import { wordsOf } from '../definitions/names.ts';
import { asFields, asString } from '../definitions/plain.ts';
import { writeEdits } from '../definitions/write.ts';
import type { Session } from '../session/session.ts';
import { showDialog } from '../ui/dialog.ts';
import { tell } from '../ui/toast.ts';
import { nameOf } from './beside.ts';

/** A kind that is made from a file: the field that names the file, and the field by which others use it. */
export interface AssetKind {
  kind: string;
  field: string;
  usedAs: string;
}

const plainName = (fileName: string) =>
  fileName
    .toLowerCase()
    .replace(/^(.*)(\.[^.]*)$/, (_, stem: string, end: string) => (idFrom(stem) || stem) + end);

/** The open pack's definition whose file came from one of a name, and that file's path. */
export function namesakeOf(library: Library, { kind, field }: AssetKind, fileName: string) {
  return library
    .usable(kind)
    .flatMap(({ name, isForeign, origin }) => {
      const path = isForeign ? undefined : asString(asFields(origin.written)[field]);
      return path !== undefined && library.pack.files.has(path) ? { name, path } : [];
    })
    .find(({ path }) => plainName(nameOf(path)) === plainName(fileName));
}

const askToReplace = (fileName: string, owner: string) =>
  showDialog<'replace' | 'both'>(
    'Replace or keep both?',
    (close) =>
      html`<form @submit=${(event: Event) => (event.preventDefault(), close('replace'))}>
        <h2>Replace or keep both?</h2>
        <p>
          <b>${owner}</b> has a file named ${fileName}. Replacing it changes all that uses it, and keeps its
          settings.
        </p>
        <footer>
          <button type="button" @click=${() => close()}>Cancel</button>
          <button type="button" @click=${() => close('both')}>Keep both</button>
          <button class="primary" autofocus>Replace</button>
        </footer>
      </form>`,
  );

function addNew(
  session: Session,
  { kind, field, usedAs }: AssetKind,
  fileName: string,
  bytes: Uint8Array,
): void {
  const { definition } = session;
  const name = session.library.idFor(kind, fileName.replace(/\.[^.]*$/, ''));
  const id = `${session.library.packId}:${name}`;
  const user = definition?.kind.schema.properties?.[usedAs] ? definition : undefined;
  const isDone = session.act(`Add ${fileName}`, (transaction, library) => {
    const path = addAsset(transaction, library, name, fileName, bytes);
    create(transaction, library, kind, name, { [field]: path });
    if (user)
      writeEdits(transaction, library, [
        { definition: user, edits: [{ op: 'set', path: [usedAs], value: id }] },
      ]);
  });
  if (!isDone) return;
  if (user) tell(`${wordsOf(usedAs)} ${name} added, and given to ${user.name}.`);
  else session.open({ at: 'definition', kind, id });
}

/** Copies a file into the assets and defines it, or if the user says so puts it in the place of its namesake. */
export async function takeAsset(
  session: Session,
  asset: AssetKind,
  fileName: string,
  bytes: Uint8Array,
): Promise<void> {
  const old = namesakeOf(session.library, asset, fileName);
  const answer = old ? await askToReplace(fileName, old.name) : 'both';
  if (answer === 'both') addNew(session, asset, fileName, bytes);
  if (answer !== 'replace' || !old) return;
  const isDone = session.act(`Replace ${fileName}`, (transaction, { pack }) =>
    transaction.write({ pack: pack.key, path: old.path }, bytes),
  );
  if (isDone) tell(`${old.name} has the new ${fileName}.`);
}
