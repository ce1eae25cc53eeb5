import { inLanguage } from '@lairsmith/core';
import {
  isEnemy,
  createWorld,
  hashWorld,
  objectiveStatus,
  recordTick,
  sealReplay,
  stageOf,
  startReplay,
  tick,
  TICKS_PER_SECOND,
  tileAt,
  type GameEvent,
  type Point,
  type Replay,
  type Rules,
  type RunSetup,
  type Unit,
  type World,
} from '@lair/sim';
import { bots, type BotName } from '../bots/bots.ts';

/** A room that takes longer than this counts as lost: a bot that cannot end it would play for ever. */
const LONGEST_ROOM = 20 * 60 * TICKS_PER_SECOND;
/** An endless run that lasts this many rooms counts as won. */
const MOST_ROOMS = 50;
/** Heroes' positions are counted once in this many ticks. */
const HEAT_EVERY = 10;

/** What to play, on any seed. */
export interface RunPlan {
  setup: Omit<RunSetup, 'seed'>;
  bot: BotName;
  buy?: string;
  /** Stops after the first room, and counts where in it heroes walked and units died. */
  oneRoom?: boolean;
  /** An endless run stops after this many rooms. */
  mostRooms?: number;
}

/** How one room of one run went. */
export interface RoomOutcome {
  depth: number;
  layout: string;
  won: boolean;
  crystalHp: number;
  /** In hand on coming in. */
  purse: number;
  /** The summed health of the heroes and wild monsters that were here or came. */
  threat: number;
  /** Collected here, bonuses included. */
  gold: number;
  /** How often each thing killed each other, by `killer victim`, both as `kind/id`. */
  kills: Record<string, number>;
  /** If it was lost, why, in English. */
  loss?: string;
}

/** Counts by tile index. */
export interface Heat {
  paths: Record<number, number>;
  deaths: Record<number, number>;
}

/** How one run went. It follows from the content, the plan and the seed alone. */
export interface RunOutcome {
  seed: number;
  won: boolean;
  ticks: number;
  hash: string;
  rooms: RoomOutcome[];
  heat?: Heat;
}

function warm(counts: Record<number, number>, world: World, rules: Rules, { x, y }: Point): void {
  const tile = tileAt(stageOf(world, rules).terrain, x, y);
  counts[tile] = (counts[tile] ?? 0) + 1;
}

function causeOfLoss(world: World, rules: Rules): string {
  const failed = objectiveStatus(world, rules).find(({ outcome }) => outcome === 'lost');
  if (failed) return `the objective "${inLanguage(failed.text, 'en')}" failed`;
  if (world.phase !== 'lost') return 'the bot did not end the room';
  if (world.room.isLost) return 'a rule said LOSE';
  return world.units[0].hp <= 0 ? 'the Keeper died' : 'the crystal broke';
}

const threatOf = (unit: Unit | undefined) => (unit && isEnemy(unit) ? unit.maxHp : 0);

function play(rules: Rules, plan: RunPlan, seed: number, replay?: Replay): [RunOutcome, World] {
  const world = createWorld(rules, { ...plan.setup, seed });
  const player = bots[plan.bot].start({ seed, buy: plan.buy });
  const heat: Heat | undefined = plan.oneRoom ? { paths: {}, deaths: {} } : undefined;
  const rooms: RoomOutcome[] = [];
  const { run } = world;

  const note = (event: GameEvent, room: RoomOutcome) => {
    const { kills, depth } = room;
    // Those of the next room's first tick are counted when that room is.
    if (event.type === 'spawn' && run.depth === depth)
      room.threat += threatOf(world.units.findLast(({ id }) => id === event.unit));
    if (event.type !== 'death') return;
    const key = `${event.cause} ${event.kind}/${event.definition}`;
    kills[key] = (kills[key] ?? 0) + 1;
    if (heat) warm(heat.deaths, world, rules, event);
  };

  for (let goesOn = true; goesOn;) {
    const { depth } = run;
    const room: RoomOutcome = {
      depth,
      layout: run.room.layout,
      won: false,
      crystalHp: run.crystalHp,
      purse: run.ledger.purse,
      threat: world.units.reduce((sum, unit) => sum + threatOf(unit), 0),
      gold: 0,
      kills: {},
    };
    const [before, deadline] = [world.checkpoint.ledger.collected, world.tick + LONGEST_ROOM];
    const isDecided = () =>
      world.phase === 'won' || run.depth !== depth || (plan.oneRoom && world.phase === 'result');
    while (!isDecided() && world.phase !== 'lost' && world.tick < deadline) {
      const commands = player(world, rules);
      for (const event of tick(world, rules, commands)) note(event, room);
      if (replay) recordTick(replay, world, commands);
      if (heat && world.tick % HEAT_EVERY === 0)
        for (const unit of world.units) if (unit.side === 'heroes') warm(heat.paths, world, rules, unit);
    }
    // The next room may have paid its prize already; its checkpoint is from before that.
    const end = run.depth === depth ? run : world.checkpoint;
    rooms.push({
      ...room,
      won: Boolean(isDecided()),
      ...(!isDecided() && { loss: causeOfLoss(world, rules) }),
      crystalHp: end.crystalHp,
      gold: end.ledger.collected - before,
    });
    const isEndless = stageOf(world, rules).campaign.repeatFrom !== undefined;
    goesOn =
      run.depth !== depth && !plan.oneRoom && !(isEndless && rooms.length >= (plan.mostRooms ?? MOST_ROOMS));
  }
  const won = rooms.every((room) => room.won);
  return [{ seed, won, ticks: world.tick, hash: hashWorld(world), rooms, ...(heat && { heat }) }, world];
}

/** Has a bot play one run. */
export const playRun = (rules: Rules, plan: RunPlan, seed: number): RunOutcome => play(rules, plan, seed)[0];

/** Has a bot play one run, and returns its recording. */
export function recordRun(rules: Rules, contentHash: string, plan: RunPlan, seed: number): Replay {
  const replay = startReplay({ ...plan.setup, seed }, contentHash, rules.packs);
  return sealReplay(replay, play(rules, plan, seed, replay)[1]);
}
