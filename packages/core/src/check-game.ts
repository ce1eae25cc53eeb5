import {
  didYouMean,
  formatPath,
  withoutDecoration,
  ID,
  isFields,
  type FieldSchema,
  type Kind,
  type Path,
} from '@lairsmith/packs';
import type { FamilyDeclaration } from '@lairsmith/sandbox';
import { checkRoles } from './check-roles.ts';
import type { Game } from './game.ts';

/** A mistake in a game's config. */
export interface ConfigProblem {
  message: string;
  /** Where it is in the value that `defineGame` was given. */
  path: Path;
  /** The `name` of the declaration that it is in, which of those with that name, and a key in that, maybe within another. */
  at?: { name: string; occurrence?: number; within?: string; key?: string };
}

type Problems = Generator<ConfigProblem>;

const LAZY = ['mount', 'editor', 'commands'];
const KEYS = ['name', 'kinds', 'families', 'plugins', 'packs', 'template', ...LAZY, 'scripts', 'validators'];
/** Folders and files that every pack has. */
const NOT_KINDS = ['pack', 'assets', 'scripts'];
const IDENTIFIER = /^[a-z]\w*$/i;

const MAKERS = {
  kinds: { maker: 'defineKind', has: 'schema' },
  families: { maker: 'defineFamily', has: 'define' },
  plugins: { maker: "a family's define", has: 'family' },
};

function* shapeProblems(config: Record<string, unknown>): Problems {
  for (const key of Object.keys(config).filter((other) => !KEYS.includes(other)))
    yield { path: [key], message: `A game has no "${key}". ${didYouMean(key, KEYS) ?? ''}`.trim() };
  for (const [key, { maker, has }] of Object.entries(MAKERS)) {
    const list: unknown = config[key] ?? (key === 'kinds' ? undefined : []);
    if (!Array.isArray(list))
      yield { path: [key], message: `"${key}" must be a list of what ${maker} gives.` };
    else
      for (const [index, item] of (list as unknown[]).entries())
        if (!isFields(item) || !(has in item) || typeof item.name !== 'string')
          yield {
            path: [key, index],
            message: `Item ${index + 1} of "${key}" must come from ${maker}, with a "name".`,
          };
  }
  const { packs, template } = config;
  if (!Array.isArray(packs) || packs.some((folder) => typeof folder !== 'string'))
    yield { path: ['packs'], message: `"packs" must be a list of folders, such as ['./content/core'].` };
  if (template !== undefined && typeof template !== 'string')
    yield { path: ['template'], message: '"template" must be a folder.' };
  for (const key of LAZY.filter(
    (other) => config[other] !== undefined && typeof config[other] !== 'function',
  ))
    yield {
      path: [key],
      message: `"${key}" must be a function that imports a module: () => import('./src/${key}.ts').`,
    };
}

/** Each declaration whose name an earlier one has. */
function* twins(list: readonly { name: string; family?: string }[], key: string): Problems {
  const seen = new Set<string>();
  for (const [index, { name, family = '' }] of list.entries()) {
    if (seen.has(`${family}/${name}`))
      yield { path: [key, index], at: { name, occurrence: 2 }, message: `Two ${key} are named "${name}".` };
    seen.add(`${family}/${name}`);
  }
}

/** What is wrong with a field and those inside it, each with its path. */
function* fieldFaults(schema: unknown, path: string[], game: Game): Generator<[string[], string]> {
  if (!isFields(schema) || !('~kind' in schema || '~unsafe' in schema || 'type' in schema))
    return yield [path, 'must be made by a field builder, such as field.number().'];
  const {
    'x-role': role,
    properties = {},
    items,
    additionalProperties: others,
    default: fallback,
  } = schema as FieldSchema;
  const named = (noun: string, name: string, list: readonly { name: string }[]): [string[], string][] => {
    const names = list.map((each) => each.name);
    const hint = didYouMean(name, names) ?? `It has: ${names.join(', ') || 'none'}.`;
    return names.includes(name)
      ? []
      : [[path, `names the ${noun} "${name}", which the game does not have. ${hint}`]];
  };
  if (role?.is === 'reference') yield* named('kind', role.kind, game.kinds);
  if (role?.is === 'plugin') {
    yield* named('family', role.family, game.families);
    const use = isFields(fallback) ? fallback.use : fallback;
    const builtIns = game.plugins.filter(({ family }) => family === role.family);
    // A pack's own plugin is known only once that pack is loaded.
    if (typeof use === 'string' && !use.includes(':')) yield* named(role.family, use, builtIns);
  }
  for (const [key, inner] of Object.entries(properties)) yield* fieldFaults(inner, [...path, key], game);
  for (const inner of [items, others]) if (typeof inner === 'object') yield* fieldFaults(inner, path, game);
}

function* fieldProblems(name: string, fields: object | undefined, path: Path, game: Game): Problems {
  for (const [key, schema] of Object.entries(fields ?? {}))
    for (const [inner, fault] of fieldFaults(schema, [key], game))
      yield {
        path,
        at: { name, key: inner.at(-1) },
        message: `"${formatPath(inner)}" of "${name}" ${fault}`,
      };
}

function* kindProblems(kind: Kind, path: Path, game: Game): Problems {
  const { name, schema } = kind;
  if (!ID.test(name) || NOT_KINDS.includes(name))
    yield {
      path,
      at: { name },
      message: `"${name}" cannot name a kind. Use lower-case letters, digits, - and _, and none of ${NOT_KINDS.join(', ')}.`,
    };
  // Decoration names sprites, which a game need not have.
  const declared = kind.hasDecoration ? withoutDecoration(schema.properties) : schema.properties;
  yield* fieldProblems(name, declared, path, game);
  for (const { role, message } of checkRoles(kind, game.kinds))
    yield { path: [...path, 'roles', role], at: { name, within: 'roles', key: role }, message };
}

function* familyProblems(
  { name, method, queries, returns, shared }: FamilyDeclaration,
  path: Path,
  game: Game,
): Problems {
  const problem = (key: string, message: string) => ({ path, at: { name, key }, message });
  if (!ID.test(name))
    yield problem('name', `"${name}" cannot name a family. Use lower-case letters, digits, - and _.`);
  if (
    typeof method !== 'string' ||
    !IDENTIFIER.test(method) ||
    ['name', 'description', 'params', 'family'].includes(method)
  )
    yield problem(
      'method',
      `The family "${name}" needs a "method": a name for its plugins' function, such as "act".`,
    );
  if (!isFields(returns))
    yield problem('returns', `The family "${name}" needs "returns", made by a field builder.`);
  for (const [key, query] of Object.entries<unknown>(queries))
    if (
      !IDENTIFIER.test(key) ||
      !isFields(query) ||
      typeof query.answer !== 'function' ||
      !isFields(query.returns)
    )
      yield problem(
        key,
        `The query "${key}" of "${name}" must come from defineQuery, with "returns" and "answer".`,
      );
  yield* fieldProblems(name, shared, path, game);
}

function* pluginProblems(plugin: Game['plugins'][number], path: Path, game: Game): Problems {
  const { name, params } = plugin;
  const problem = (message: string) => ({ path, at: { name }, message });
  const family = game.families.find((other) => other.name === plugin.family);
  if (!family) yield problem(`"${name}" is of the family "${plugin.family}", which is not in "families".`);
  else if (typeof Reflect.get(plugin, family.method) !== 'function')
    yield problem(`The ${family.name} "${name}" needs the function "${family.method}".`);
  if (!/^[A-Z][A-Z0-9_]*$/.test(name))
    yield problem(
      `A plugin that comes with the game is named in upper case, such as "${name.toUpperCase().replaceAll(/\W/g, '_')}".`,
    );
  if (isFields(params)) yield* fieldProblems(name, params, path, game);
  else yield problem(`"${name}" needs "params". Give {} for none.`);
}

/** All that is wrong with what a config exports. */
export function checkGame(config: unknown): ConfigProblem[] {
  if (!isFields(config))
    return [{ path: [], message: 'Its default export must be defineGame({ kinds, packs }).' }];
  const misshapen = [...shapeProblems(config)];
  if (misshapen.length > 0) return misshapen;
  const game = { families: [], plugins: [], ...config } as unknown as Game;
  return [
    ...(['kinds', 'families', 'plugins'] as const).flatMap((key) => [...twins(game[key], key)]),
    ...game.kinds.flatMap((kind, index) => [...kindProblems(kind, ['kinds', index], game)]),
    ...game.families.flatMap((family, index) => [...familyProblems(family, ['families', index], game)]),
    ...game.plugins.flatMap((plugin, index) => [...pluginProblems(plugin, ['plugins', index], game)]),
  ];
}
