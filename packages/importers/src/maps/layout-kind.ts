import type { LoadedGame } from '@lairsmith/core';
import {
  importMemory,
  isFields,
  layoutRolesOf,
  type BlankChoices,
  type FieldSchema,
  type Kind,
  type LayoutRoles,
  type MarkerRole,
} from '@lairsmith/packs';
import { ImportError } from '../result.ts';
import { paletteOf, type Palette } from './ground.ts';

/** A JSON object. */
export type Fields = Record<string, unknown>;

/** The kind that a map is imported as, and what an import needs of the game. */
export interface LayoutKind extends BlankChoices {
  schema: FieldSchema;
  singulars: Kind['singulars'];
  roles: LayoutRoles;
  /** The roles that a map's objects may take. */
  importable: readonly MarkerRole[];
  /** Its `imported` has a place for the choices and the pictures of an import. */
  remembers: boolean;
  palette: Palette;
  /** The finished definitions of any kind, by full id. */
  definitions(kind: string): Readonly<Record<string, Fields>>;
}

/** The key of `imported` that lists which of a role's values came from the map. */
export const recordKey = ({ name }: MarkerRole): string => `${name}s`;

/** Whether a map gives the whole of a field, so that nothing added here has to be told from it. */
export const isReplacedWhole = ({ isList, sort }: MarkerRole): boolean => !isList || sort === 'path';

/** The roles of the paths inside the values of a role. */
export const pathsInside = ({ markers }: LayoutRoles, { field }: MarkerRole): MarkerRole[] =>
  markers.filter(({ owner }) => owner === field);

/** The kind of a name, or with no name the first that has a tile grid. */
export function layoutKindOf(
  kinds: readonly Kind[],
  name: string | undefined,
  { content, plugins }: LoadedGame,
): LayoutKind {
  const kind = kinds.find((one) => (name === undefined ? one.roles?.grid : one.name === name));
  const roles = kind && layoutRolesOf(kind);
  if (!roles)
    throw new ImportError(
      `A map needs a kind with the role "grid", and ${kind ? `"${kind.name}"` : 'this game'} has none.`,
    );
  const { schema, singulars } = kind;
  const { properties = {}, additionalProperties } = schema.properties?.imported ?? {};
  const isRecorded = (role: MarkerRole) => isFields(additionalProperties) || recordKey(role) in properties;
  const definitions = (of: string) => (content[of] ?? {}) as Record<string, Fields>;
  const outer = roles.markers.filter(
    (role) => role.owner === undefined && (isReplacedWhole(role) || isRecorded(role)),
  );
  return {
    schema,
    singulars,
    roles,
    importable: outer.flatMap((role) => [role, ...pathsInside(roles, role)]),
    remembers: Object.keys(importMemory).every((key) => key in properties),
    plugins,
    firstId: (of) => Object.keys(definitions(of))[0],
    palette: paletteOf(
      roles,
      definitions(roles.tiles),
      kinds.find((one) => one.name === roles.tiles)?.schema ?? {},
    ),
    definitions,
  };
}
