import { runKeeperEffects } from '../effects/running.ts';
import { EXIT, flagsAt } from '../terrain/terrain.ts';
import { charge } from '../budget.ts';
import { raise } from '../raising.ts';
import { announce } from '../triggers/triggers.ts';
import { invadersOf } from '../units/sides.ts';
import { removeUnits } from '../units/spawning.ts';
import { log, type Sim } from '../sim.ts';
import type { System } from '../system.ts';
import { isNightOver } from '../waves/waves.ts';
import { waveState } from '../waves/state.ts';
import type { PhaseName } from '../world.ts';
import { grantReward, isLastRoom, nextRooms, settleRoom, takeReward } from './result.ts';
import { layOutRoom, packUp } from './rooms.ts';
import { runScope } from '../units/scope.ts';
import { routeOf, strengthOf } from './routes.ts';
import { scatter } from './scatter.ts';

interface Phase {
  enter?(sim: Sim): void;
  /** Without this, only a command ends it. */
  isOver?(sim: Sim): boolean;
}

const PHASES: Record<PhaseName, Phase> = {
  day: {},
  night: {
    enter(sim) {
      Object.assign(sim.world, waveState.stage());
      log(sim, 'log-night');
      raise(sim, { on: 'night-start' });
    },
    isOver: isNightOver,
  },
  explore: {
    isOver: ({ world: { units, room }, terrain }) =>
      room.turnTicks === 0 && (flagsAt(terrain, units[0].x, units[0].y) & EXIT) !== 0,
  },
  result: {
    enter: (sim) => void (sim.world.result = settleRoom(sim)),
    isOver: ({ world: { result } }) => result?.rewards.length === 0 && result.rooms.length === 0,
  },
  trial: { enter: (sim) => raise(sim, { on: 'night-start' }) },
  won: {},
  lost: {},
};

/** Whether units move in a phase, and the player's commands to them count. */
export const isLive = (phase: PhaseName): boolean =>
  phase !== 'result' && phase !== 'won' && phase !== 'lost';

/** Moves the run into a phase. */
export function enterPhase(sim: Sim, phase: PhaseName): void {
  sim.world.phase = phase;
  sim.world.room.phaseSince = sim.world.time;
  sim.events.push({ type: 'phase', phase });
  PHASES[phase].enter?.(sim);
}

/** Moves the run into one of its campaign's `phases`, by its index. */
export function enterPhaseAt(sim: Sim, index: number): void {
  sim.world.room.phaseIndex = index;
  enterPhase(sim, sim.campaign.phases[index] ?? 'day');
}

/** Begins the room that the run names. The checkpoint comes first, so that resuming from it does all this again. */
export function enterRoom(sim: Sim): void {
  const { world, campaign } = sim;
  const { run } = world;
  world.checkpoint = structuredClone(run);
  // What is still due belongs to the room that is being left.
  if (sim.due) sim.due = [];
  layOutRoom(sim);
  sim.events.push({ type: 'room', depth: run.depth });
  if (run.depth === 1 && campaign.heirlooms > 0)
    for (const id of run.unlocks.rewards.slice(-campaign.heirlooms)) grantReward(sim, id);
  runKeeperEffects(sim, routeOf(campaign, run.room)?.effects ?? [], {
    kind: 'campaigns',
    id: run.campaign,
    path: ['routes'],
  });
  scatter(sim);
  for (const system of sim.systems) system.enter?.(sim);
  enterPhaseAt(sim, 0);
}

/** Goes on to the next phase of the room, or else to the next room, or else to victory. */
function advance(sim: Sim): void {
  const { world, campaign } = sim;
  const { phaseIndex, next } = world.room;
  if (phaseIndex + 1 < campaign.phases.length) return enterPhaseAt(sim, phaseIndex + 1);
  const room = next ?? nextRooms(sim)[0];
  if (!room || isLastRoom(sim)) return enterPhase(sim, 'won');
  packUp(sim);
  world.run.depth++;
  world.run.room = room;
  enterRoom(sim);
}

/** The index of the last of a campaign's phases in which units move. The room ends with it. */
const lastLivePhase = ({ campaign }: Sim) => campaign.phases.findLastIndex(isLive);

/** Ends the phase that is being played. What `room-end` sets off has the next tick, and any dialog, before the room is left. */
function endPhase(sim: Sim): void {
  const { world } = sim;
  const { room } = world;
  if (!room.hasEnded && isLive(world.phase) && room.phaseIndex >= lastLivePhase(sim)) {
    room.hasEnded = true;
    announce(sim, { on: 'room-end' });
    if (world.pending.length + world.dialogs.length > 0 || isLost(sim)) return;
  }
  advance(sim);
}

function isLost(sim: Sim): boolean {
  for (const hasLost of sim.hooks.isLost) if (hasLost(sim)) return true;
  return false;
}

/** Ends the phase, or the run, if its time has come. */
export function settlePhase(sim: Sim): void {
  const { phase, room, dialogs } = sim.world;
  if (dialogs.length > 0 || phase === 'trial') return;
  if (!isLive(phase)) {
    if (phase === 'result' && room.isLost) enterPhase(sim, 'lost');
    else if (PHASES[phase].isOver?.(sim)) advance(sim);
  } else if (isLost(sim)) enterPhase(sim, 'lost');
  else if (room.outcome === 'won') {
    removeUnits(sim, invadersOf(sim));
    room.phaseIndex = Math.max(room.phaseIndex, lastLivePhase(sim));
    endPhase(sim);
  } else if (room.hasEnded || PHASES[phase].isOver?.(sim)) endPhase(sim);
}

/** The commands that move a run on, and how strong a room's heroes are. */
export const phases: System = {
  startUnit(sim, unit) {
    const mul = unit.side === 'heroes' ? strengthOf(sim.campaign, sim.world.run.room, runScope(sim)) : 1;
    if (mul !== 1)
      unit.modifiers = ['hp', 'attack'].map((stat) => ({ key: 'route', stat, add: 0, mul, until: 0 }));
  },
  changes: {
    'give-reward'(sim, { reward }) {
      charge(sim, sim.world.run.rewards.length);
      grantReward(sim, reward);
    },
  },
  commands: {
    startNight(sim) {
      if (sim.world.phase !== 'day') return 'not-now';
      endPhase(sim);
      return undefined;
    },
    chooseReward(sim, { index }) {
      const { result } = sim.world;
      const id = result?.rewards[index];
      if (!result || id === undefined) return 'not-now';
      takeReward(sim, result, id);
      return undefined;
    },
    chooseRoom(sim, { index }) {
      const { result } = sim.world;
      const room = result?.rewards.length === 0 && result.rooms[index];
      if (!room) return 'not-now';
      sim.world.room.next = room;
      sim.world.result = null;
      advance(sim);
      return undefined;
    },
  },
  reload(sim) {
    const { result, phase, room } = sim.world;
    const names: readonly PhaseName[] = sim.campaign.phases;
    if (names[room.phaseIndex] !== phase) room.phaseIndex = names.lastIndexOf(phase);
    if (room.next?.layout && !Object.hasOwn(sim.rules.content.layouts, room.next.layout)) room.next = null;
    if (!result || phase !== 'result') return;
    result.rewards = result.rewards.filter((id) => Object.hasOwn(sim.rules.content.rewards, id));
    result.rooms = nextRooms(sim);
  },
};
