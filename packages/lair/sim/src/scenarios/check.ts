import { didYouMean, type CheckContext, type Finding } from '@lairsmith/packs';
import { blockedPosition, checkPlacements } from '../terrain/check.ts';
import type { Layout, Placement, TileSet } from '../layouts/kinds.ts';
import { questionOf, typeOf, unknownId, unknownPath } from './paths.ts';
import { buildTerrain } from '../terrain/terrain.ts';

/** What a scenario wants of one path. */
export type Expectation = number | string | boolean | { min?: number; max?: number };

interface Checked {
  layout?: string;
  keeper: { x?: number; y?: number };
  placements: Placement[];
  ticks: number;
  commands: ({ type: string; tick: number } & Partial<Record<Needed, string>>)[];
  expect: Record<string, unknown>;
}

type Needed = 'monster' | 'trap' | 'action' | 'item' | 'of';

/** The field that each command cannot do without. */
const NEEDS: Partial<Record<string, Needed>> = {
  hire: 'monster',
  build: 'trap',
  act: 'action',
  equip: 'item',
  unequip: 'item',
  drop: 'item',
  sell: 'of',
  place: 'of',
};

const WANTED = { boolean: 'true or false', string: 'text', number: 'a number, or { "min": …, "max": … }' };

const isRange = (value: unknown) =>
  typeof value === 'object' &&
  value !== null &&
  Object.keys(value).length > 0 &&
  Object.entries(value).every(
    ([key, bound]) => (key === 'min' || key === 'max') && typeof bound === 'number',
  );

function* checkExpectations(
  expect: Checked['expect'],
  subjects: string[],
  { id, content }: CheckContext,
): Generator<Finding> {
  if (Object.keys(expect).length === 0)
    yield { code: 'invalid-value', message: 'A scenario must expect something.', path: ['expect'] };
  for (const [key, value] of Object.entries(expect)) {
    const path = ['expect', key];
    const question = questionOf(key, id, subjects);
    const fault = question ? unknownId(question, content) : unknownPath(key, subjects);
    const type = question && typeOf(question);
    if (fault) yield { ...fault, path };
    else if (type && typeof value !== type && !(type === 'number' && isRange(value)))
      yield { code: 'invalid-value', message: `"${key}" must be ${WANTED[type]}.`, path };
  }
}

function* checkCommands({ commands, ticks }: Checked, subjects: string[]): Generator<Finding> {
  for (const [index, command] of commands.entries()) {
    const { type, of } = command;
    const needed = NEEDS[type];
    if (command.tick >= ticks)
      yield {
        severity: 'warning',
        code: 'idle-rule',
        message: `This command is never given: the scenario's last tick is ${ticks - 1}.`,
        path: ['commands', index, 'tick'],
        involves: [{ path: ['ticks'] }],
      };
    if (needed && !command[needed])
      yield {
        code: 'missing-field',
        message: `A "${type}" command needs a "${needed}".`,
        path: ['commands', index],
      };
    if (of !== undefined && !subjects.includes(of))
      yield {
        code: 'unknown-reference',
        message: `No placement has the id "${of}".`,
        hint: didYouMean(of, subjects),
        path: ['commands', index, 'of'],
      };
  }
}

/** All that is wrong with a scenario. */
export function* checkScenario(scenario: Checked, context: CheckContext): Generator<Finding> {
  const { keeper, placements } = scenario;
  const { content } = context;
  yield* checkPlacements(placements);
  if ((keeper.x === undefined) !== (keeper.y === undefined))
    yield {
      code: 'missing-field',
      message: 'The Keeper\'s position needs both "x" and "y".',
      path: ['keeper'],
    };

  const layout = content.layouts?.[scenario.layout ?? ''] as Layout | undefined;
  if (!layout && scenario.layout !== undefined) return;
  const subjects = [
    'keeper',
    ...[...(layout?.placements ?? []), ...placements].flatMap(({ id }) => id ?? []),
  ];
  yield* checkCommands(scenario, subjects);
  yield* checkExpectations(scenario.expect, subjects, context);
  if (!layout) return;

  // Only a warning: a mod that repaints a layout must not fail for another pack's scenario.
  const terrain = buildTerrain(layout, (content.tiles ?? {}) as TileSet);
  const blocked = placements.map((placement, index) =>
    blockedPosition(terrain, placement, 'The placement', ['placements', index]),
  );
  if (keeper.x !== undefined && keeper.y !== undefined)
    blocked.push(blockedPosition(terrain, { x: keeper.x, y: keeper.y }, 'The Keeper', ['keeper']));
  for (const finding of blocked) if (finding) yield { ...finding, severity: 'warning' };
}
