import type { DefinitionOf } from '@lairsmith/packs';
import { defineKind, field } from '@lairsmith/packs/depth';
import { actionsField, wareFields } from '../prices/fields.ts';
import { limitFields } from '../plugins/families.ts';
import { triggersField } from '../effects/trigger-fields.ts';
import { whenField } from '../units/names.ts';
import { effectsField } from '../effects/fields.ts';
import { appearanceFields } from '../looks/fields.ts';

/** What the Keeper builds on the floor. */
export const traps = defineKind({
  name: 'traps',
  description: 'A device on the floor. It works for the Keeper, unless another side laid it.',
  fields: {
    name: field.text({ description: 'What players call it.' }),
    ...wareFields(30),
    oneTime: field.boolean({ default: false, description: 'It is used up by the first unit to spring it.' }),
    radius: field.pixels({ default: 14, description: 'It works on units this near.' }),
    every: field.seconds({ default: 1, description: 'For a lasting trap, the time it needs to work again.' }),
    affects: field.choice(['enemies', 'allies', 'all'], {
      default: 'enemies',
      description: 'Whom it works on.',
    }),
    sellable: field.boolean({ default: true, description: 'The player may sell it, which takes it away.' }),
    overlays: field.boolean({
      default: false,
      description: 'It may share its square with another trap, as a mark or a cloud does.',
    }),
    reachesFliers: field.boolean({ default: false, description: 'It works on flying units too.' }),
    needsSight: field.boolean({ default: false, description: 'It works only on units that no wall hides.' }),
    when: whenField('It works only on a `target` for which this holds.'),
    ...limitFields(),
    effects: effectsField('What it does to each unit that it works on.'),
    triggers: triggersField('What else it does. Its `spawn`, `kill` and `trap-sprung` are its own.'),
    actions: actionsField('Its upgrades and orders, shown when the player picks it.'),
    ...appearanceFields,
  },
});

/** A finished trap. */
export type TrapDefinition = DefinitionOf<typeof traps>;
