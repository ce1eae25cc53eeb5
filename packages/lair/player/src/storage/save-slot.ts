import type { Game } from '@lair/host';
import type { Replay, World } from '@lair/sim';
import { Claim, type Store, type WriteResult } from '@lairsmith/mods';
import { PLAYING } from './open-run.ts';
import { partRecords } from './replay-parts.ts';
import { readSave, removeSave, saveRecord } from './saves.ts';
import { recordOutcome, type Outcome } from './scores.ts';

/** A run as it stands. */
export interface Progress {
  game: Game;
  world: World;
  replay: Replay | undefined;
  learned: string[];
}

/** The save of the run that this tab plays. Once another tab goes on with it, nothing more is written. */
export class SaveSlot {
  #claim: Claim;
  /** How many parts of the replay are known to be stored. */
  #parts: number;

  constructor(
    private readonly store: Store,
    readonly name: string,
    storedParts = 0,
  ) {
    this.#claim = new Claim(store, name);
    this.#parts = storedParts;
  }

  /** Whether another tab went on with the run, or deleted it. */
  get isTaken(): boolean {
    return this.#claim.isTaken;
  }

  /** Saves the moment. If there is no room for that, the start of a room that the save has not reached is tried alone. */
  async save(progress: Progress): Promise<WriteResult> {
    const { save, parts, records } = this.#recordsOf(progress);
    const result = await this.#claim.write(records);
    if (result === 'stored') this.#parts = Math.max(this.#parts, parts);
    if (result !== 'failed') return result;
    const { snapshot: _, ...roomStart } = save;
    const isAhead = (stored: unknown) => {
      const old = readSave(stored);
      return !('value' in old) || old.value.record.depth < roomStart.record.value.depth;
    };
    await this.#claim.write({ [this.name]: roomStart }, isAhead);
    return result;
  }

  /** Saves the moment from a page that is closing. */
  saveOnLeaving(progress: Progress): void {
    this.#claim.writeLater(this.#recordsOf(progress).records);
  }

  /** Swaps the save of a finished run for its score and unlocks: all of it or none, and only once. */
  async finish({ game, world }: Progress): Promise<Outcome | 'failed' | 'taken'> {
    const done = await this.store.update(async (records) => {
      if (!(await this.#claim.holdsIn(records))) return 'taken';
      await removeSave(records, this.name);
      return recordOutcome(records, game, world);
    });
    return done?.result ?? 'failed';
  }

  #recordsOf({ game, world, replay, learned }: Progress) {
    const save = saveRecord(game, world, replay, learned);
    const parts = save.snapshot.value.replayParts ?? 0;
    const records = {
      ...(replay && partRecords(this.name, replay, this.#parts, parts)),
      [this.name]: save,
      [PLAYING]: { slot: this.name },
    };
    return { save, parts, records };
  }
}
