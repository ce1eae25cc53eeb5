import type { Game } from '@lairsmith/host';
import { Run, type Preferences } from '@lairsmith/runtime';
import type { RunSetup } from '@lairsmith/sim';
import { Career, seedOf, slotInPlay } from './play/career.ts';
import { Play } from './play/play.ts';
import { listSaves, planResumption, type Resumption, type SaveEntry } from './storage/saves.ts';
import { languagesOf, readSettings, type Settings } from './storage/settings.ts';
import type { Shelf } from './storage/shelf.ts';
import { Words, type Message } from './words.ts';

/** The dialog that is open. */
export type Dialog =
  | { is: 'settings' | 'scores' | 'pause' }
  | { is: 'differences'; slot: string; plan: Resumption }
  | { is: 'delete'; slot: string };

/** What the shell tells the element that holds it. */
export interface ShellListener {
  started(play: Play): void;
  settingsChanged(): void;
}

/** Whether new content lost a pack that is in use. One whose manifest broke is known by its label. */
export const dropsAnActivePack = (next: Game, { packs }: Game) =>
  packs.some(
    ({ id, source }) =>
      !next.packs.some((pack) => pack.id === id) &&
      next.dropped.some((pack) => pack.id === id || pack.source.label === source.label),
  );

/** Which screen is up, and the ways from one to another. */
export class Shell {
  play: Play | undefined;
  /** Unset in a run that was started directly, which is neither saved nor scored. */
  career: Career | undefined;
  dialog: Dialog | undefined;
  saves: SaveEntry[] = [];
  seed = '';
  settings: Settings;
  /** What kept the last run from starting. */
  failure: unknown;
  /** The player has seen that storage is full. */
  warned = false;
  #game: Game;
  #words: Words;
  #stillness = matchMedia('(prefers-reduced-motion: reduce)');

  constructor(
    game: Game,
    readonly shelf: Shelf,
    private readonly listener: ShellListener,
  ) {
    this.#game = game;
    this.settings = readSettings(shelf);
    this.#words = new Words(game.content, languagesOf(this.settings));
  }

  get game(): Game {
    return this.#game;
  }

  set game(game: Game) {
    this.#game = game;
    this.#words = new Words(game.content, languagesOf(this.settings));
    this.play?.run.swap(game);
  }

  /** The words of the campaign that is being played, or else the common ones. */
  get words(): Words {
    return this.#words.of(this.play?.run.world.run.campaign);
  }

  get preferences(): Preferences {
    const { skin, volume, reducedMotion } = this.settings;
    return {
      skin: skin === 'campaign' ? undefined : skin,
      volume,
      calm: reducedMotion || this.#stillness.matches,
    };
  }

  /** Trouble that the player should know of. */
  get notice(): Message | undefined {
    const error = this.failure ?? this.play?.run.fault;
    if (error !== undefined)
      return {
        name: 'fault',
        values: { error: error instanceof Error ? error.message : JSON.stringify(error) },
      };
    return this.career?.unsaved && !this.warned ? { name: 'storage-full' } : undefined;
  }

  /** Opens on the run that a reload cut short, paused, or else on the title. */
  open(): void {
    this.saves = listSaves(this.shelf);
    const entry = this.saves.find(({ slot }) => slot === slotInPlay(this.shelf));
    if (!entry || !('value' in entry)) return;
    const plan = planResumption(this.#game, entry.value);
    if (plan.differences.length > 0) return;
    this.resume(entry.slot, plan);
    this.togglePause();
  }

  /** Starts a run with no title, no save and no score. */
  startDirectly(setup: RunSetup): void {
    this.#begin(() => new Run(this.#game, setup));
  }

  /** Starts a new run of a campaign. */
  start(campaign: string): void {
    this.#begin(() => Career.start(this.shelf, this.#game, campaign, seedOf(this.seed)));
  }

  /** Goes on with a save, asking first if the packs differ. */
  load(entry: SaveEntry): void {
    if (!('value' in entry)) return;
    const plan = planResumption(this.#game, entry.value);
    if (plan.differences.length > 0) this.dialog = { is: 'differences', slot: entry.slot, plan };
    else this.resume(entry.slot, plan);
  }

  /** Goes on with a save as planned. */
  resume(slot: string, plan: Resumption): void {
    this.#begin(() => Career.resume(this.shelf, this.#game, slot, plan));
    // The key that was held when it was saved is not held now.
    const run = this.play?.run;
    const { x, y } = run?.world.room.heading ?? {};
    if (run?.stage.campaign.clock.mode === 'realtime' && (x || y)) run.send({ type: 'move', x: 0, y: 0 });
  }

  /** Deletes a save. */
  remove(slot: string): void {
    this.shelf.remove(slot);
    this.quit();
  }

  /** Saves, and goes to the title. */
  quit(): void {
    this.career?.leave();
    this.play = this.career = this.dialog = this.failure = undefined;
    this.saves = listSaves(this.shelf);
  }

  /** Pauses or goes on. A run that counts has a menu while it is paused. */
  togglePause(): void {
    if (!this.play || this.play.over) return;
    const { run } = this.play;
    run.paused = !run.paused;
    this.dialog = run.paused && this.career ? { is: 'pause' } : undefined;
    this.career?.save();
  }

  /** Closes the dialog, and goes on if it was the pause menu. */
  closeDialog(): void {
    if (this.dialog?.is === 'pause') this.togglePause();
    this.dialog = undefined;
  }

  /** Changes some settings, at once and for later visits. */
  change(changes: Partial<Settings>): void {
    this.settings = { ...this.settings, ...changes };
    this.shelf.write('settings', this.settings);
    this.#words = new Words(this.#game.content, languagesOf(this.settings));
    this.#applySettings();
    this.listener.settingsChanged();
  }

  #begin(start: () => Run | Career | undefined): void {
    this.career?.leave();
    this.dialog = this.failure = undefined;
    try {
      const started = start();
      if (!started) return;
      this.career = started instanceof Career ? started : undefined;
      this.play = new Play(started instanceof Career ? started.run : started);
    } catch (error) {
      this.failure = error;
      return;
    }
    this.warned = false;
    this.#applySettings();
    this.listener.started(this.play);
  }

  #applySettings(): void {
    if (!this.play || !this.career) return;
    const { autoPickup, hints } = this.settings;
    this.play.teaching = hints;
    this.play.run.send({ type: 'autoPickup', on: autoPickup });
  }
}
