import type { Game } from '@lairsmith/host';
import { field } from '@lairsmith/packs';
import { Run } from '@lairsmith/runtime';
import { hashText, recordTick, sealReplay, startReplay, type Replay, type RunSetup } from '@lairsmith/sim';
import { readUnlocks, recordOutcome, type Outcome } from '../storage/laurels.ts';
import { newSlot, writeSave, type Resumption } from '../storage/saves.ts';
import type { Shelf } from '../storage/shelf.ts';

const PLAYING = 'playing';
const playing = field.object({ format: field.integer(), slot: field.string() });
const AUTOSAVE_SECONDS = 5;
const MILESTONES = new Set(['phase', 'purchase', 'sale']);

/** A typed seed as a number: digits as they are, words by their hash, and nothing at random. */
export function seedOf(text: string): number {
  const typed = text.trim();
  if (typed === '') return Math.floor(Math.random() * 1e6);
  return /^\d{1,10}$/.test(typed) && Number(typed) < 2 ** 32 ? Number(typed) : hashText(typed) >>> 0;
}

/** The slot of the run that was on screen when the page was last left. */
export function slotInPlay(shelf: Shelf): string | undefined {
  const reading = shelf.read(PLAYING, playing);
  return reading && 'value' in reading ? reading.value.slot : undefined;
}

/** A run that counts: it is saved, recorded, and at its end scored. */
export class Career {
  outcome: Outcome | undefined;
  /** Whether the last write found no room. */
  unsaved = false;
  #replay: Replay | undefined;
  #sinceSave = AUTOSAVE_SECONDS;

  private constructor(
    private readonly shelf: Shelf,
    private readonly slot: string,
    readonly run: Run,
    replay: Replay | undefined,
  ) {
    this.#replay = replay;
    const { hash } = run.game;
    shelf.write(PLAYING, { slot });
    run.watch({
      after: (commands, events) => {
        if (this.outcome) return;
        if (run.game.hash !== hash) this.#replay = undefined;
        if (this.#replay) recordTick(this.#replay, run.world, commands);
        if (events.some(({ type }) => MILESTONES.has(type))) this.#sinceSave = AUTOSAVE_SECONDS;
        if (run.world.phase === 'won' || run.world.phase === 'lost') this.#finish();
      },
      jumped: () => (this.#replay = undefined),
    });
  }

  /** Starts a new run, with what earlier ones unlocked. */
  static start(shelf: Shelf, game: Game, campaign: string, seed: number): Career {
    return Career.#from(shelf, newSlot(), game, {
      campaign,
      seed,
      unlocks: readUnlocks(shelf, game, campaign),
    });
  }

  /** Goes on with a save. If anything differs it goes on in a new slot, and the old save is kept. */
  static resume(
    shelf: Shelf,
    game: Game,
    savedIn: string,
    { differences, snapshot, record }: Resumption,
  ): Career | undefined {
    const slot = differences.length > 0 ? newSlot() : savedIn;
    if (snapshot) return new Career(shelf, slot, new Run(game, snapshot.world), snapshot.replay);
    return (
      record &&
      Career.#from(shelf, slot, game, { campaign: record.campaign, seed: record.seed, resume: record })
    );
  }

  static #from(shelf: Shelf, slot: string, game: Game, setup: RunSetup): Career {
    return new Career(shelf, slot, new Run(game, setup), startReplay(setup, game.hash));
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
    if (!this.run.paused) this.#sinceSave += seconds;
    if (this.#sinceSave >= AUTOSAVE_SECONDS) this.save();
  }

  /** Saves now. A tick that was cut short is never saved. */
  save(): void {
    this.#sinceSave = 0;
    if (this.outcome || this.run.fault !== undefined) return;
    this.unsaved = !writeSave(this.shelf, this.slot, this.run.game, this.run.world, this.#replay);
  }

  /** Saves, and lets the next visit open on the title. */
  leave(): void {
    this.save();
    this.shelf.remove(PLAYING);
  }

  #finish(): void {
    this.#replay = this.replay;
    this.shelf.remove(this.slot);
    this.shelf.remove(PLAYING);
    this.outcome = recordOutcome(this.shelf, this.run.game, this.run.world);
    this.unsaved = !this.outcome.stored;
  }
}
