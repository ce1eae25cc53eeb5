import type { CheckContext, Finding } from '@lairsmith/packs';

interface Lister {
  actions?: readonly string[];
  shop?: Lister;
  keeper?: Lister;
  placements?: readonly { with?: object }[];
}

const LISTERS = ['keepers', 'monsters', 'traps', 'items', 'campaigns', 'tests', 'layouts'];

const listings = new WeakMap<object, string>();

/** All that a kind's definitions write where an action may be named, as JSON. Each action asks for it. */
function listingOf(definitions: object = {}): string {
  if (!listings.has(definitions)) {
    const lists: unknown[] = [];
    for (const { actions, shop, keeper, placements = [] } of Object.values(definitions) as Lister[]) {
      for (const list of [actions, shop?.actions, keeper?.actions]) if (list?.length) lists.push(list);
      for (const placement of placements) lists.push(placement.with);
    }
    listings.set(definitions, JSON.stringify(lists));
  }
  return listings.get(definitions)!;
}

/** Warns of an action that no player can come by. One with a tag may be there for other packs. */
export function* checkAction(
  { tags }: { tags: readonly string[] },
  { id, content }: CheckContext,
): Generator<Finding> {
  const isListedIn = (kind: string) => listingOf(content[kind]).includes(`"${id}"`);
  if (tags.length > 0 || LISTERS.some(isListedIn)) return;
  yield {
    severity: 'warning',
    code: 'idle-rule',
    message: 'Nothing lists this action, so no player can use it.',
    hint: `Add it to the "actions" of a keeper, a monster, a trap, an item or a campaign's "shop", or give it a tag.`,
    path: [],
  };
}
