import { patchTargetOf, type Path } from '@lairsmith/packs';
import { patchedDefinition, setPatch } from '../definitions/patched.ts';
import { edited } from '../definitions/plain.ts';
import { rewrite } from '../definitions/rewrite.ts';
import type { Transaction } from '../workspace/transaction.ts';
import { childField, rootField, wholeSchema, type Field, type Form } from './field.ts';

/**
 * A patch field as the form of the definition that it patches, and the keys of that which it may not write.
 * Nothing, while no such definition is named beside it.
 */
export function patchForm(field: Field): { root: Field; fixed: string[] } | undefined {
  const { form: outer, path, schema } = field;
  const { session } = outer;
  const place = { path, holder: wholeSchema(path.slice(0, -1).reduce(childField, rootField(outer))) };
  const definition = patchedDefinition(outer.definition, place, session.library);
  if (!definition) return undefined;
  const store = (transaction: Transaction, patch: unknown) => {
    const owner = outer.current(session.library);
    if (owner) outer.write(transaction, { definition: owner, edits: [setPatch(place, patch)] });
  };
  const within = (inner: Path) => [...path, ...inner];
  const prefix = `${path.join('/')}/`;
  const problems = [...outer.problems].filter(([at]) => at.startsWith(prefix));
  const form: Form = {
    session,
    definition,
    key: `${outer.key} ${prefix}`,
    current(library) {
      const owner = outer.current(library);
      return owner && patchedDefinition(owner, place, library);
    },
    write: (transaction, change) =>
      store(transaction, rewrite(change.definition, change.edits, session.library).written),
    reset: (transaction, inner) =>
      store(transaction, edited(definition.own?.written, [{ op: 'remove', path: inner }])),
    problems: new Map(problems.map(([at, problem]) => [at.slice(prefix.length), problem])),
    showsHistory: (inner) => outer.showsHistory(within(inner)),
    toggleHistory: (inner) => outer.toggleHistory(within(inner)),
    isFolded: (inner, atFirst) => outer.isFolded(within(inner), atFirst),
    fold: (inner, isFolded) => outer.fold(within(inner), isFolded),
  };
  const open = patchTargetOf(schema)?.schema.properties ?? {};
  const fixed = Object.keys(definition.kind.schema.properties ?? {}).filter((key) => !(key in open));
  return { root: rootField(form), fixed };
}
