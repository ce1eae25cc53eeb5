import { enterPhase, enterPhaseAt, enterRoom } from './campaign/phases.ts';
import { completeRun } from './campaign/records.ts';
import { carry } from './items/inventory.ts';
import { freshRoom, keeperOf, layOutRoom } from './campaign/rooms.ts';
import { offerRooms } from './campaign/routes.ts';
import type { Rules } from './content.ts';
import type { Point } from './geometry.ts';
import { keyed } from './keys.ts';
import type { Placement } from './layouts/kinds.ts';
import { place } from './layouts/placing.ts';
import { freePoint } from './terrain/terrain.ts';
import type { Sim } from './sim.ts';
import { simOf } from './systems.ts';
import { planOf } from './waves/live-plan.ts';
import { start, type RoomChoice, type RunRecord, type Unlocks, type World } from './world.ts';

/** How a run starts. */
export interface RunSetup {
  campaign: string;
  seed: number;
  /** The Keeper that the player chose. Unset, the campaign's own. */
  keeper?: string;
  /** The rewards that the player took at the start. */
  mutators?: string[];
  /** First values, by the full ids of variables. */
  settings?: Record<string, number>;
  /** What earlier runs won. */
  unlocks?: Unlocks;
  /** Plays on from a World's `checkpoint`. All else is then taken from it. */
  resume?: RunRecord;
  /** For a playtest: what to start with in place of the campaign's own. */
  start?: {
    layout?: string;
    waves?: string;
    depth?: number;
    gold?: number;
    /** Starts at night, with the waves before this index passed over. */
    wave?: number;
  };
  /** For a scenario: a night that never ends, with nothing in it but the layout's placements and these. */
  trial?: { keeper?: Point; placements: readonly Placement[]; items?: readonly string[] };
}

function openRun({ content }: Rules, setup: RunSetup): RunRecord {
  const { campaign: id, seed, unlocks, resume, start: playtest = {}, trial } = setup;
  const campaign = content.campaigns[resume?.campaign ?? id];
  if (!campaign) throw new Error(`No campaign is named "${resume?.campaign ?? id}".`);
  const depth = resume?.depth ?? playtest.depth ?? 1;
  const crystalHp = campaign.crystal?.hp ?? 0;
  const [offered] = offerRooms(content, campaign, resume ?? { seed, depth, crystalHp }, 1) as [RoomChoice];
  const wanted = resume?.room ?? {
    ...offered,
    route: '',
    layout: playtest.layout ?? '',
    waves: playtest.waves ?? '',
  };
  // A layout or waves that are gone give way to what the campaign would pick.
  const room = {
    ...wanted,
    layout: Object.hasOwn(content.layouts, wanted.layout) ? wanted.layout : offered.layout,
    waves: Object.hasOwn(content.waves, wanted.waves) ? wanted.waves : trial ? '' : offered.waves,
  };

  const gold = playtest.gold ?? campaign.startingGold;
  const { keeper = '', mutators = [], settings = {} } = setup;
  const chosen = structuredClone({
    keeper,
    mutators,
    settings,
    unlocks: unlocks ?? { traps: [], rewards: [] },
  });
  const run = resume
    ? { ...completeRun(structuredClone(resume)), room, crystalHp: Math.min(resume.crystalHp, crystalHp) }
    : start('run', { id, campaign, seed, depth, room, gold, ...chosen });
  if (!Object.hasOwn(content.keepers, run.keeper)) run.keeper = '';
  run.inventory = run.inventory.filter(({ definition }) => Object.hasOwn(content.items, definition));
  return run;
}

function beginTrial(sim: Sim, { keeper, placements, items = [] }: NonNullable<RunSetup['trial']>): void {
  layOutRoom(sim);
  if (keeper) Object.assign(sim.world.units[0], freePoint(sim.terrain, keeper));
  for (const id of items) carry(sim, id);
  place(sim, keyed(placements));
  for (const system of sim.systems) system.enter?.(sim);
  enterPhase(sim, 'trial');
}

/** A new World, at the start of a room. */
export function createWorld(rules: Rules, setup: RunSetup): World {
  const run = openRun(rules, setup);
  const campaign = rules.content.campaigns[run.campaign] as Sim['campaign'];
  const world: World = {
    tick: 0,
    time: 0,
    random: 0,
    nextId: 0,
    phase: 'day',
    run,
    checkpoint: structuredClone(run),
    room: freshRoom(rules, campaign, run),
    ...start('stage', {}),
    units: [start('unit', { ...keeperOf(campaign, run), time: 0 })],
    retired: {},
  };
  const sim = simOf(world, rules);
  if (setup.trial) beginTrial(sim, setup.trial);
  else enterRoom(sim);
  if (setup.start?.wave !== undefined && campaign.phases.includes('night')) {
    enterPhaseAt(sim, campaign.phases.indexOf('night'));
    world.waves.done = planOf(sim)
      .slice(0, setup.start.wave)
      .map(({ key }) => key);
    world.waves.number = world.waves.done.length;
  }
  return world;
}
