import { createRegistry } from '@lairsmith/core';
import { applyPatch, type Kind } from '@lairsmith/packs';
import { actions } from './actions/actions.ts';
import { phases } from './campaign/phases.ts';
import { realtime } from './clock/realtime.ts';
import { turns } from './clock/turns.ts';
import { declared, type Rules } from './content.ts';
import { abilities } from './creatures/abilities.ts';
import { acting } from './creatures/acting.ts';
import { deaths } from './creatures/deaths.ts';
import type { UnitDefinition } from './creatures/kinds.ts';
import { crystal } from './crystal/crystal.ts';
import { dialogs } from './dialogs/dialogs.ts';
import { gold } from './gold/gold.ts';
import { inventory } from './items/inventory.ts';
import { items } from './items/items.ts';
import { keeper } from './keeper/keeper.ts';
import { ground } from './layouts/ground.ts';
import { places } from './layouts/places.ts';
import { placing } from './layouts/placing.ts';
import { showing } from './effects/showing.ts';
import { objectives } from './objectives/objectives.ts';
import { projectiles } from './projectiles/projectiles.ts';
import { shop } from './shop/shop.ts';
import { sight } from './sight/sight.ts';
import { groundOf, held, type Sim } from './sim.ts';
import { statuses } from './statuses/statuses.ts';
import type { ChangeHandlers, System } from './system.ts';
import { traps } from './traps/traps.ts';
import { announceDue, triggers } from './triggers/triggers.ts';
import { Crowd } from './units/crowd.ts';
import { modifiers } from './units/modifiers.ts';
import { spacing } from './units/spacing.ts';
import { unitChanges } from './units/unit-changes.ts';
import { variables } from './variables/variables.ts';
import { waves } from './waves/waves.ts';
import type { World } from './world.ts';

const CLOCKS = { realtime, turns };

/** Triggers hear of deaths and pickups before objectives are judged. */
const lateTriggers: System = { tick: announceDue };

/** In the order that they run, after the clock. */
export const SYSTEMS = [
  ground,
  modifiers,
  statuses,
  placing,
  places,
  waves,
  traps,
  keeper,
  acting,
  spacing,
  projectiles,
  abilities,
  triggers,
  deaths,
  items,
  gold,
  lateTriggers,
  objectives,
  sight,
  crystal,
  shop,
  inventory,
  actions,
  dialogs,
  variables,
  unitChanges,
  showing,
  phases,
];

const CHANGES = Object.assign({}, ...SYSTEMS.map(({ changes }) => changes)) as ChangeHandlers;

function patcher({ plugins }: Rules): Sim['patched'] {
  const known = new WeakMap<object, WeakMap<UnitDefinition, UnitDefinition>>();
  return (kind, definition, patch) => {
    const results = known.get(patch) ?? new WeakMap<UnitDefinition, UnitDefinition>();
    if (!results.has(definition))
      known.set(
        patch,
        results.set(
          definition,
          applyPatch(declared[kind] as Kind<UnitDefinition>, definition, patch, plugins),
        ),
      );
    return results.get(definition)!;
  };
}

/** Every live thing, with the kind of its definition. */
export const holdersIn = (world: World) => SYSTEMS.flatMap((system) => system.holders?.(world) ?? []);

const sims = new WeakMap<World, Sim>();

/** Drops a World's caches, after a change that no system made. */
export const forgetSim = (world: World): void => void sims.delete(world);

/** A World with the systems that its campaign chose, and its caches. It is built on first use. */
export function simOf(world: World, rules: Rules): Sim {
  const known = sims.get(world);
  if (known?.rules === rules) return known;
  const campaign = held({ world, rules }, 'campaigns', world.run.campaign);
  const clock = CLOCKS[campaign.clock.mode];
  const systems = [clock, ...SYSTEMS.filter((system) => system.usedBy?.(campaign) ?? true)];
  const { layout, terrain } = groundOf(world, rules);
  const sim: Sim = {
    world,
    rules,
    registry: createRegistry(rules.plugins),
    campaign,
    gold: held({ world, rules }, 'gold', campaign.gold),
    crowd: new Crowd(),
    clock,
    systems,
    hooks: {
      tick: systems.flatMap(({ tick }) => tick ?? []),
      isLost: systems.flatMap(({ isLost }) => isLost ?? []),
      startUnit: systems.flatMap(({ startUnit }) => startUnit ?? []),
    },
    changes: CHANGES,
    patched: patcher(rules),
    behaviorSteps: new Map(),
    layout,
    terrain,
    nextExpiry: 0,
    nextStatus: 0,
    heardByUnits: world.units.reduce((bits, { hears }) => bits | hears, 0),
    mayHaveDying: true,
    audience: undefined,
    laidTraps: undefined,
    livePlan: undefined,
    isTicking: false,
    events: [],
    due: undefined,
    origin: undefined,
    nesting: 0,
    steps: 0,
    repainted: undefined,
    trace: undefined,
  };
  sim.crowd.reset(world, sim.terrain);
  sims.set(world, sim);
  return sim;
}
