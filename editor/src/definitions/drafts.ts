import { KindDraft, sameItems, type DraftPack, type Kind, type PluginDeclaration } from '@lairsmith/packs';
import { packOf } from './names.ts';

/** A kind's draft, and its full ids with the open pack's first. */
export interface ListedDraft {
  draft: KindDraft;
  ids: readonly string[];
}

const latest = new WeakMap<Kind, ListedDraft & { makings: unknown[] }>();

/** Drafts a kind, unless nothing that it is made from has changed since the last time. An edit changes few kinds. */
export function draftKind(
  kind: Kind,
  packs: readonly DraftPack[],
  plugins: readonly PluginDeclaration[],
  open: string,
): ListedDraft {
  const makings = [
    open,
    ...plugins.flatMap(({ family, name, params }) => [family, name, params]),
    ...packs.flatMap(({ manifest, isLeftOut, assets, files }) => [
      JSON.stringify(manifest),
      isLeftOut,
      ...assets,
      ...files.flatMap(({ name, value }) => [name, value]),
    ]),
  ];
  const known = latest.get(kind);
  if (known && sameItems(known.makings, makings)) return known;
  const draft = new KindDraft(kind, packs, plugins, open);
  const [own, others]: [string[], string[]] = [[], []];
  for (const id of draft.ids()) (packOf(id) === open ? own : others).push(id);
  const listed = { draft, ids: own.concat(others), makings };
  latest.set(kind, listed);
  return listed;
}
