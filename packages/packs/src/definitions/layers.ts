import { resolveName } from '../merge/names.ts';
import { ID, ID_RULE } from '../merge/plain.ts';
import { keyOf, type Layer } from '../merge/writing.ts';
import { isError, type Fault, type FileName, type Problem } from '../problems.ts';
import type { Scope } from '../scope.ts';
import type { ParsedFile } from '../text/parse.ts';
import { describe, identical, isFields, own, quote, type Fields } from '../values.ts';

/** The entries of one content file. */
export interface FileLayers {
  layers: Layer[];
  problems: Problem[];
  /** True when it may define ids that could not be read. */
  isUnread: boolean;
}

/** Past this many faulty entries a pack is going to be left out anyway, so the rest are not read. */
export const MOST_FAULTY = 2000;

/** Whether a layer's key is `*` or `#tag`. */
export const isWildcard = ({ id }: Layer) => id === '*' || id.startsWith('#');

const invalid = (message: string, hint?: string): Fault => ({ code: 'invalid-value', message, hint });

const NAME = ID.source.slice(1, -1);
const KEY = new RegExp(`^(\\*|(#|${NAME}:)?${NAME})$`);

function keyFault(key: string): Fault | undefined {
  if (KEY.test(key)) return undefined;
  const mended = key
    .replace(/([a-z])([A-Z])/g, '$1-$2')
    .toLowerCase()
    .trim()
    .replace(/\s+/g, '-');
  const hint = /^#?[a-z][\w:-]*$/.test(mended) && mended !== key ? `Did you mean "${mended}"?` : undefined;
  return invalid(`${quote(key)} is not an id. Ids are ${ID_RULE}.`, hint);
}

function bodyFault({ key, action, body }: Layer): Fault | undefined {
  if (isFields(body) || action === 'remove') return undefined;
  const hint = body === null ? 'To remove a definition, give its full id: "pack:name": null.' : undefined;
  return invalid(`${quote(key)} must be an object of fields, not ${describe(body)}.`, hint);
}

function shapeFault(value: unknown): Fault | undefined {
  if (!isFields(value)) {
    const hint = 'Write { "my-id": { …fields } }: each id is a key, not a field.';
    return invalid(`A content file is one object from id to definition, not ${describe(value)}.`, hint);
  }
  const isLoneDefinition = ['id', 'name', 'extends'].some((key) => typeof own(value, key) === 'string');
  return isLoneDefinition
    ? invalid('This definition has no id round it.', 'Write { "my-id": { …fields } }.')
    : undefined;
}

/** Splits a content file into definitions, patches and removals. Those for an absent optional pack are passed over. */
export function readLayers(
  { file: { pack, name }, value, problems: parsing }: Omit<ParsedFile, 'file'> & { file: FileName },
  kind: string,
  scope: Scope,
): FileLayers {
  const file = { pack, name };
  if (value === undefined) return { layers: [], problems: parsing, isUnread: parsing.length > 0 };
  const unshaped = shapeFault(value);
  if (unshaped) return { layers: [], problems: [{ ...unshaped, spot: { file, at: [] } }], isUnread: true };
  const result: FileLayers = { layers: [], problems: [...parsing], isUnread: false };
  const entries = value as Fields;
  let errors = 0;
  const report = (problem: Problem) => {
    if (isError(problem)) errors++;
    result.problems.push(problem);
  };
  for (const key of Object.keys(entries)) {
    if (errors >= MOST_FAULTY) return { ...result, isUnread: true };
    if (key === '$schema') continue;
    const layer: Layer = { file, key, id: key, action: 'patch', body: entries[key] };
    const badKey = keyFault(key);
    if (badKey) report({ ...badKey, spot: keyOf(layer) });
    if (key.includes(':')) {
      const target = resolveName(scope, scope.packs.get(file.pack)!, kind, key);
      if (target.is === 'refused' && !badKey) report({ ...target.fault, spot: keyOf(layer) });
      if (target.is !== 'found' || badKey) continue;
      if (target.warning) report({ ...target.warning, spot: keyOf(layer) });
      layer.id = target.id;
      if (layer.body === null) layer.action = 'remove';
    } else if (!isWildcard(layer)) {
      layer.id = `${file.pack}:${key}`;
      layer.action = own(layer.body, 'abstract') === true ? 'template' : 'define';
    }
    const badBody = bodyFault(layer);
    if (badBody) report({ ...badBody, spot: { file, at: [key] } });
    result.layers.push(layer);
  }
  return result;
}

/** A file's entries, with those of its earlier state in the places of the ones that have not changed. */
export function keepUnchanged(read: FileLayers, earlier: FileLayers | undefined): FileLayers {
  if (!earlier) return read;
  const byKey = new Map(earlier.layers.map((layer) => [layer.key, layer]));
  const layers = read.layers.map((layer) => {
    const old = byKey.get(layer.key);
    return old && identical(old.body, layer.body) ? old : layer;
  });
  return { ...read, layers };
}
