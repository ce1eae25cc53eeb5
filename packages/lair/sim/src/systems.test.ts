import { expect, test } from 'vitest';
import { changes } from './plugins/values.ts';
import { SYSTEMS } from './systems.ts';

test('each change that a plugin can ask for is made by exactly one system', () => {
  const declared = changes().items.oneOf.map(({ properties }) => properties.do.enum[0]);
  const made = SYSTEMS.flatMap((system) => Object.keys(system.changes ?? {}));
  expect(made.sort()).toEqual(declared.sort((a, b) => (a < b ? -1 : 1)));
});
