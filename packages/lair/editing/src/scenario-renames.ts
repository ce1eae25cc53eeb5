import { bareName } from '@lairsmith/core';
import {
  asFields,
  filesOfKind,
  fullId,
  idOfPack,
  type Definition,
  type Library,
  type Transaction,
} from '@lairsmith/editor/toolkit';
import type { JsonEdit } from '@lairsmith/packs';

/** The paths of `expect` that end in an id, and those whose value is one, with the kinds that it may be of. */
const ENDS_IN_ID: readonly [RegExp, readonly string[]][] = [
  [/(^|\.)var\.[^.]+$/, ['variables']],
  [/\.stacks\.[^.]+$/, ['statuses']],
  [/^items\./, ['items']],
  [/^count\./, ['monsters', 'heroes', 'traps']],
];
const HOLDS_ID: typeof ENDS_IN_ID = [
  [/^tile\./, ['tiles']],
  [/\.definition$/, ['monsters', 'heroes', 'keepers', 'traps']],
];

/** Follows a definition's new bare name into what scenarios expect. */
export function followIntoScenarios(
  transaction: Transaction,
  library: Library,
  { kind, id }: Definition,
  name: string,
): void {
  const suits = (forms: typeof ENDS_IN_ID, key: string) =>
    forms.some(([form, kinds]) => form.test(key) && kinds.includes(kind.name));
  const renamed = (text: string) => text.slice(0, -bareName(id).length) + name;
  for (const pack of library.packs.filter(({ readOnly }) => !readOnly)) {
    const isMeant = (word = '') => fullId(word, idOfPack(pack)) === id;
    const editOf = (scenario: string, [key, value]: [string, unknown]): JsonEdit[] => {
      const path = [scenario, 'expect', key];
      if (suits(ENDS_IN_ID, key) && isMeant(key.split('.').at(-1)))
        return [{ op: 'rename', path, key: renamed(key) }];
      return suits(HOLDS_ID, key) && typeof value === 'string' && isMeant(value)
        ? [{ op: 'set', path, value: renamed(value) }]
        : [];
    };
    for (const { file, entries } of filesOfKind(pack, 'tests')) {
      const edits = Object.entries(entries).flatMap(([scenario, entry]) =>
        Object.entries(asFields(asFields(entry).expect)).flatMap((pair) => editOf(scenario, pair)),
      );
      if (edits.length > 0) transaction.edit(file, edits);
    }
  }
}
