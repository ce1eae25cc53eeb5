import type { Game } from '@lair/host';
import {
  completeWorld,
  createWorld,
  isWaiting,
  stageOf,
  swapRules,
  tick,
  TICKS_PER_SECOND,
  type Command,
  type GameEvent,
  type Rules,
  type RunSetup,
  type Trace,
  type World,
} from '@lair/sim';
import type { Stage } from './scene/frame.ts';

/** Someone who follows a run. */
export interface Watcher {
  /** Just before each tick. */
  before?(): void;
  after?(commands: readonly Command[], events: readonly GameEvent[]): void;
  /** The World was replaced. */
  jumped?(): void;
  /** New content was taken. */
  swapped?(): void;
}

/** After a longer gap, such as a hidden tab, the rest is not made up. */
const MAX_CATCH_UP_SECONDS = 0.5;
/** Ticks may take this long in one frame. Past it the game slows down, and the page still answers. */
const BUDGET_MS = 80;
const TAKES_A_TURN = new Set<Command['type']>(['move', 'moveTo', 'wait', 'ability', 'act']);
const MAX_WAITING_TURNS = 4;

/** A World being played: it turns real time into ticks, and takes new content between two of them. */
export class Run {
  paused = false;
  speed = 1;
  /** What stopped the last tick, such as a pack's script. The run waits until new content comes. */
  fault: unknown;
  /** Gives commands that go to the tick as they are, with none held back, so that it plays as it does headless. */
  pilot: (() => readonly Command[] | undefined) | undefined;
  /** Is told what becomes of each trigger. */
  trace: Trace | undefined;
  #game: Game;
  #rules: Rules;
  #world: World;
  #owed = 0;
  #queue: Command[] = [];
  #watchers = new Set<Watcher>();

  /** Starts from a setup, or goes on from a snapshot. */
  constructor(game: Game, from: RunSetup | World) {
    this.#game = game;
    this.#rules = game.startRules();
    this.#world = 'tick' in from ? this.#copyOf(from) : createWorld(this.#rules, from);
  }

  get game(): Game {
    return this.#game;
  }

  get rules(): Rules {
    return this.#rules;
  }

  get world(): World {
    return this.#world;
  }

  /** The room as it stands. */
  get stage(): Stage {
    const { campaign, gold, layout, terrain } = stageOf(this.#world, this.#rules);
    return {
      world: this.#world,
      rules: this.#rules,
      content: this.#rules.content,
      campaign,
      gold,
      layout,
      terrain,
    };
  }

  /** How far real time has come toward the next tick, from 0 to 1. */
  get blend(): number {
    return this.paused ? 1 : this.#owed;
  }

  /** Whether the world waits for a command, other than a dialog's answer, and none is on its way. */
  get idle(): boolean {
    return (
      this.#queue.length === 0 && this.#world.dialogs.length === 0 && isWaiting(this.#world, this.#rules)
    );
  }

  /** Follows the run, until the returned function is called. */
  watch(watcher: Watcher): () => void {
    this.#watchers.add(watcher);
    return () => this.#watchers.delete(watcher);
  }

  /** Gives a command to the next tick. On a turn clock, it waits for the turn before it to end. */
  send(command: Command): void {
    if (!this.#passesDialog(command)) return;
    // A second press must not answer the next dialog unseen.
    if (command.type === 'answer' && this.#queue.some(({ type }) => type === 'answer')) return;
    if (!this.#takesATurn(command) || this.#queue.length < MAX_WAITING_TURNS) this.#queue.push(command);
  }

  /** Runs the ticks that so much real time is worth. */
  advance(seconds: number): void {
    if (this.paused) return;
    this.#owed += Math.min(seconds, MAX_CATCH_UP_SECONDS) * TICKS_PER_SECOND * this.speed;
    const deadline = performance.now() + BUDGET_MS;
    for (; this.#owed >= 1 && !this.paused && performance.now() < deadline; this.#owed--) this.step();
    this.#owed %= 1;
  }

  /** Runs one tick, paused or not. */
  step(): void {
    if (this.fault !== undefined) return;
    for (const watcher of this.#watchers) watcher.before?.();
    const turn = this.#queue.findIndex((command) => this.#takesATurn(command));
    const due = turn < 0 ? this.#queue.length : turn + Number(isWaiting(this.#world, this.#rules));
    const commands = [...this.#queue.splice(0, due), ...(this.pilot?.() ?? [])];
    const events = this.#guard(() => tick(this.#world, this.#rules, commands, this.trace));
    this.#queue = this.#queue.filter((command) => this.#passesDialog(command));
    if (events) for (const watcher of this.#watchers) watcher.after?.(commands, events);
  }

  /** Takes new content. The World, its clock and the commands on their way stay. */
  swap(game: Game): void {
    this.fault = undefined;
    this.#guard(() => {
      const [old, next] = [this.#rules, game.startRules()];
      [this.#game, this.#rules] = [game, next];
      swapRules(this.#world, old, next);
    });
    for (const watcher of this.#watchers) watcher.swapped?.();
  }

  /** Goes on from a copy of another World. */
  restore(world: World): void {
    this.#world = this.#copyOf(world);
    this.#queue = [];
    this.fault = undefined;
    for (const watcher of this.#watchers) watcher.jumped?.();
  }

  /** Completing replaces a World's units, so it must come before the simulation has indexed them. */
  #copyOf(snapshot: World): World {
    const world = structuredClone(snapshot);
    completeWorld(world, this.#rules);
    return world;
  }

  #takesATurn({ type }: Command): boolean {
    return TAKES_A_TURN.has(type) && this.stage.campaign.clock.mode === 'turns';
  }

  /** What the player meant for the room is dropped under a dialog, where each would be refused aloud. */
  #passesDialog(command: Command): boolean {
    const { type } = command;
    if (this.#world.dialogs.length === 0 || type === 'answer' || type === 'autoPickup') return true;
    return type === 'move' && !this.#takesATurn(command);
  }

  #guard<Result>(work: () => Result): Result | undefined {
    try {
      return work();
    } catch (error) {
      this.fault = error;
      return undefined;
    }
  }
}
