type Definitions = Readonly<Record<string, unknown>>;

const lists = new WeakMap<Definitions, readonly unknown[]>();

/** Freezes a kind's definitions, and keeps the list that they were gathered as. */
export function sealDefinitions(definitions: Definitions, list: readonly unknown[]): Definitions {
  lists.set(definitions, list);
  return Object.freeze(definitions);
}

/** A kind's definitions in their order. On thousands of keys, `Object.values` would be a tenth of a reload. */
export const listOf = (definitions: Definitions): readonly unknown[] =>
  lists.get(definitions) ?? Object.values(definitions);
