// Declarations for a game whose rooms have a depth. `lairsmith/packs` gives these, as it always has.
import type { TProperties } from 'typebox';
import { integer, optional } from '../fields.ts';
import { defineKind as defineAnyKind, type Finished, type Kind, type KindDeclaration } from '../kind.ts';

export * as field from './fields.ts';

const depths = {
  minDepth: optional(integer({ min: 0, description: 'It is never picked by tag before this depth.' })),
  maxDepth: optional(integer({ min: 0, description: 'It is never picked by tag after this depth.' })),
};

type WithDepths<Fields extends TProperties> = Finished<Omit<typeof depths, keyof Fields> & Fields>;

/** Declares a kind, with `minDepth` and `maxDepth` beside its fields. */
export function defineKind<Fields extends TProperties, const Name extends string = string>(
  declaration: Omit<KindDeclaration<Fields, Name>, 'check'> & Pick<Kind<WithDepths<Fields>>, 'check'>,
): Kind<WithDepths<Fields>, Name> {
  const fields: TProperties = { ...depths, ...declaration.fields };
  return defineAnyKind({ ...declaration, fields } as KindDeclaration<TProperties, Name>) as Kind<
    WithDepths<Fields>,
    Name
  >;
}
