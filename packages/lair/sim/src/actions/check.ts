import type { CheckContext, Finding } from '@lairsmith/packs';

interface Lister {
  actions?: readonly string[];
  shop?: Lister;
  keeper?: Lister;
  placements?: readonly { with?: object }[];
}

const LISTERS = ['keepers', 'monsters', 'traps', 'items', 'campaigns', 'tests', 'layouts'];

const lists = ({ actions, shop, keeper, placements }: Lister, id: string): boolean =>
  [actions, shop?.actions, keeper?.actions].some((list) => list?.includes(id)) ||
  placements?.some((placement) => JSON.stringify(placement.with ?? {}).includes(`"${id}"`)) === true;

/** Warns of an action that no player can come by. One with a tag may be there for other packs. */
export function* checkAction(
  { tags }: { tags: readonly string[] },
  { id, content }: CheckContext,
): Generator<Finding> {
  const isListedIn = (kind: string) =>
    Object.values(content[kind] ?? {}).some((each) => lists(each as Lister, id));
  if (tags.length > 0 || LISTERS.some(isListedIn)) return;
  yield {
    severity: 'warning',
    code: 'idle-rule',
    message: 'Nothing lists this action, so no player can use it.',
    hint: `Add it to the "actions" of a keeper, a monster, a trap, an item or a campaign's "shop", or give it a tag.`,
    path: [],
  };
}
