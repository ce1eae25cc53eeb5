import { kindOfFile, manifestSchema, sourceSchema } from '@lairsmith/packs';
import type { editor } from 'monaco-editor/editor';
import { jsonDefaults } from 'monaco-editor/languages/features/json/register';
import type { Library } from '../definitions/library.ts';
import { packOf, shortId } from '../definitions/names.ts';
import { asList } from '../definitions/plain.ts';
import { dependenciesOf, idOfPack, isManifest } from '../definitions/source-files.ts';
import type { Pack } from '../workspace/workspace.ts';

/** A longer list helps nobody, and slows every key stroke. */
const MOST_IDS = 500;
let current = '';

// Problems come from the loader alone, so that the editor and `lairsmith check` never disagree.
jsonDefaults.setModeConfiguration({ ...jsonDefaults.modeConfiguration, diagnostics: false });

/** By kind, the ids and tags that a pack may name, as it would write them. */
function idsInScope(pack: Pack, library: Library): Record<string, string[]> {
  const own = idOfPack(pack);
  const visible = [own, ...dependenciesOf(pack)];
  const entries = library.kinds.map(({ name }) => {
    const ids = library
      .ids(name)
      .filter((id) => visible.includes(packOf(id)))
      .slice(-MOST_IDS);
    const tags = ids.flatMap((id) =>
      asList(library.get(name, id)?.inGame.tags).map((tag) => `#${String(tag)}`),
    );
    return [name, [...ids.map((id) => shortId(id, own)), ...new Set(tags)]] as const;
  });
  return Object.fromEntries(entries.map(([name, ids]) => [name, [...ids]]));
}

/** Gives Monaco the schema for the one JSON file that it shows. */
export function completeFor(pack: Pack, path: string, model: editor.ITextModel, library: Library): void {
  const kind = kindOfFile(path, library.kinds);
  const options = { plugins: library.plugins, ids: idsInScope(pack, library) };
  const schema = JSON.stringify(kind ? sourceSchema(kind, options) : isManifest(path) ? manifestSchema : {});
  // A file's own `$schema` wins over any other, so this one takes the address that the file names.
  const named = /"\$schema"\s*:\s*"([^"]+)"/.exec(model.getValue())?.[1] ?? 'lairsmith://schema';
  const uri = URL.canParse(named, model.uri.toString()) ? new URL(named, model.uri.toString()).href : named;
  if (uri + schema === current) return;
  current = uri + schema;
  jsonDefaults.setDiagnosticsOptions({
    allowComments: true,
    schemaRequest: 'ignore',
    schemas: [{ uri, fileMatch: ['*'], schema: JSON.parse(schema) }],
  });
}
