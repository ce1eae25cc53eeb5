import { takesNumber } from '../field-facts.ts';
import type { FieldSchema, Role } from '../fields.ts';
import type { Kind, PluginDeclaration } from '../kind.ts';
import { patchTargetOf } from '../more-fields.ts';
import { manifestFields } from '../packs/manifest.ts';
import { shapeOf, shapeOfUse } from '../shapes.ts';
import type { Fields } from '../values.ts';

/** What a source schema offers for completion. */
export interface SchemaOptions {
  plugins?: readonly PluginDeclaration[];
  /** By kind, the ids (and `#tags`) that the file may name. */
  ids?: Readonly<Record<string, readonly string[]>>;
}

const operators = (properties: Fields) => ({ type: 'object', properties, additionalProperties: false });
const definition = (name: string) => ({ $ref: `#/definitions/${name}` });
const $replace = { description: 'Takes this value as it is, without merging.' };

const arithmetic = (type: string | string[]) =>
  operators({
    $add: { type, description: 'Adds this to the value.' },
    $mul: { type, description: 'Multiplies the value by this, after $add.' },
    $min: { type, description: 'Keeps the value at least this.' },
    $max: { type, description: 'Keeps the value at most this.' },
    $replace,
  });

const SHARED = {
  unset: { type: 'null', description: 'Unsets it.' },
  replace: { ...operators({ $replace }), required: ['$replace'] },
  arithmetic: arithmetic('number'),
  formulaArithmetic: arithmetic(['number', 'string']),
};

function describeField({ description, default: fallback, 'x-unit': unit, 'x-role': role }: FieldSchema) {
  const formula = role?.is === 'formula' ? role : undefined;
  const lookups = Object.keys(formula?.lookups?.() ?? {}).flatMap((name) =>
    name.includes('.') ? [] : `${name}()`,
  );
  const sentences = [
    description,
    unit && `In ${unit}.`,
    formula && `A number or a formula, which may use ${[...formula.names, ...lookups].join(', ')}.`,
    formula?.rolled && `Rolled ${formula.rolled}.`,
    fallback !== undefined && `Default: ${JSON.stringify(fallback)}.`,
  ];
  const text = sentences.filter(Boolean).join(' ');
  return { ...(text && { description: text }), ...(fallback !== undefined && { default: fallback }) };
}

/** Turns declarations into schemas of what a file may write, collecting the parts that are used more than once. */
class SourceSchema {
  readonly definitions: Fields = { ...SHARED };
  readonly #names = new Map<string, string>();
  readonly #options: SchemaOptions;

  constructor(options: SchemaOptions) {
    this.#options = options;
  }

  #share(label: string, key: unknown, make: () => Fields): Fields {
    const identity = JSON.stringify([label, key]);
    let name = this.#names.get(identity);
    if (name === undefined) {
      name = `${label}${this.#names.size}`;
      this.#names.set(identity, name);
      this.definitions[name] = make();
    }
    return definition(name);
  }

  /** An id, with the known ones offered but not demanded: the loader judges it. */
  idOf(kind: string, byTag = false): Fields {
    const ids = this.#options.ids?.[kind]?.filter((id) => byTag || !id.startsWith('#'));
    return ids?.length
      ? this.#share('id', [kind, byTag], () => ({ type: 'string', examples: ids }))
      : { type: 'string' };
  }

  fields(schema: FieldSchema, more: Fields = {}): Fields {
    const { properties = {}, additionalProperties: others = false } = schema;
    const keys = schema.propertyNames?.['x-role'];
    const fields = Object.entries(properties).map(([key, field]) => [
      key,
      key in more ? {} : this.field(field),
    ]);
    return {
      type: 'object',
      properties: { ...Object.fromEntries(fields), ...more },
      additionalProperties: typeof others === 'object' ? this.field(others) : others,
      ...(keys?.is === 'reference' && { propertyNames: this.idOf(keys.kind, keys.byTag) }),
    };
  }

  #use(schema: FieldSchema, family: string): Fields {
    const plugins = (this.#options.plugins ?? []).filter((plugin) => plugin.family === family);
    const names = {
      anyOf: [...plugins.map(({ name, description }) => ({ const: name, description })), { type: 'string' }],
    };
    // The entry itself declares the fields that all uses share, so each plugin only admits them.
    const shared = Object.keys(schema.properties ?? {});
    const admitted = ({ params }: PluginDeclaration) =>
      Object.fromEntries(shared.filter((key) => !(key in params)).map((key) => [key, true]));
    const parameters = plugins.map((plugin) => ({
      if: { properties: { use: { const: plugin.name } }, required: ['use'] },
      // oxlint-disable-next-line unicorn/no-thenable -- a keyword of JSON Schema
      then: this.fields(shapeOfUse(shapeOf(schema), plugin).schema, admitted(plugin)),
    }));
    const entry = {
      ...this.fields(schema, { use: names }),
      additionalProperties: true,
      ...(parameters.length > 0 && { allOf: parameters }),
    };
    return { anyOf: [names, entry] };
  }

  #list({ items = {} }: FieldSchema, role: Role | undefined): Fields[] {
    const item = this.#share('item', items, () => ({ ...describeField(items), anyOf: this.#forms(items) }));
    const whole = [{ type: 'array', items: item }, ...(role?.is === 'list' && role.single ? [item] : [])];
    const patch = { anyOf: [item, definition('unset'), definition('arithmetic')] };
    const changes = operators({
      $remove: { description: 'Removes the items that equal these, or have these as their "id" or "use".' },
      $edit: {
        type: 'object',
        additionalProperties: patch,
        description: 'Patches items, by their "id" or "use", or all by "*".',
      },
      $prepend: { anyOf: whole, description: 'Adds these items at the start.' },
      $append: { anyOf: whole, description: 'Adds these items at the end.' },
    });
    return [...whole, changes];
  }

  #forms(schema: FieldSchema): Fields[] {
    const { type, enum: words, minimum, maximum, pattern, 'x-role': role } = schema;
    if (role?.is === 'reference') return [this.idOf(role.kind, role.byTag)];
    if (role?.is === 'text')
      return [{ type: 'string' }, { type: 'object', additionalProperties: { type: ['string', 'null'] } }];
    if (role?.is === 'plugin')
      return [this.#share(role.family, schema.properties, () => this.#use(schema, role.family))];
    const patched = patchTargetOf(schema)?.schema;
    if (patched) return [this.#share('patch', patched, () => this.fields(patched))];
    if (type === 'array') return this.#list(schema, role);
    if (type === 'object') return [this.fields(schema)];
    return [
      { type, enum: words, minimum, maximum, pattern, ...(role?.is === 'color' && { format: 'color-hex' }) },
    ];
  }

  field(schema: FieldSchema): Fields {
    const isFormula = schema['x-role']?.is === 'formula';
    const operators = isFormula ? 'formulaArithmetic' : takesNumber(schema) ? 'arithmetic' : 'replace';
    return {
      ...describeField(schema),
      anyOf: [...this.#forms(schema), definition(operators), definition('unset')],
    };
  }
}

/** The JSON Schema of `pack.json`. */
export const manifestSchema: FieldSchema = {
  ...manifestFields,
  required: manifestFields.required?.filter((key) => manifestFields.properties![key]!.default === undefined),
  properties: Object.fromEntries(
    Object.entries(manifestFields.properties!).map(([key, field]) => {
      const role = field['x-role'];
      const takesString = role?.is === 'text' || (role?.is === 'list' && role.single);
      return [key, takesString ? { ...field, type: ['string', field.type as string] } : field];
    }),
  ),
};

/** The JSON Schema of a kind's source files, with their patches, operators and shorthands. */
export function sourceSchema(kind: Kind, options: SchemaOptions = {}): Fields {
  const builder = new SourceSchema(options);
  const singulars = Object.entries(kind.singulars).map(([key, plural]): [string, Fields] => {
    const item = builder.field(kind.schema.properties?.[plural]?.items ?? {});
    return [key, { ...item, description: `Short for "${plural}" with one item.` }];
  });
  const entry = builder.fields(kind.schema, {
    ...Object.fromEntries(singulars),
    extends: { allOf: [builder.idOf(kind.name)], description: 'The definition that it starts as a copy of.' },
    abstract: {
      type: 'boolean',
      description: 'Makes it a template: it may be incomplete, and is no part of the game.',
    },
  });
  const patchable = options.ids?.[kind.name]?.filter((id) => /^#|:/.test(id)) ?? [];
  const schema = {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: kind.name,
    description: kind.description,
    allowComments: true,
    allowTrailingCommas: true,
    type: 'object',
    properties: {
      $schema: { type: 'string' },
      '*': { allOf: [definition('entry')], description: `Patches all ${kind.name}.` },
      ...Object.fromEntries(patchable.map((id) => [id, definition('entry')])),
    },
    additionalProperties: definition('entry'),
    definitions: {
      entry: { description: kind.description, anyOf: [entry, definition('replace'), definition('unset')] },
      ...builder.definitions,
    },
  };
  return JSON.parse(JSON.stringify(schema)) as Fields;
}
