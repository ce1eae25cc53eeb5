// The paths of a scenario's `expect`.
import { didYouMean, isKeyOf, type Content, type Finding } from '@lairsmith/packs';

/** What a path asks about. A `subject` is `keeper` or a placement's id, and `id` is a full one. */
export type Question =
  | { of: 'game'; key: keyof typeof GAME }
  | { of: 'subject'; subject: string; key: keyof typeof SUBJECT }
  | { of: 'stacks' | 'var'; subject: string; id: string }
  | { of: 'items'; id: string }
  | { of: 'count'; id: string }
  | { of: 'tile'; column: number; row: number };

const GAME = {
  'keeper.gold': 'number',
  'keeper.level': 'number',
  'crystal.hp': 'number',
  'ground.gold': 'number',
  'ground.piles': 'number',
  outcome: 'string',
  log: 'string',
} as const;

const SUBJECT = {
  hp: 'number',
  maxHp: 'number',
  speed: 'number',
  x: 'number',
  y: 'number',
  alive: 'boolean',
  state: 'string',
  side: 'string',
  definition: 'string',
} as const;

const KINDS = {
  stacks: ['statuses'],
  var: ['variables'],
  items: ['items'],
  count: ['monsters', 'heroes', 'traps'],
};

/** An id in a scenario's `expect`. A bare one is of the scenario's own pack. */
export const fullId = (id: string, scenario: string): string =>
  id.includes(':') ? id : `${scenario.split(':')[0]}:${id}`;

/** Whether a question's answer is an id. */
export const asksForId = (question: Question): boolean =>
  question.of === 'tile' || (question.of === 'subject' && question.key === 'definition');

/** Reads a path. */
export function questionOf(
  path: string,
  scenario: string,
  subjects: readonly string[],
): Question | undefined {
  const full = (id: string) => fullId(id, scenario);
  const [first = '', second = '', third, ...rest] = path.split('.');
  if (isKeyOf(GAME, path)) return { of: 'game', key: path };
  if (rest.length > 0) return undefined;
  if (subjects.includes(first) && third === undefined && isKeyOf(SUBJECT, second))
    return { of: 'subject', subject: first, key: second };
  if (subjects.includes(first) && third && (second === 'stacks' || second === 'var'))
    return { of: second, subject: first, id: full(third) };
  if (first === 'var' && second && third === undefined)
    return { of: 'var', subject: 'keeper', id: full(second) };
  if ((first === 'items' || first === 'count') && second && third === undefined)
    return { of: first, id: full(second) };
  return /^tile\.\d+\.\d+$/.test(path)
    ? { of: 'tile', column: Number(second), row: Number(third) }
    : undefined;
}

/** The type of a question's answer. */
export const typeOf = (question: Question): 'number' | 'string' | 'boolean' =>
  question.of === 'game'
    ? GAME[question.key]
    : question.of === 'subject'
      ? SUBJECT[question.key]
      : question.of === 'tile'
        ? 'string'
        : 'number';

/** The fault of a path that means nothing. */
export function unknownPath(path: string, subjects: readonly string[]): Omit<Finding, 'path'> {
  const known = [
    ...Object.keys(GAME),
    ...subjects.flatMap((id) => Object.keys(SUBJECT).map((key) => `${id}.${key}`)),
  ];
  const forms = [...Object.keys(GAME), 'var.<id>', 'items.<id>', 'count.<id>', 'tile.<column>.<row>'];
  const hint =
    didYouMean(path, known) ??
    `The paths are ${forms.join(', ')}; and ${subjects.join(', ')} with .${Object.keys(SUBJECT).join(', .')}, .stacks.<id> or .var.<id>.`;
  return { code: 'unknown-field', message: `Nothing has the path "${path}".`, hint };
}

/** The fault of a question about a definition that there is not, if it is one. */
export function unknownId(question: Question, content: Content): Omit<Finding, 'path'> | undefined {
  if (!('id' in question)) return undefined;
  const kinds = KINDS[question.of];
  const ids = kinds.flatMap((kind) => Object.keys(content[kind] ?? {}));
  const message = `There is no "${question.id}" among ${kinds.join(' or ')}.`;
  return ids.includes(question.id)
    ? undefined
    : { code: 'unknown-reference', message, hint: didYouMean(question.id, ids) };
}
