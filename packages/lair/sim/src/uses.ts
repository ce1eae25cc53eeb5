// Searches of all content, which checks repeat after each edit. They use loops, since `flatMap` is slow on long lists.
import { isFields, type Content, type PluginUse } from '@lairsmith/packs';

type Fields = Record<string, unknown>;

/** Remembers a search of each frozen object. */
function once(search: (value: object) => Fields[]): (value: object) => Fields[] {
  const found = new WeakMap<object, Fields[]>();
  return (value) => found.get(value) ?? found.set(value, search(value)).get(value)!;
}

const joined = (lists: Fields[][]) => ([] as Fields[]).concat(...lists);
// On an object of thousands of keys, `Object.values` takes three times as long.
const listOf = once((definitions) =>
  Object.keys(definitions).map((id) => (definitions as Content[string])[id] as Fields),
);

/** The definitions of some kinds. */
export const definitionsOf = (content: Content, kinds: readonly string[]): Fields[] =>
  joined(kinds.map((kind) => listOf(content[kind] ?? {})));

function collect(value: unknown, parts: Fields[]): Fields[] {
  if (isFields(value) && ('use' in value || 'on' in value)) parts.push(value);
  if (typeof value === 'object' && value !== null)
    for (const part of Object.values(value)) collect(part, parts);
  return parts;
}

const rulesOf = once((definition) => collect(definition, []));

const rulesOfKind = once((definitions) => {
  const rules: Fields[] = [];
  for (const definition of listOf(definitions)) for (const rule of rulesOf(definition)) rules.push(rule);
  return rules;
});

/** Every use of a plugin and every trigger in some content. Each definition is searched once. */
export const rulesIn = (content: Content): Fields[] => joined(Object.values(content).map(rulesOfKind));

const usesOfKind = new WeakMap<object, Map<string, Fields[]>>();

function usesAmong(definitions: object, plugin: string): Fields[] {
  const known = usesOfKind.get(definitions) ?? new Map<string, Fields[]>();
  const uses = known.get(plugin) ?? rulesOfKind(definitions).filter(({ use }) => use === plugin);
  usesOfKind.set(definitions, known.set(plugin, uses));
  return uses;
}

/** Every use of one plugin in some content. */
export const usesIn = (content: Content, plugin: string): PluginUse[] =>
  joined(Object.values(content).map((definitions) => usesAmong(definitions, plugin))) as PluginUse[];
