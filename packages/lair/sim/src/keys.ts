/** A list's items, each with a key that survives edits round it: its id, or else its position. */
export function keyed<Item extends { id?: string }>(items: readonly Item[]): [string, Item][] {
  // Two packs may append the same id, and both items stay.
  const counts = new Map<string, number>();
  return items.map((item, index) => {
    const name = item.id ?? `${index}`;
    const count = counts.get(name) ?? 0;
    counts.set(name, count + 1);
    return [count === 0 ? name : `${name}~${count}`, item];
  });
}
