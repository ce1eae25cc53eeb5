import type { Game } from '@lair/host';
import { Run } from '@lair/view';
import { recordTick, sealReplay, startReplay, type Replay, type RunSetup } from '@lair/sim';
import type { Store, WriteResult } from '@lairsmith/mods';
import { choicesCode, NO_CHOICES } from '../storage/choices.ts';
import { joinReplay } from '../storage/replay-parts.ts';
import type { Resumption } from '../storage/resumption.ts';
import { SaveSlot, type Progress } from '../storage/save-slot.ts';
import { newSlot } from '../storage/saves.ts';
import { previewOutcome, readUnlocks, type Outcome } from '../storage/scores.ts';
import { Lessons } from './lessons.ts';

const AUTOSAVE_SECONDS = 5;
const MILESTONES = new Set(['phase', 'purchase', 'sale']);

/** A run that counts: it is saved, recorded, and at its end scored. */
export class Career {
  outcome: Outcome | undefined;
  /** How the last write ended. */
  lastWrite: WriteResult = 'stored';
  /** Called when a write has ended. */
  written = (): void => {};
  #replay: Replay | undefined;
  #sinceSave = 0;
  /** The write of the outcome, from its start unless it fails. */
  #finishing: Promise<WriteResult> | undefined;

  private constructor(
    private readonly store: Store,
    readonly slot: SaveSlot,
    readonly run: Run,
    replay: Replay | undefined,
    readonly lessons: Lessons,
  ) {
    this.#replay = replay;
    const { hash } = run.game;
    run.watch({
      after: (commands, events) => {
        if (this.outcome) return;
        if (run.game.hash !== hash) this.#replay = undefined;
        if (this.#replay) recordTick(this.#replay, run.world, commands);
        if (events.some(({ type }) => MILESTONES.has(type))) this.#sinceSave = AUTOSAVE_SECONDS;
        if (run.world.phase === 'won' || run.world.phase === 'lost') this.#end();
      },
      jumped: () => (this.#replay = undefined),
    });
  }

  /** Starts a new run, with what earlier ones unlocked. */
  static start(store: Store, game: Game, campaign: string, seed: number, choices = NO_CHOICES): Career {
    const unlocks = readUnlocks(store, game, campaign);
    const setup = { campaign, seed, unlocks, ...(choicesCode(choices) && choices) };
    return Career.#from(store, newSlot(), game, setup, new Lessons());
  }

  /** Goes on with a save. If anything differs it goes on in a new slot, and the old save is kept. */
  static resume(store: Store, game: Game, savedIn: string, plan: Resumption): Career | undefined {
    const { differences, snapshot, record } = plan;
    const name = differences.length > 0 ? newSlot() : savedIn;
    const lessons = new Lessons(plan.learned);
    if (snapshot) {
      const { world, replay, replayParts = 0 } = snapshot;
      const slot = new SaveSlot(store, name, name === savedIn ? replayParts : 0);
      const whole = replay && joinReplay(store, savedIn, replayParts, replay);
      return new Career(store, slot, new Run(game, world), whole, lessons);
    }
    const setup = record && { campaign: record.campaign, seed: record.seed, resume: record };
    return setup && Career.#from(store, name, game, setup, lessons);
  }

  static #from(store: Store, name: string, game: Game, setup: RunSetup, lessons: Lessons): Career {
    const replay = startReplay(setup, game.hash, game.packs);
    return new Career(store, new SaveSlot(store, name), new Run(game, setup), replay, lessons);
  }

  /** Whether another tab went on with the run, or deleted it. */
  get isTaken(): boolean {
    return this.lastWrite === 'taken' || (!this.outcome && this.slot.isTaken);
  }

  /** Whether there is a replay: new content on the way ends it. */
  get recording(): boolean {
    return this.#replay !== undefined;
  }

  /** The run so far as a replay. */
  get replay(): Replay | undefined {
    return this.outcome ? this.#replay : this.#replay && sealReplay(this.#replay, this.run.world);
  }

  /** Lets real time pass, and saves when it is due. */
  age(seconds: number): void {
    if (this.outcome) return;
    if (!this.run.paused) this.#sinceSave += seconds;
    if (this.#sinceSave >= AUTOSAVE_SECONDS) void this.save();
  }

  /** Stores the moment, or of a finished run the outcome. A tick that was cut short is never saved. */
  async save(): Promise<WriteResult> {
    this.#sinceSave = 0;
    if (!this.outcome && this.run.fault !== undefined) return this.lastWrite;
    const result = await (this.outcome
      ? (this.#finishing ??= this.#finish())
      : this.slot.save(this.#progress));
    this.lastWrite = result;
    this.written();
    return result;
  }

  /** Saves from a page that is closing. */
  saveOnLeaving(): void {
    if (!this.outcome && this.run.fault === undefined) this.slot.saveOnLeaving(this.#progress);
  }

  get #progress(): Progress {
    const { game, world } = this.run;
    return { game, world, replay: this.#replay, learned: this.lessons.learned };
  }

  #end(): void {
    this.#replay = this.replay;
    this.outcome = previewOutcome(this.store, this.run.game, this.run.world);
    void this.save();
  }

  async #finish(): Promise<WriteResult> {
    const result = await this.slot.finish(this.#progress);
    if (result === 'failed') this.#finishing = undefined;
    if (typeof result === 'string') return result;
    this.outcome = result;
    return 'stored';
  }
}
