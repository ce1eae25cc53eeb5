import { isFields, type Content, type PluginUse } from '@lairsmith/packs';

const found = new WeakMap<object, Record<string, unknown>[]>();

function collect(value: unknown, parts: Record<string, unknown>[]): Record<string, unknown>[] {
  if (isFields(value) && ('use' in value || 'on' in value)) parts.push(value);
  if (typeof value === 'object' && value !== null)
    for (const part of Object.values(value)) collect(part, parts);
  return parts;
}

/** Every use of a plugin and every trigger in some content. Each kind's definitions are searched once. */
export const rulesIn = (content: Content): Record<string, unknown>[] =>
  Object.values(content).flatMap((definitions) => {
    if (!found.has(definitions)) found.set(definitions, collect(definitions, []));
    return found.get(definitions)!;
  });

/** Every use of one plugin in some content. */
export const usesIn = (content: Content, plugin: string): PluginUse[] =>
  rulesIn(content).filter((rule): rule is PluginUse => rule.use === plugin);
