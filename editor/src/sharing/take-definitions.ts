import { isFields, kindOfFile, parseJson, type JsonEdit } from '@lairsmith/packs';
import { html } from 'lit';
import { fullId } from '../definitions/names.ts';
import { filesOfKind, isManifest } from '../definitions/source-files.ts';
import { homeFile, requireNamed, requireParsed } from '../definitions/write.ts';
import type { Session } from '../session/session.ts';
import { positionOf } from '../workspace/positions.ts';
import { ask } from '../ui/dialog.ts';
import { tell } from '../ui/toast.ts';
import { textOf } from '../workspace/bytes.ts';
import { EditError } from '../workspace/transaction.ts';

/** Adds the entries of a dropped file such as `sprites.json` to the open pack. It asks before it replaces any. */
export async function takeDefinitions(session: Session, name: string, bytes: Uint8Array): Promise<void> {
  if (isManifest(name)) throw new EditError("Drop the pack's whole folder, or its zip.");
  const kind = kindOfFile(name, session.game.kinds)?.name;
  if (!kind)
    throw new EditError(
      `It is neither a Tiled or LDtk map, nor named for a kind, as ${session.game.kinds[0]?.name}.json is.`,
    );
  const text = textOf(bytes) ?? '';
  const parsed = parseJson(text);
  if (!parsed.ok) throw new EditError(`It does not parse, at line ${positionOf(text, parsed.offset).line}.`);
  if (!isFields(parsed.value)) throw new EditError(`It holds no object of ${kind} by id.`);

  const entries = Object.entries(parsed.value).filter(([key]) => !key.startsWith('$'));
  const placesOfOwn = () => {
    const { pack, packId } = session.library;
    const places = filesOfKind(pack, kind).flatMap(({ file, entries: own }) =>
      Object.keys(own).map((key) => [fullId(key, packId), { file, key }] as const),
    );
    const byId = new Map(places);
    return entries.map(([key]) => byId.get(fullId(key, packId)));
  };
  const replaced = placesOfOwn().flatMap((place) => place?.key ?? []);
  const body = html`<p>${name} has entries that ${session.pack.label} has too. You can undo this.</p>
    <p><b>${replaced.slice(0, 12).join(', ')}${replaced.length > 12 ? ', …' : ''}</b></p>`;
  if (replaced.length > 0 && !(await ask({ title: `Replace these ${kind}?`, action: 'Replace', body })))
    return;

  const isDone = session.act(`Import ${name}`, (transaction, library) => {
    requireParsed(library, kind);
    const [home, places] = [homeFile(library, kind), placesOfOwn()];
    const byPath = new Map<string, JsonEdit[]>();
    for (const [index, [key, value]] of entries.entries()) {
      const { file, key: known } = places[index] ?? { file: home, key };
      const edits = byPath.get(file.path) ?? [];
      byPath.set(file.path, edits);
      edits.push({ op: 'set', path: [known], value });
    }
    // A file that is all new goes in as it is, with its comments.
    if (!transaction.bytes(home) && places.every((place) => !place)) transaction.write(home, bytes);
    else for (const [path, edits] of byPath) transaction.edit({ pack: home.pack, path }, edits);
    requireNamed(transaction, library, text);
  });
  if (!isDone) return;
  session.open({ at: 'kind', kind });
  tell(`Imported ${name}.`);
}
