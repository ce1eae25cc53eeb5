import { isFields, type Content, type PluginUse } from '@lairsmith/packs';

const found = new WeakMap<object, Record<string, unknown>[]>();

function collect(value: unknown, parts: Record<string, unknown>[]): Record<string, unknown>[] {
  if (isFields(value) && ('use' in value || 'on' in value)) parts.push(value);
  if (typeof value === 'object' && value !== null)
    for (const part of Object.values(value)) collect(part, parts);
  return parts;
}

function once(value: object, search: () => Record<string, unknown>[]): Record<string, unknown>[] {
  if (!found.has(value)) found.set(value, search());
  return found.get(value)!;
}

const rulesOf = (definition: unknown) => once(definition as object, () => collect(definition, []));

const rulesOfKind = (kind: object) => once(kind, () => Object.values(kind).flatMap(rulesOf));

/** Every use of a plugin and every trigger in some content. Each definition is searched once. */
export const rulesIn = (content: Content): Record<string, unknown>[] =>
  ([] as Record<string, unknown>[]).concat(...Object.values(content).map(rulesOfKind));

/** Every use of one plugin in some content. */
export const usesIn = (content: Content, plugin: string): PluginUse[] =>
  rulesIn(content).filter((rule): rule is PluginUse => rule.use === plugin);
