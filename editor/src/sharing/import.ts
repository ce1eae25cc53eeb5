import { LIMITS, readZip } from '@lairsmith/packs';
import { addAsset, create } from '../definitions/life-cycle.ts';
import { wordsOf } from '../definitions/names.ts';

import { writeChanges } from '../definitions/write.ts';

import type { Session } from '../session/session.ts';
import { tell } from '../ui/toast.ts';

/** Takes in one sort of file that the user drops on the editor. */
interface Importer {
  extensions: readonly string[];
  take(session: Session, name: string, bytes: Uint8Array): Promise<void> | void;
}

const extensionOf = (name: string) => name.slice(name.lastIndexOf('.') + 1).toLowerCase();

/** Copies a file into the assets and defines it. An open definition with a field for it is given it too. */
const assetImporter = (kind: string, field: string, usedAs: string, extensions: string[]): Importer => ({
  extensions,
  take(session, fileName, bytes) {
    const { definition } = session;
    const name = session.library.idFor(kind, fileName.replace(/\.[^.]*$/, ''));

    const id = `${session.library.packId}:${name}`;
    const user = definition?.kind.schema.properties?.[usedAs] ? definition : undefined;
    const isDone = session.act(`Add ${fileName}`, (transaction, library) => {
      const path = addAsset(transaction, library, name, fileName, bytes);
      create(transaction, library, kind, name, { [field]: path });
      if (user)
        writeChanges(transaction, library, [
          { definition: user, edits: [{ op: 'set', path: [usedAs], value: id }] },
        ]);
    });
    if (!isDone) return;
    if (user) tell(`${wordsOf(usedAs)} ${name} added, and given to ${user.name}.`);
    else session.open({ at: 'definition', kind, id });
  },
});

const packImporter: Importer = {
  extensions: ['zip'],
  async take(session, name, bytes) {
    const { shelf } = session.saver.storage;
    if (!shelf) return tell(`To load ${name} beside your pack, give it to "lairsmith dev" too.`);
    const source = readZip(bytes, name.replace(/\.zip$/i, ''));
    const [problem] = source.problems ?? [];
    if (problem) return tell(problem.message);
    const key = await shelf.add(source);
    await session.saver.sync();
    session.openPack(key);
  },
};

/** The sorts of file that can be dropped on the editor, or picked with "Import a file". */
const IMPORTERS: readonly Importer[] = [
  assetImporter('sprites', 'image', 'sprite', ['png', 'svg']),
  assetImporter('sounds', 'file', 'sound', ['wav', 'ogg', 'mp3']),
  packImporter,
];

const EXTENSIONS = IMPORTERS.flatMap(({ extensions }) => extensions.map((extension) => `.${extension}`));

/** Takes in files, each by the importer for its type. */
export async function importFiles(session: Session, files: Iterable<File>): Promise<void> {
  for (const file of Array.from(files)) {
    const importer = IMPORTERS.find(({ extensions }) => extensions.includes(extensionOf(file.name)));
    try {
      if (!importer) tell(`${file.name} is not of a type that can be imported: ${EXTENSIONS.join(', ')}.`);
      else if (file.size > LIMITS.packBytes) tell(`${file.name} is larger than a pack may be.`);
      else await importer.take(session, file.name, new Uint8Array(await file.arrayBuffer()));
    } catch (error) {
      tell(`${file.name} was not imported. ${error instanceof Error ? error.message : ''}`);
    }
  }
}

/** Lets the user pick files to take in. */
export function pickFiles(session: Session): void {
  const input = Object.assign(document.createElement('input'), {
    type: 'file',
    multiple: true,
    accept: EXTENSIONS.join(),
  });
  input.addEventListener('change', () => void importFiles(session, input.files ?? []));
  input.click();
}
