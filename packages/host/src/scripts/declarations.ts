import { field, type PluginDeclaration } from '@lairsmith/packs';
import { kinds, unitFormula } from '@lairsmith/sim';
import { Halt } from './machine.ts';

type Params = PluginDeclaration['params'];
type Schema = Params[string];

/** What the sandbox says of a plugin. Nothing in it can be trusted. */
export interface Claim {
  family: string;
  stack: string;
  name: unknown;
  description: unknown;
  params: unknown;
  methods: string[];
  /** A `family` that the script wrote itself, which counts for nothing. */
  ownFamily?: unknown;
}

const METHODS = new Map([
  ['behavior', 'act'],
  ['effect', 'apply'],
  ['generator', 'generate'],
]);
// Keys that the entry of a behavior or an effect already has.
const TAKEN = new Map([
  ['behavior', ['use', 'id', 'when']],
  ['effect', ['use', 'id', 'to', 'radius', 'chance']],
  ['generator', ['use']],
]);
// Patterns are not among them: a stranger's regular expression can hang the page.
const OPTION_TYPES = new Map(
  Object.entries({
    description: 'string',
    unit: 'string',
    rolled: 'string',
    min: 'number',
    max: 'number',
    minItems: 'number',
    maxItems: 'number',
    single: 'boolean',
    byTag: 'boolean',
  }),
);
const PLAIN = [
  'number',
  'integer',
  'seconds',
  'pixels',
  'chance',
  'boolean',
  'string',
  'id',
  'color',
  'text',
  'formula',
] as const;
const DEEPEST = 8;

function refuse(message: string): never {
  throw new Halt(message);
}

function optionsOf(given: unknown, path: string): { description: string; default?: never } {
  for (const [key, value] of Object.entries(given ?? {})) {
    const type = OPTION_TYPES.get(key);
    if (key !== 'default' && typeof value !== type)
      refuse(type ? `"${key}" of ${path} must be a ${type}.` : `${path} has no option "${key}".`);
  }
  return { ...(given as { description: string }) };
}

function rebuildField(note: unknown, path: string, depth: number): Schema {
  const { builder, args } = (note ?? {}) as { builder?: unknown; args?: unknown };
  if (!Array.isArray(args) || depth > DEEPEST)
    refuse(`${path} must be made by a field builder, such as field.number(), at most ${DEEPEST} deep.`);
  const [first, second] = args as unknown[];
  const plain = PLAIN.find((name) => name === builder);
  if (plain) return field[plain](optionsOf(first, path));
  if (builder === 'unitFormula') return unitFormula(optionsOf(first, path));
  const options = optionsOf(second, path);
  if (builder === 'object') return field.object(rebuildFields(first, path, depth + 1), options);
  if (builder === 'choice') {
    const isWords = Array.isArray(first) && first.every((word) => typeof word === 'string');
    return isWords ? field.choice(first, options) : refuse(`field.choice takes a list of words, in ${path}.`);
  }
  if (builder === 'reference') {
    const kind = kinds.find(({ name }) => name === first);
    return kind
      ? field.reference(kind.name, options)
      : refuse(`field.reference takes the name of a kind, such as "monsters", in ${path}.`);
  }
  const inner = rebuildField(first, path, depth + 1);
  if (builder === 'optional') return field.optional(inner);
  return builder === 'list' ? field.list(inner, options) : field.record(inner, options);
}

function rebuildFields(notes: unknown, path: string, depth: number): Params {
  return Object.fromEntries(
    Object.entries(notes ?? {}).map(([key, note]) => {
      if (!/^[a-zA-Z]\w*$/.test(key) || key in Object.prototype) refuse(`"${key}" cannot name a parameter.`);
      return [key, rebuildField(note, `${path}.${key}`, depth)];
    }),
  );
}

/** Checks a claim, and makes its parameters anew with the real field builders. */
export function readClaim(
  { family, name, description, params, methods }: Claim,
  pack: string,
): PluginDeclaration {
  if (typeof name !== 'string' || !/^[a-z][a-z0-9_-]*$/.test(name))
    refuse(
      `A plugin's "name" must be lower-case letters, digits, - and _, starting with a letter. Files then name it "${pack}:name".`,
    );
  if (typeof description !== 'string') refuse(`The ${family} "${name}" needs a "description".`);
  if (!methods.includes(METHODS.get(family)!))
    refuse(`The ${family} "${name}" needs the function "${METHODS.get(family)}".`);
  const fields = rebuildFields(params, 'params', 0);
  const taken = TAKEN.get(family)!.find((key) => Object.hasOwn(fields, key));
  if (taken) refuse(`"${taken}" cannot name a parameter: every ${family} already has it.`);
  return { family, name: `${pack}:${name}`, description, params: fields };
}

/** What a script is told when it names a family itself, or exports a plugin without declaring it. */
export const FAMILY_HINT =
  'A plugin is made by defineBehavior, defineEffect or defineGenerator. There is no other family.';
