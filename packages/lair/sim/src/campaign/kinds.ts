import type { DefinitionOf, Finding } from '@lairsmith/packs';
import { defineKind, field } from '@lairsmith/packs/depth';
import { crystalField } from '../crystal/fields.ts';
import { effectsField } from '../effects/fields.ts';
import { appearanceFields } from '../looks/fields.ts';
import { looksField } from '../looks/kinds.ts';
import { generators } from '../plugins/families.ts';
import { actionsField } from '../prices/fields.ts';
import { checkObjectives, objectivesField } from '../objectives/fields.ts';
import { triggersField } from '../effects/trigger-fields.ts';
import { combatFormula, runFormula } from '../units/names.ts';
import { checkCampaign } from './check.ts';
import { campaignWarnings } from './warnings.ts';

const pool = (kind: string, description: string) =>
  field.list(field.reference(kind, { byTag: true }), { default: [], single: true, description });

const count = (description: string) =>
  runFormula({ default: 0, min: 0, rolled: 'once for each room', description });

const offeredWhen = runFormula({
  default: 1,
  description: 'It is offered only while this holds, such as "crystalHp > 0".',
});

const room = field.object({
  id: field.optional(field.id()),
  layouts: pool('layouts', 'The layouts to pick from.'),
  generator: field.optional(generators.use({ description: 'Makes the level, in place of a layout.' })),
  waves: pool('waves', 'The sets of waves to pick from.'),
  objectives: objectivesField,
  triggers: triggersField('What happens in this room.'),
});

const feature = field.object({
  id: field.optional(field.id()),
  count: count('How many times it is made.'),
  effects: effectsField('What makes it. They happen on an empty square with open ground all round.'),
});

const route = field.object({
  id: field.id(),
  name: field.text({ description: 'What players call it.' }),
  prize: field.text({ description: 'What it gives, in words.' }),
  sprite: appearanceFields.sprite,
  strength: field.number({
    default: 1,
    min: 0.01,
    max: 1000,
    description: "Multiplies the heroes' health and attack.",
  }),
  when: offeredWhen,
  effects: effectsField('What it gives, on entering the room.'),
});

const attackFormula = (fallback: string | number, description: string) =>
  combatFormula({ default: fallback, min: 0, rolled: 'at each attack', description });

/** What the player chooses after a room. */
export const rewards = defineKind({
  name: 'rewards',
  description: 'A prize that the player chooses after a room.',
  fields: {
    name: field.text({ description: 'What players call it.' }),
    sprite: appearanceFields.sprite,
    repeatable: field.boolean({ default: true, description: 'It can be offered again once taken.' }),
    when: offeredWhen,
    effects: effectsField('What it does when taken.'),
    triggers: triggersField('What it does from then on, once for each time that it was taken.'),
  },
});

/** A whole game. */
export const campaigns = defineKind({
  name: 'campaigns',
  description: 'A whole game: its rooms, and the rules that it is played by.',
  fields: {
    name: field.text({ description: 'What players call it.' }),
    keeper: field.reference('keepers', { description: 'Whom the player walks.' }),
    keepers: pool('keepers', 'Others whom the player may choose to walk.'),
    mutators: pool('rewards', 'Rewards that the player may take at the start.'),
    gold: field.reference('gold', { description: 'Its gold rules.' }),
    startingGold: field.integer({
      default: 0,
      min: 0,
      max: 1e12,
      unit: 'gold',
      description: 'The purse at the start.',
    }),
    rooms: field.list(room, { minItems: 1, description: 'The rooms, from depth 1 on.' }),
    repeatFrom: field.optional(
      field.integer({
        min: 1,
        description: 'After the last room, those from this depth on repeat for ever.',
      }),
    ),
    triggers: triggersField('Rules that hold in all its rooms.'),
    inventory: field.integer({
      default: 8,
      min: 0,
      max: 100,
      description: 'How many items the Keeper can carry.',
    }),
    phases: field.list(field.choice(['day', 'night', 'explore', 'result']), {
      default: ['day', 'night', 'result'],
      minItems: 1,
      description: 'What each room goes through. `explore` ends on an exit tile.',
    }),
    clock: field.object(
      {
        mode: field.choice(['realtime', 'turns'], {
          default: 'realtime',
          description: 'On `turns` the world waits for each command.',
        }),
        ticksPerTurn: field.integer({ default: 6, min: 1, max: 600, description: 'How long a turn lasts.' }),
      },
      { default: {}, description: 'How time passes.' },
    ),
    sight: field.optional(
      field.object(
        {
          radius: field.integer({
            default: 8,
            min: 1,
            max: 64,
            unit: 'tiles',
            description: 'How far the Keeper sees.',
          }),
        },
        { description: 'Hides what the Keeper cannot see. Unset, all is in sight.' },
      ),
    ),
    looks: looksField,
    crystal: field.optional(crystalField),
    combat: field.object(
      {
        hit: attackFormula(1, 'Whether an attack hits: anything but 0 does.'),
        needsSight: field.boolean({
          default: false,
          description: 'An attack needs a line to its target that no wall cuts.',
        }),
        log: field.boolean({
          default: false,
          description: "The log tells of the Keeper's hits, wounds and kills.",
        }),
        damage: attackFormula('attack', 'The damage of a hit. A stat that a unit lacks is 0.'),
      },
      { default: {}, description: 'How attacks are settled.' },
    ),
    scatter: field.object(
      {
        monsters: pool('monsters', 'The wild monsters to pick from.'),
        monsterCount: count('How many wild monsters start anywhere.'),
        emptyChamberChance: field.chance({
          default: 0,
          description: 'How likely a chamber without gold is to hold one more.',
        }),
        goldChamberChance: field.chance({
          default: 0,
          description: 'How likely a chamber with gold is to hold one more.',
        }),
        items: pool('items', 'The items to pick from.'),
        itemCount: count('How many items lie about.'),
        features: field.list(feature, {
          default: [],
          description: 'Whatever else is put at random places, such as a patch of grass or a merchant.',
        }),
      },
      { default: {}, description: 'What is strewn over each room, beside gold.' },
    ),
    shop: field.object(
      {
        monsters: pool('monsters', 'The monsters for hire.'),
        traps: pool('traps', 'The traps for sale, beside those unlocked.'),
        actions: actionsField('Further wares, such as a wall.'),
        refund: field.chance({
          default: 0.5,
          description: 'The share of its price that a sale brings back.',
        }),
        monsterLimit: field.integer({
          default: 10,
          min: 0,
          description: 'No more can be hired while the Keeper has this many.',
        }),
      },
      { default: {}, description: 'What gold buys.' },
    ),
    night: field.object(
      {
        earlyBonus: runFormula({
          default: 'seconds',
          min: 0,
          names: ['seconds'],
          description: 'The gold for calling a wave so many `seconds` early.',
        }),
        strength: runFormula({
          default: 1,
          min: 0,
          description: "Multiplies the heroes' health and attack, beside their route's strength.",
        }),
        dawn: field.seconds({
          default: 120,
          description: 'Heroes still alive this long after the last spawn withdraw.',
        }),
        unitLimit: field.integer({
          default: 1000,
          min: 1,
          max: 20_000,
          description: 'Nothing spawns while this many units live.',
        }),
      },
      { default: {}, description: 'How nights go.' },
    ),
    carry: field.object(
      {
        monsters: field.integer({
          default: 6,
          min: 0,
          description: 'How many surviving monsters follow, the most expensive first.',
        }),
        healing: field.chance({
          default: 1,
          description: 'The share of its health that the Keeper regains.',
        }),
      },
      { default: {}, description: 'What happens between rooms.' },
    ),
    rewards: pool('rewards', 'The rewards to pick from.'),
    rewardChoices: field.integer({
      default: 3,
      min: 0,
      max: 12,
      description: 'How many rewards are offered.',
    }),
    heirlooms: field.integer({
      default: 1,
      min: 0,
      description: 'A run starts with this many of the rewards last unlocked.',
    }),
    routes: field.list(route, {
      default: [],
      description: 'The threats and prizes that next rooms come with.',
    }),
    roomChoices: field.integer({
      default: 2,
      min: 1,
      max: 6,
      description: 'How many next rooms are offered.',
    }),
  },
  *check(campaign, { content }): Iterable<Finding> {
    yield* checkCampaign(campaign.rooms, content);
    for (const [index, { objectives }] of campaign.rooms.entries())
      yield* checkObjectives(objectives, ['rooms', index, 'objectives']);
    if ((campaign.repeatFrom ?? 0) > campaign.rooms.length)
      yield {
        code: 'invalid-value',
        message: `"repeatFrom" is ${campaign.repeatFrom}, but the last room is at depth ${campaign.rooms.length}.`,
        path: ['repeatFrom'],
        involves: [{ path: ['rooms'] }],
      };
    yield* campaignWarnings(campaign, content);
  },
});

/** A finished campaign. */
export type Campaign = DefinitionOf<typeof campaigns>;
