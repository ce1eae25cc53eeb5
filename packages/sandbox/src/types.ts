import { isOptional } from '@lairsmith/packs';
import fieldTypes from './field-types.d.ts.txt?raw';
import {
  typeNameOf,
  type FamilyDeclaration,
  type QueryDeclaration,
  type Schema,
  type ScriptInterface,
} from './interface.ts';

/** The declarations of the named types that have been met, by name. */
type Named = Map<string, string>;

const comment = (text: string | undefined) => (text ? `/** ${text.replaceAll('*/', '* /')} */\n` : '');
const block = (members: string[]) => `{\n${members.join('\n').replaceAll(/^/gm, '  ')}\n}`;
const keyOf = (key: string) => (/^[a-z_$][\w$]*$/i.test(key) ? key : JSON.stringify(key));
const memberOf = (key: string, schema: Schema, named: Named) =>
  `${keyOf(key)}${isOptional(schema) ? '?' : ''}: ${typeOf(schema, named)}`;

function structureOf(schema: Schema, named: Named): string {
  const { type, enum: words, oneOf, items, properties, additionalProperties: others } = schema;
  if (schema['x-role']?.is === 'formula') return 'Formula';
  if (oneOf) return oneOf.map((variant) => typeOf(variant, named)).join(' | ');
  if (words) return words.map((word) => `'${word.replaceAll(/['\\]/g, '\\$&')}'`).join(' | ');
  if (items) {
    const item = typeOf(items, named);
    return /^\w+$/.test(item) ? `${item}[]` : `(${item})[]`;
  }
  if (properties) {
    const members = Object.entries(properties).map(
      ([key, field]) =>
        `${comment(field.description)}${schema['x-view'] ? 'readonly ' : ''}${memberOf(key, field, named)};`,
    );
    return members.some((member) => member.includes('\n')) || schema.title
      ? block(members)
      : `{ ${members.join(' ')} }`;
  }
  if (typeof others === 'object') return `Record<string, ${typeOf(others, named)}>`;
  return [type ?? 'Json'].flat().join(' | ').replace('integer', 'number');
}

function typeOf(schema: Schema, named: Named): string {
  const { title } = schema;
  if (title === undefined) return structureOf(schema, named);
  if (!named.has(title)) {
    const structure = structureOf(schema, named);
    const declaration = schema.properties
      ? `interface ${title} ${structure}`
      : `type ${title} = ${structure};`;
    named.set(title, `${comment(schema['x-summary'])}export ${declaration}`);
  }
  return title;
}

const resultOf = (schema: object, named: Named) =>
  typeOf(schema, named) + (isOptional(schema) ? ' | undefined' : '');

function queryOf(name: string, { description, params, returns }: QueryDeclaration, named: Named): string {
  const list = Object.entries((params ?? {}) as Record<string, Schema>).map(([key, schema]) =>
    memberOf(key, schema, named),
  );
  return `${comment(description)}${params ? `${name}(${list.join(', ')})` : `readonly ${name}`}: ${resultOf(returns, named)};`;
}

function familyOf(family: FamilyDeclaration, named: Named): string {
  const { name, description, method, input, worldName, queries, memory, returns, hint } = family;
  const type = typeNameOf(family);
  const members = Object.entries(queries).map(([key, query]) => queryOf(key, query, named));
  named.set(
    worldName,
    `/** What a plugin may ask of the game. */\nexport interface ${worldName} ${block(members)}`,
  );
  const args = [
    input && `input: ${typeOf(input as Schema, named)}`,
    `world: ${worldName}`,
    'params: ParamsOf<Params>',
    memory && 'memory: Json | undefined',
  ].filter(Boolean);
  const body = block([
    `family: '${name}';`,
    `${comment(hint)}${method}(${args.join(', ')}): ${resultOf(returns, named)};`,
  ]);
  return `${comment(description)}export interface ${type}<Params extends TProperties = TProperties> extends Declared<Params> ${body}

/** Declares a plugin of the family "${name}". */
export declare const define${type}: <Params extends TProperties>(plugin: Omit<${type}<Params>, 'family'>) => ${type};`;
}

/** The types of "lairsmith/plugin" for a game, as one file with no imports. */
export function scriptTypesOf({ families, scripts }: ScriptInterface): string {
  const named: Named = new Map();
  const declared = families.map((family) => familyOf(family, named));
  const any = `/** Anything in the registry. */\nexport type Plugin = ${families.map(typeNameOf).join(' | ') || 'never'};`;
  const parts = [fieldTypes, ...named.values(), ...declared, any, scripts?.types ?? '', 'export {};'];
  return `// Made from the game's declarations.\n${parts
    .map((part) => part.trim())
    .filter(Boolean)
    .join('\n\n')}\n`;
}

/** The same types as a declaration of the module, for an editor that has no file to resolve its name to. */
export const asModule = (types: string): string =>
  `declare module 'lairsmith/plugin' {\n${types.replace(/^(export )?declare /gm, '$1')}}\n`;
