import { didYouMean, type Content, type Finding } from '@lairsmith/packs';
import { blockedPosition, checkPlacements } from '../layouts/check.ts';
import type { Layout, Placement, TileSet } from '../layouts/kinds.ts';
import { buildTerrain } from '../layouts/terrain.ts';

/** What a scenario wants of one path. */
export type Expectation = number | string | boolean | { min?: number; max?: number };

interface Checked {
  layout: string;
  keeper: { x?: number; y?: number };
  placements: Placement[];
  commands: { type: string; monster?: string; trap?: string }[];
  expect: Record<string, unknown>;
}

const PATHS = [
  'keeper.gold',
  'keeper.hp',
  'keeper.x',
  'keeper.y',
  'crystal.hp',
  'ground.gold',
  'ground.piles',
  'log',
];

const isRange = (value: unknown) =>
  typeof value === 'object' &&
  value !== null &&
  Object.keys(value).length > 0 &&
  Object.entries(value).every(
    ([key, bound]) => (key === 'min' || key === 'max') && typeof bound === 'number',
  );

function* checkExpectations(expect: Checked['expect'], placements: Placement[]): Generator<Finding> {
  const paths = [
    ...PATHS,
    ...placements.flatMap(({ id }) =>
      id ? ['hp', 'alive', 'x', 'y', 'state'].map((name) => `${id}.${name}`) : [],
    ),
  ];
  if (Object.keys(expect).length === 0)
    yield { code: 'invalid-value', message: 'A scenario must expect something.', path: ['expect'] };
  for (const [key, value] of Object.entries(expect)) {
    const path = ['expect', key];
    const type = key.endsWith('.alive')
      ? 'boolean'
      : key === 'log' || key.endsWith('.state')
        ? 'string'
        : 'number';
    if (!paths.includes(key))
      yield {
        code: 'unknown-field',
        message: `Nothing has the path "${key}".`,
        hint: didYouMean(key, paths) ?? `The paths are ${paths.join(', ')}.`,
        path,
      };
    else if (typeof value !== type && !(type === 'number' && isRange(value))) {
      const wanted = {
        boolean: 'true or false',
        string: 'text',
        number: 'a number, or { "min": …, "max": … }',
      }[type];
      yield { code: 'invalid-value', message: `"${key}" must be ${wanted}.`, path };
    }
  }
}

/** All that is wrong with a scenario. */
export function* checkScenario(scenario: Checked, content: Content): Generator<Finding> {
  const { keeper, placements, commands } = scenario;
  yield* checkPlacements(placements);
  for (const [index, { type, monster, trap }] of commands.entries())
    if ((type === 'hire' && !monster) || (type === 'build' && !trap)) {
      const message = `A "${type}" command needs a "${type === 'hire' ? 'monster' : 'trap'}".`;
      yield { code: 'missing-field', message, path: ['commands', index] };
    }
  if ((keeper.x === undefined) !== (keeper.y === undefined))
    yield {
      code: 'missing-field',
      message: 'The Keeper\'s position needs both "x" and "y".',
      path: ['keeper'],
    };

  const layout = content.layouts?.[scenario.layout] as Layout | undefined;
  if (!layout) return;
  yield* checkExpectations(scenario.expect, [...layout.placements, ...placements]);

  // Only a warning: a mod that repaints a layout must not fail for another pack's scenario.
  const terrain = buildTerrain(layout, (content.tiles ?? {}) as TileSet);
  const blocked = placements.map((placement, index) =>
    blockedPosition(terrain, placement, 'The placement', ['placements', index]),
  );
  if (keeper.x !== undefined && keeper.y !== undefined)
    blocked.push(blockedPosition(terrain, { x: keeper.x, y: keeper.y }, 'The Keeper', ['keeper']));
  for (const finding of blocked) if (finding) yield { ...finding, severity: 'warning' };
}
