import { field, isYielding, type PluginDeclaration } from '@lairsmith/packs';
import { Halt } from './halt.ts';
import type { ScriptInterface } from './interface.ts';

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

function rebuildField(note: unknown, path: string, depth: number, game: ScriptInterface): Schema {
  const { builder, args } = (note ?? {}) as { builder?: unknown; args?: unknown };
  if (!Array.isArray(args) || depth > DEEPEST)
    refuse(`${path} must be made by a field builder, such as field.number(), at most ${DEEPEST} deep.`);
  const [first, second] = args as unknown[];
  const [, ofGame] = Object.entries(game.scripts?.builders ?? {}).find(([name]) => name === builder) ?? [];
  if (ofGame) return ofGame(optionsOf(first, path));
  const plain = PLAIN.find((name) => name === builder);
  if (plain) return field[plain](optionsOf(first, path));
  const options = optionsOf(second, path);
  if (builder === 'object') return field.object(rebuildFields(first, path, depth + 1, game), options);
  if (builder === 'choice') {
    const isWords = Array.isArray(first) && first.every((word) => typeof word === 'string');
    return isWords ? field.choice(first, options) : refuse(`field.choice takes a list of words, in ${path}.`);
  }
  if (builder === 'reference') {
    const kind = game.kinds.find(({ name }) => name === first);
    return kind
      ? field.reference(kind.name, options)
      : refuse(`field.reference takes the name of a kind, such as "${game.kinds[0]?.name}", in ${path}.`);
  }
  const inner = rebuildField(first, path, depth + 1, game);
  if (builder === 'optional') return field.optional(inner);
  return builder === 'list' ? field.list(inner, options) : field.record(inner, options);
}

function rebuildFields(notes: unknown, path: string, depth: number, game: ScriptInterface): Params {
  return Object.fromEntries(
    Object.entries(notes ?? {}).map(([key, note]) => {
      if (!/^[a-zA-Z]\w*$/.test(key) || key in Object.prototype) refuse(`"${key}" cannot name a parameter.`);
      return [key, rebuildField(note, `${path}.${key}`, depth, game)];
    }),
  );
}

/** Checks a claim, and makes its parameters anew with the real field builders. */
export function readClaim(
  { family, name, description, params, methods }: Claim,
  pack: string,
  game: ScriptInterface,
): PluginDeclaration {
  const { method, shared } = game.families.find((other) => other.name === family)!;
  if (typeof name !== 'string' || !/^[a-z][a-z0-9_-]*$/.test(name))
    refuse(
      `A plugin's "name" must be lower-case letters, digits, - and _, starting with a letter. Files then name it "${pack}:name".`,
    );
  if (typeof description !== 'string') refuse(`The ${family} "${name}" needs a "description".`);
  if (!methods.includes(method)) refuse(`The ${family} "${name}" needs the function "${method}".`);
  const fields = rebuildFields(params, 'params', 0, game);
  const firm = Object.keys(shared).filter((key) => !isYielding(shared[key]!));
  const taken = ['use', ...firm].find((key) => Object.hasOwn(fields, key));
  if (taken) refuse(`"${taken}" cannot name a parameter: every ${family} already has it.`);
  return { family, name: `${pack}:${name}`, description, params: fields };
}
