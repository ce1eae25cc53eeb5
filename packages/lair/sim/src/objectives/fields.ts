import type { Finding, Path } from '@lairsmith/packs';
import { field } from '@lairsmith/packs/depth';
import type { Static } from 'typebox';
import { whenField } from '../units/names.ts';

const objective = field.object({
  id: field.optional(field.id()),
  text: field.text({ description: 'What the player is told to do.' }),
  wins: whenField('The room is won when this holds.'),
  loses: whenField('The run is lost when this holds.'),
  value: whenField('A number to show beside it, such as "elapsed".'),
  goal: whenField('What that number is to reach.'),
});

/** A finished objective. */
export type Objective = Static<typeof objective>;

/** A room's objectives. */
export const objectivesField = field.list(objective, {
  default: [],
  description:
    'What wins or loses the room, at night or while exploring. With one that wins, nothing else ends the night.',
});

/** An objective that neither wins nor loses. */
export function* checkObjectives(objectives: readonly Objective[], path: Path): Generator<Finding> {
  for (const [index, { wins, loses }] of objectives.entries())
    if (wins === undefined && loses === undefined)
      yield {
        code: 'missing-field',
        message: 'An objective needs "wins" or "loses".',
        path: [...path, index],
      };
}
