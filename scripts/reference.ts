import { manifestSchema, patchTargetOf, type FieldSchema } from '@lairsmith/packs';
import { behaviors, builtInPlugins, effects, generators, kinds, RUN_NAMES } from '@lair/sim';

const code = (text: string) => `\`${text}\``;
const cell = (text: string) => text.replaceAll('|', '\\|').replace(/<(?=[^`]*(`[^`]*`[^`]*)*$)/g, '&lt;');

const isTrigger = ({ properties = {} }: FieldSchema) => 'on' in properties && 'effects' in properties;

function typeOf(schema: FieldSchema): string {
  const { type, minimum, maximum, 'x-role': role, 'x-unit': unit } = schema;
  if (role?.is === 'reference') return `id${role.byTag ? ' or #tag' : ''} of [${role.kind}](#${role.kind})`;
  if (role?.is === 'plugin') return `[${role.family}](#${role.family}s)`;
  if (role?.is === 'asset') return `file (${role.extensions.join(', ')})`;
  if (isTrigger(schema)) return '[trigger](#triggers)';
  if (patchTargetOf(schema)) return 'patch';
  if (schema.items) return `list of ${typeOf(schema.items)}`;
  if (role) return unit ? `${role.is} (${unit})` : role.is;
  if (schema.enum) return schema.enum.map(code).join(', ');
  if (typeof schema.additionalProperties === 'object')
    return `${typeOf(schema.additionalProperties)} by ${schema.propertyNames?.['x-role'] ? typeOf(schema.propertyNames) : 'name'}`;
  const range = [minimum !== undefined && `from ${minimum}`, maximum !== undefined && `up to ${maximum}`];
  return [String(type ?? 'any'), unit && `(${unit})`, ...range].filter(Boolean).join(' ');
}

function meaningOf({ description, 'x-role': role }: FieldSchema): string {
  const formula = role?.is === 'formula' ? role : undefined;
  const own = formula?.names.filter((name) => name !== 'depth' && !RUN_NAMES.includes(name)) ?? [];
  const names = own.includes('event.amount')
    ? "Names: [a trigger's](open-rules.md#formulas)."
    : own.length > 0 && `Names: ${own.map(code).join(', ')}.`;
  return [description, formula?.rolled && `Rolled ${formula.rolled}.`, names].filter(Boolean).join(' ');
}

function* rows({ properties = {}, required = [] }: FieldSchema, prefix = ''): Generator<string> {
  for (const [key, field] of Object.entries(properties)) {
    const unset = required.includes(key) ? 'required' : '';
    const fallback = field.default === undefined ? unset : code(JSON.stringify(field.default));
    yield `| ${[code(prefix + key), typeOf(field), fallback, meaningOf(field)].map(cell).join(' | ')} |`;
    const others = typeof field.additionalProperties === 'object' ? field.additionalProperties : {};
    yield* rows(field, `${prefix}${key}.`);
    yield* rows(others, `${prefix}${key}.*.`);
    if (field.items && !isTrigger(field.items)) yield* rows(field.items, `${prefix}${key}[].`);
  }
}

function section(title: string, description: string | undefined, schema: FieldSchema): string {
  const lines = [...rows(schema)];
  const table =
    lines.length > 0
      ? `\n| field | type | default | meaning |\n| --- | --- | --- | --- |\n${lines.join('\n')}\n`
      : '';
  return `${title}\n\n${description}\n${table}`;
}

function family({ name, shared }: { name: string; shared: object }, title: string): string[] {
  const sections = builtInPlugins
    .filter((plugin) => plugin.family === name)
    .map(({ name: use, description, params }) => {
      const required = Object.keys(params).filter((key) => !('~optional' in params[key]!));
      return section(`### ${use}`, description, {
        properties: params as Record<string, FieldSchema>,
        required,
      });
    });
  const properties = shared as Record<string, FieldSchema>;
  const common = Object.keys(shared).length > 0 ? `Every ${name} has these fields, beside its own.` : '';
  return [section(`## ${title}`, common, { properties }), ...sections];
}

/** The page that lists every field of every kind and plugin. */
export const referencePage = () =>
  [
    '# Reference\n\nEvery kind and built-in plugin, made from their declarations by `npm run generate`. [The pack format](pack-format.md) says how files are written and merged. Beside its own names, each formula may use [those of the run](open-rules.md#formulas).\n',
    `${[...kinds.map(({ name }) => name), 'triggers', 'behaviors', 'effects', 'generators'].map((name) => `[${name}](#${name})`).join(' · ')}\n`,
    section('## pack.json', manifestSchema.description, manifestSchema),
    ...kinds.map(({ name, description, schema }) => section(`## ${name}`, description, schema)),
    section(
      '## Triggers',
      'Tiles and areas also have the events `enter` and `leave`, and statuses `expire`. See [triggers](open-rules.md#triggers).',
      kinds.find(({ name }) => name === 'campaigns')!.schema.properties!.triggers!.items!,
    ),
    ...family(behaviors, 'Behaviors'),
    ...family(effects, 'Effects'),
    ...family(generators, 'Generators'),
  ].join('\n');
