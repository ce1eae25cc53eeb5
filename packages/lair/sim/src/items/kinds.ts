import type { Finding } from '@lairsmith/packs';
import { defineKind, field } from '@lairsmith/packs/depth';
import { actionsField, priceFields } from '../prices/fields.ts';
import { grantFields } from '../statuses/fields.ts';
import { triggersField } from '../effects/trigger-fields.ts';
import { effectsField } from '../effects/fields.ts';
import { appearanceFields } from '../looks/fields.ts';

/** Whether an item goes into the inventory. */
export const isCarried = ({ carried, slot }: { carried: boolean; slot?: string }): boolean =>
  carried || slot !== undefined;

/** What lies on the floor for the Keeper to take. */
export const items = defineKind({
  name: 'items',
  description: 'Something on the floor that the Keeper uses or picks up by stepping on it.',
  fields: {
    name: field.text({ description: 'What players call it.' }),
    effects: effectsField('What it does to the Keeper, when it is first taken.'),
    carried: field.boolean({
      default: false,
      description: 'It goes into the inventory. One with a `slot` always does.',
    }),
    slot: field.optional(
      field.string({
        pattern: '^[a-z][a-z0-9_-]*$',
        description:
          'Any word, such as "weapon". It then counts only while worn, and one item is worn in each slot.',
      }),
    ),
    cost: priceFields(0).cost,
    ...grantFields,
    triggers: triggersField('What it does while it is carried, or with a `slot` while it is worn.'),
    actions: actionsField('The ways to use it from the inventory.'),
    ...appearanceFields,
  },
  *check(item): Generator<Finding> {
    const idle = (['modifiers', 'disables', 'immune', 'triggers', 'actions'] as const).find(
      (key) => item[key].length > 0,
    );
    if (idle && !isCarried(item))
      yield {
        severity: 'warning',
        code: 'idle-field',
        message: `An item that is not carried is gone at once, so its "${idle}" never count.`,
        hint: 'Add "carried": true.',
        path: [idle],
      };
  },
});
