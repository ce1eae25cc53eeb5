import { typeNameOf, type Game } from '@lairsmith/core';
import { isNumeric, type FieldSchema } from '@lairsmith/packs';
import { childSchema } from '../definitions/schema.ts';
import type { ScriptTemplate } from '../session/points.ts';

type Result = FieldSchema & { oneOf?: Result[]; anyOf?: Result[]; const?: unknown };

/** The least that suits a declaration, as TypeScript. */
function sampleOf(schema: Result): string {
  const [variant] = schema.oneOf ?? schema.anyOf ?? [];
  const word = schema.const ?? schema.default ?? schema.enum?.[0];
  if (variant) return sampleOf(variant);
  if (word !== undefined) return JSON.stringify(word);
  if (isNumeric(schema))
    return String(Math.max(schema.minimum ?? -Infinity, Math.min(0, schema.maximum ?? 0)));
  if (schema.type === 'boolean') return 'false';
  if (schema.type === 'string') return "''";
  if (schema.type === 'array')
    return `[${Array.from({ length: schema.minItems ?? 0 }, () => sampleOf(schema.items ?? {})).join(', ')}]`;
  if (schema.type !== 'object') return 'null';
  const fields = (schema.required ?? []).map((key) => `${key}: ${sampleOf(childSchema(schema, key))}`);
  return fields.length > 0 ? `{ ${fields.join(', ')} }` : '{}';
}

/** A script for any family, whose plugin returns the least that it may. */
export function scriptTemplateOf(family: Game['families'][number]): ScriptTemplate {
  const define = `define${typeNameOf(family)}`;
  const parameters = [family.input && 'input', 'world', 'params', family.memory && 'memory'].filter(Boolean);
  return {
    family: family.name,
    write: (name) => `import { ${define} } from 'lairsmith/plugin';

export default ${define}({
  name: '${name}',
  description: 'Does nothing yet.',
  params: {},
  ${family.method}(${parameters.join(', ')}) {
    return ${sampleOf(family.returns as Result)};
  },
});
`,
  };
}
