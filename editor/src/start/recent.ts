import type { Definition, Library } from '../definitions/library.ts';
import { fullId } from '../definitions/names.ts';
import { asList } from '../definitions/plain.ts';
import { filesOfKind } from '../definitions/source-files.ts';
import type { Session } from '../session/session.ts';

const KEY = 'lairsmith-editor-1-recent';
const MOST_KEPT = 100;

/** Each is a kind and a full id with a space between, the latest first. */
function storedVisits(): string[] {
  try {
    return asList(JSON.parse(localStorage.getItem(KEY) ?? '[]')).map(String);
  } catch {
    return [];
  }
}

/** Notes in the browser which of the user's own definitions were open last. */
export function recordVisits(session: Session): void {
  let last: string | undefined;
  session.changed.listen(() => {
    const { definition } = session;
    const visit = definition?.own && `${definition.kind.name} ${definition.id}`;
    if (visit === undefined || visit === last) return;
    last = visit;
    try {
      localStorage.setItem(KEY, JSON.stringify([...new Set([visit, ...storedVisits()])].slice(0, MOST_KEPT)));
    } catch {
      // An order is not worth an error where storage is full or forbidden.
    }
  });
}

/** Some of what the open pack defines or patches, with what was open last first. */
export function recentWork(library: Library, most: number, visits = storedVisits()): Definition[] {
  const written = new Set(
    library.kinds.flatMap(({ name }) =>
      filesOfKind(library.pack, name).flatMap(({ entries }) =>
        Object.keys(entries).map((key) => `${name} ${fullId(key, library.packId)}`),
      ),
    ),
  );
  const found: Definition[] = [];
  for (const visit of new Set([...visits.filter((one) => written.has(one)), ...written])) {
    const [kind = '', id = ''] = visit.split(' ');
    const definition = library.get(kind, id);
    if (definition && !definition.isRemoved && found.push(definition) === most) break;
  }
  return found;
}
