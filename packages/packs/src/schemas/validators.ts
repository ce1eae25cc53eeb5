import { Ajv } from 'ajv';
import standalone from 'ajv/dist/standalone/index.js';
import type { Validator } from '../definitions/build.ts';
import type { FieldSchema } from '../fields.ts';
import type { Kind } from '../kind.ts';
import { isYielding } from '../more-fields.ts';

/**
 * Leaves out what no check reads, and the shared fields that a plugin may have a parameter in place of. The loader
 * checks those by the plugin.
 */
function toValidate(key: string, value: FieldSchema | null): unknown {
  if (key === 'x-role' || (key === 'description' && typeof value === 'string')) return undefined;
  if (value?.['x-role']?.is !== 'plugin') return value;
  const firm = Object.entries(value.properties ?? {}).filter(([, field]) => !isYielding(field));
  return { ...value, properties: Object.fromEntries(firm) };
}

function ajvFor(kinds: readonly Kind[], source: boolean): Ajv {
  // The loader words errors itself, and its declarations carry keywords of their own.
  const ajv = new Ajv({
    strict: false,
    strictNumbers: true,
    messages: false,
    meta: false,
    validateSchema: false,
    // Lengths are counted as the loader counts them, and no check calls on ajv's own modules, which a page lacks.
    unicode: false,
    loopEnum: Infinity,
    logger: false,
    code: { source, esm: true },
  });
  for (const { name, schema } of kinds)
    ajv.addSchema(JSON.parse(JSON.stringify(schema, toValidate)) as object, name);
  return ajv;
}

/** Validators for kinds, each compiled when first used. That takes `eval`, which a strict page forbids. */
export function compileValidators(kinds: readonly Kind[]): Record<string, Validator> {
  const ajv = ajvFor(kinds, false);
  const lazily = (name: string) => ({ enumerable: true, get: () => ajv.getSchema(name) });
  return Object.defineProperties({}, Object.fromEntries(kinds.map(({ name }) => [name, lazily(name)])));
}

/** The source of a module that exports the same as `validators`, compiled ahead. */
export function validatorsSource(kinds: readonly Kind[]): string {
  const exported = kinds.map(({ name }, index) => ({ name, identifier: `kind${index}` }));
  const code = standalone(
    ajvFor(kinds, true),
    Object.fromEntries(exported.map(({ name, identifier }) => [identifier, name])),
  );
  const table = exported.map(({ name, identifier }) => `${JSON.stringify(name)}: ${identifier}`);
  // Only the verdict is read. The errors that ajv would build are most of the code, which every player downloads.
  const verdicts = code.replaceAll(/validate\d+\.errors = \[\{instancePath.*?\}\];(?=return false;)/g, '');
  return `${verdicts.replaceAll('export const ', 'const ')}\nexport const validators = { ${table.join(', ')} };\n`;
}
