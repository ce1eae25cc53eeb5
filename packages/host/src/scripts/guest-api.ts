// Runs inside the sandbox, as text: the module that scripts import as "lairsmith/plugin".
import type { Point, UnitView } from '@lairsmith/sim';

/** Every plugin that the scripts have declared, with the stack that says where. */
export const declared: { family: string; plugin: Record<string, unknown>; stack?: string }[] = [];

const declare = (family: string) => (plugin: Record<string, unknown>) => {
  declared.push({ family, plugin, stack: new Error().stack });
  return plugin;
};

// A field is only a note of which builder was called with what. The host calls the real one.
const builder =
  (name: string) =>
  (...args: unknown[]) => ({ builder: name, args });
const BUILDERS =
  'number integer seconds pixels chance boolean string id color choice text formula reference list object record optional';

/** The decision that was made last. One that comes back as it is can have no misspelt key. */
export const made: { last?: object } = {};

/** The same names, with the same meanings, as the built-in plugins import. */
export const api = {
  defineBehavior: declare('behavior'),
  defineEffect: declare('effect'),
  defineGenerator: declare('generator'),
  field: Object.fromEntries(BUILDERS.split(' ').map((name) => [name, builder(name)])),
  unitFormula: builder('unitFormula'),
  distance: (a: Point, b: Point) => Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y)),
  pass: undefined,
  hold: { intent: { do: 'hold', x: 0, y: 0, target: 0, by: 'path' } },
  stand: { intent: { do: 'stand', x: 0, y: 0, target: 0, by: 'path' } },
  moveTo: ({ x, y }: Point, by = 'path') => (made.last = { intent: { do: 'move', x, y, target: 0, by } }),
  attack: (target: UnitView, by = 'path') =>
    (made.last = { intent: { do: 'attack', x: 0, y: 0, target: target.id, by } }),
  flee: (from: UnitView) => (made.last = { intent: { do: 'flee', x: 0, y: 0, target: from.id, by: 'path' } }),
};
