import Type, { type Static, type TObject, type TProperties, type TSchema } from 'typebox';
import type { Content, Path } from './content.ts';
import { list, number, optional, string, text, type FieldSchema } from './fields.ts';
import { checkDecoration } from './roles/check-decoration.ts';
import { withGridCheck } from './roles/check-grid.ts';
import type { Roles } from './roles/declaration.ts';
import { decorationField, decorationOf } from './roles/decoration.ts';
import { importRecord } from './roles/import-record.ts';

/** A fault that a kind's own check found in a finished definition. */
export interface Finding {
  severity?: 'error' | 'warning';
  code: string;
  message: string;
  hint?: string;
  /** Where in the definition it shows. */
  path: Path;
  /** Other values that had a part in it. The latest pack to write any of them takes the blame. */
  involves?: readonly { kind?: string; id?: string; path: Path }[];
}

/** What a kind's check may look at beside the definition. */
export interface CheckContext {
  id: string;
  /** Every finished definition that has a valid shape. */
  content: Content;
}

/** A kind of definition, as the loader is handed it. */
export interface Kind<Definition = unknown, Name extends string = string> {
  name: Name;
  description: string;
  /** The shape of a finished definition. */
  schema: FieldSchema;
  /** Fields that stand for a list of one: `{ crystalPosition: 'crystalPositions' }`. */
  singulars: Readonly<Record<string, string>>;
  /** Which fields hold a map or waves. */
  roles?: Roles;
  /** It is for authors, as tests are, so the mod manager does not list it among what a mod changes. */
  isHidden?: boolean;
  /** Its field `decoration` is the framework's layers of pictures, and not one of the game's own. */
  hasDecoration?: boolean;
  /** Runs on definitions whose shape and references are sound. */
  check?(definition: Definition, context: CheckContext): Iterable<Finding>;
}

/** The type of a kind's finished definitions. */
export type DefinitionOf<Declared> = Declared extends Kind<infer Definition> ? Definition : never;

/** What the loader needs of a plugin: enough to check its uses. */
export interface PluginDeclaration {
  family: string;
  /** Upper case for a built-in, `pack:name` for a pack's own. */
  name: string;
  description: string;
  params: TProperties;
  /** For a built-in that came after packs were written: a pack's own plugin of the same name wins over it. */
  yieldsToPacks?: boolean;
}

const commonFields = {
  name: optional(text({ description: 'What players call it.' })),
  description: optional(text({ description: 'A sentence for tooltips and lists.' })),
  tags: list(string({ pattern: '^[a-z][a-z0-9_-]*$' }), {
    default: [],
    description: 'Labels by which the game picks it and patches find it.',
  }),
  weight: number({ min: 0, default: 1, description: 'How often it is picked among others with its tag.' }),
};

/** A finished definition of a kind with these fields. */
export type Finished<Fields extends TProperties> = Static<
  TObject<Omit<typeof commonFields, keyof Fields> & Fields>
>;

/** What `defineKind` takes. */
export interface KindDeclaration<Fields extends TProperties, Name extends string = string> {
  /** That of its files and folder, such as `enemies`. */
  name: Name;
  description: string;
  fields: Fields;
  /** The type of keys beyond the fields. Without it they are errors. */
  otherKeys?: TSchema;
  singulars?: Record<string, string>;
  /** Which fields hold a map or waves, for the editor's canvases and the importers. */
  roles?: Roles<NoInfer<keyof Fields & string>>;
  /** It is for authors, as tests are, so the mod manager does not list it among what a mod changes. */
  isHidden?: boolean;
  check?: (definition: Finished<Fields>, context: CheckContext) => Iterable<Finding>;
}

/** Declares a kind. Its type, schemas, form and reference page all come from this. */
export function defineKind<Fields extends TProperties, const Name extends string = string>(
  declaration: KindDeclaration<Fields, Name>,
): Kind<Finished<Fields>, Name> {
  const { name, description, fields, otherKeys = false, singulars = {}, roles, isHidden } = declaration;
  // Packs may already use the name, as a field of the game's or as one of the other keys.
  const hasDecoration = roles?.grid !== undefined && !fields.decoration && !otherKeys;
  const checkGrid = roles?.grid ? withGridCheck(roles.grid, declaration.check) : declaration.check;
  function* checkAll(definition: Finished<Fields>, context: CheckContext) {
    yield* checkGrid?.(definition, context) ?? [];
    yield* checkDecoration(decorationOf(definition), context.content);
  }
  const check = hasDecoration ? checkAll : checkGrid;
  const schema = Type.Object(
    {
      ...commonFields,
      ...fields,
      ...(hasDecoration ? { decoration: decorationField } : {}),
      ...(roles?.grid && { imported: fields.imported ?? importRecord }),
    },
    { description, additionalProperties: otherKeys },
  ) as FieldSchema;
  return { name, description, schema, singulars, roles, isHidden, hasDecoration, check };
}
