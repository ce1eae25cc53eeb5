import { createRegistry } from '@lairsmith/core';
import { phases } from './campaign/phases.ts';
import { realtime } from './clock/realtime.ts';
import { turns } from './clock/turns.ts';
import type { Rules } from './content.ts';
import { crystal } from './crystal/crystal.ts';
import { gold } from './gold/gold.ts';
import { items } from './items/items.ts';
import { keeper } from './keeper/keeper.ts';
import { placing } from './campaign/placing.ts';
import { ground } from './layouts/ground.ts';
import { shop } from './shop/shop.ts';
import { sight } from './sight/sight.ts';
import { groundOf, held, type Sim } from './sim.ts';
import { traps } from './traps/traps.ts';
import { abilities } from './creatures/abilities.ts';
import { acting } from './creatures/acting.ts';
import { Crowd } from './units/crowd.ts';
import { deaths } from './creatures/deaths.ts';
import { modifiers } from './units/modifiers.ts';
import { narration } from './creatures/narration.ts';
import { spacing } from './units/spacing.ts';
import { waves } from './waves/waves.ts';
import type { World } from './world.ts';

const CLOCKS = { realtime, turns };

/** In the order that they run, after the clock. */
export const SYSTEMS = [
  ground,
  modifiers,
  placing,
  waves,
  traps,
  keeper,
  acting,
  spacing,
  abilities,
  narration,
  deaths,
  items,
  gold,
  crystal,
  sight,
  shop,
  phases,
];

const sims = new WeakMap<World, Sim>();

/** A World with the systems that its campaign chose, and its caches. It is built on first use. */
export function simOf(world: World, rules: Rules): Sim {
  const known = sims.get(world);
  if (known?.rules === rules) return known;
  const campaign = held({ world, rules }, 'campaigns', world.run.campaign);
  const clock = CLOCKS[campaign.clock.mode];
  const sim: Sim = {
    world,
    rules,
    registry: createRegistry(rules.plugins),
    campaign,
    gold: held({ world, rules }, 'gold', campaign.gold),
    crowd: new Crowd(),
    clock,
    systems: [clock, ...SYSTEMS.filter((system) => system.usedBy?.(campaign) ?? true)],
    ...groundOf(world, rules),
    nextExpiry: 0,
    mayHaveDying: true,
    events: [],
  };
  sim.crowd.reset(world.units, sim.terrain);
  sims.set(world, sim);
  return sim;
}
