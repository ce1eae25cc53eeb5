import type { Game } from '@lair/host';
import { Run, type Preferences } from '@lair/view';
import type { RunSetup } from '@lair/sim';
import { finishPendingWrites, hasPendingWrites, type Store } from '@lairsmith/mods';
import { Career } from './play/career.ts';
import { planNewRun, type NewRun } from './play/new-run.ts';
import { Play } from './play/play.ts';
import { seedOf } from './play/seeds.ts';
import { Presentation } from './presentation.ts';
import { NO_CHOICES, offeredChoices, offersChoices, rememberChoices } from './storage/choices.ts';
import { forgetLastPlayed, noteOnScreen, slotToOpen } from './storage/open-run.ts';
import { planResumption, type Resumption } from './storage/resumption.ts';
import { listSaves, readSave, removeSave, type SaveEntry } from './storage/saves.ts';
import type { Settings } from './storage/settings.ts';
import type { Words } from './words.ts';

/** The dialog that is open. */
export type Dialog =
  | { is: 'settings' | 'scores' | 'pause' | 'unsaved' }
  | { is: 'differences'; slot: string; plan: Resumption }
  | { is: 'new-run'; run: NewRun }
  | { is: 'delete'; slot: string };

/** What the shell tells the element that holds it. */
export interface ShellListener {
  started(play: Play): void;
  settingsChanged(): void;
  /** Something on screen changed after a wait, or by another tab's doing. */
  changed(): void;
}

/** Which screen is up, and the ways from one to another. */
export class Shell {
  play: Play | undefined;
  /** Unset in a run that was started directly, which is neither saved nor scored. */
  career: Career | undefined;
  dialog: Dialog | undefined;
  saves: SaveEntry[] = [];
  seed = '';
  /** What kept the last run from starting. */
  failure: unknown;
  /** The name of a string that the player should read, until they dismiss it. */
  notice: 'storage-full' | 'run-taken' | undefined;
  #game: Game;
  #presentation: Presentation;
  /** Whether the player has been told that writes fail, since one last went through. */
  #warned = false;
  #isWaiting = false;
  #connections: (() => void)[] = [];
  #releaseRun: (() => void) | undefined;

  constructor(
    game: Game,
    readonly store: Store,
    private readonly listener: ShellListener,
  ) {
    this.#game = game;
    this.#presentation = new Presentation(store);
  }

  get game(): Game {
    return this.#game;
  }

  set game(game: Game) {
    this.#game = game;
    if (this.dialog?.is === 'differences' || this.dialog?.is === 'new-run') this.dialog = undefined;
    this.play?.run.swap(game);
  }

  /** The words of the campaign that is being played, or else the common ones. */
  get words(): Words {
    return this.#presentation.wordsOf(this.#game.content).of(this.play?.run.world.run.campaign);
  }

  get settings(): Settings {
    return this.#presentation.settings;
  }

  get preferences(): Preferences {
    return this.#presentation.preferences;
  }

  /** What stopped the run, or kept it from starting. */
  get fault(): unknown {
    return this.failure ?? this.play?.run.fault;
  }

  /** Whether the last change of a setting holds for this visit alone. */
  get hasUnsavedSettings(): boolean {
    return this.#presentation.stored.unsaved;
  }

  /** Starts following the store, and saving when the page is left. */
  connect(): void {
    if (this.#connections.length > 0) return;
    this.#connections = [
      this.store.subscribe(() => this.#follow()),
      this.store.tab.onLeave(() => this.career?.saveOnLeaving()),
    ];
    this.#holdRun();
    this.#follow();
  }

  /** Saves, and lets go of the store and the run. */
  disconnect(): void {
    for (const end of this.#connections.splice(0)) end();
    this.#releaseRun?.();
    void this.career?.save();
  }

  /** Opens on the run that a reload cut short, paused, or else on the title. */
  async open(): Promise<void> {
    await this.store.ready;
    await this.#wait(async () => {
      await this.catchUp();
      const slot = await slotToOpen(this.store);
      if (this.play || this.#connections.length === 0) return;
      const plan = slot === undefined ? undefined : this.#planFor(slot);
      if (slot === undefined || plan?.differences.length !== 0) return noteOnScreen(this.store);
      this.resume(slot, plan);
      this.pause();
    });
  }

  /** Reads all that is stored afresh, with what closed pages left to be written. */
  async catchUp(): Promise<void> {
    await finishPendingWrites(this.store);
    await this.store.refresh();
  }

  /** Starts a run with no title, no save and no score. */
  startDirectly(setup: RunSetup): void {
    this.#begin(() => new Run(this.#game, setup));
  }

  /** Opens the New run screen, or starts at once if there is nothing to choose. */
  setUp(campaign: string): void {
    const run = planNewRun(this.store, this.#game, campaign, this.seed);
    if (!run) this.start(campaign);
    else if (!this.play) this.dialog = { is: 'new-run', run };
  }

  /** Starts a new run of a campaign, unless one is being played: the title stays up for a moment after a press. */
  start(campaign: string, wanted = NO_CHOICES): void {
    if (this.play && !this.play.over) return;
    const choices = offeredChoices(this.#game, campaign, wanted);
    if (offersChoices(this.#game, campaign)) void rememberChoices(this.store, campaign, choices);
    this.#begin(() => Career.start(this.store, this.#game, campaign, seedOf(this.seed), choices));
  }

  /** Goes on with a save as it is stored now, asking first if the packs differ. A tab that has it on screen gives it up. */
  load(slot: string): Promise<void> {
    return this.#wait(async () => {
      if (hasPendingWrites(this.store)) await this.catchUp();
      while (!this.play) {
        const plan = this.#planFor(slot);
        if (!plan) return;
        if (plan.differences.length > 0) this.dialog = { is: 'differences', slot, plan };
        else this.resume(slot, plan);
        // If the save has moved on since this tab last heard of it, the first write says so.
        if ((await this.career?.save()) !== 'taken') return;
        await this.catchUp();
      }
    });
  }

  /** Goes on with a save as planned. */
  resume(slot: string, plan: Resumption): void {
    this.#begin(() => Career.resume(this.store, this.#game, slot, plan));
    // The key that was held when it was saved is not held now.
    const run = this.play?.run;
    const { x, y } = run?.world.room.heading ?? {};
    if (run?.stage.campaign.clock.mode === 'realtime' && (x || y)) run.send({ type: 'move', x: 0, y: 0 });
  }

  /** Deletes a save. */
  async remove(slot: string): Promise<void> {
    this.dialog = undefined;
    await finishPendingWrites(this.store);
    if (!(await this.store.update((records) => removeSave(records, slot)))) this.notice = 'storage-full';
    this.listener.changed();
  }

  /** Saves and goes to the title, or asks first if the run cannot be saved. */
  quit(): Promise<void> {
    return this.#wait(async () => {
      const { career } = this;
      noteOnScreen(this.store);
      const result = await career?.save();
      if (career !== this.career) return;
      if (result !== 'failed') return this.leave();
      noteOnScreen(this.store, career?.slot.name);
      this.dialog = { is: 'unsaved' };
    });
  }

  /** Goes to the title without saving. */
  leave(): void {
    if (this.career && !this.career.isTaken) void forgetLastPlayed(this.store, this.career.slot.name);
    this.play = this.career = this.dialog = this.failure = this.notice = undefined;
    this.#holdRun();
    noteOnScreen(this.store);
    this.#follow();
  }

  /** Pauses or goes on. A run that counts has a menu while it is paused. */
  togglePause(): void {
    if (!this.play || this.play.over) return;
    const { run } = this.play;
    run.paused = !run.paused;
    this.dialog = run.paused && this.career ? { is: 'pause' } : undefined;
    void this.career?.save();
  }

  /** Pauses a run that counts, unless it already waits for a choice. */
  pause(): void {
    const run = this.career?.run;
    if (run && !run.paused && run.fault === undefined && !this.play?.isChoosing) this.togglePause();
  }

  /** Closes the dialog. Out of the pause menu the run goes on, and any other leads back to that menu. */
  closeDialog(): void {
    if (this.dialog?.is === 'pause') this.togglePause();
    else this.dialog = this.career?.run.paused ? { is: 'pause' } : undefined;
  }

  /** Changes some settings, at once and for later visits. */
  async change(changes: Partial<Settings>): Promise<void> {
    const storing = this.#presentation.stored.change(changes);
    this.store.tab.persist();
    this.#follow();
    await storing;
    this.#follow();
  }

  /** One thing at a time: a second press, while the first waits for storage, does nothing. */
  async #wait(work: () => Promise<void>): Promise<void> {
    if (this.#isWaiting) return;
    this.#isWaiting = true;
    await work().finally(() => (this.#isWaiting = false));
    this.listener.changed();
  }

  #planFor(slot: string): Resumption | undefined {
    const save = readSave(this.store.get(slot));
    return 'value' in save ? planResumption(this.#game, save.value) : undefined;
  }

  /** Brings the screen in line with what is stored. */
  #follow(): void {
    if (this.career?.isTaken) {
      this.leave();
      this.notice = 'run-taken';
    }
    if (!this.play) this.saves = listSaves(this.store);
    if (this.#presentation.refresh()) {
      this.#applySettings();
      this.listener.settingsChanged();
    }
    this.listener.changed();
  }

  #written(career: Career): void {
    if (career !== this.career) return;
    const failed = career.lastWrite === 'failed';
    if (failed && (!this.#warned || career.outcome)) this.notice = 'storage-full';
    if (!failed) this.notice = undefined;
    this.#warned = failed;
    this.#follow();
  }

  /** Lets a new tab know that this one has the run on screen. */
  #holdRun(): void {
    this.#releaseRun?.();
    this.#releaseRun = this.career && this.store.tab.hold(this.store.key(this.career.slot.name));
  }

  #begin(start: () => Run | Career | undefined): void {
    void this.career?.save();
    this.dialog = this.failure = this.notice = undefined;
    try {
      const started = start();
      if (!started) return;
      this.career = started instanceof Career ? started : undefined;
      this.play = started instanceof Career ? new Play(started.run, started.lessons) : new Play(started);
    } catch (error) {
      this.failure = error;
      return;
    }
    this.#holdRun();
    this.#applySettings();
    if (this.career) this.#keep(this.career);
    this.listener.started(this.play);
  }

  /** The first save takes the run from any other tab. */
  #keep(career: Career): void {
    this.#warned = false;
    career.written = () => this.#written(career);
    noteOnScreen(this.store, career.slot.name);
    this.store.tab.persist();
    void career.save();
  }

  #applySettings(): void {
    if (!this.play || !this.career) return;
    const { autoPickup, hints } = this.settings;
    this.play.teaching = hints;
    this.play.run.send({ type: 'autoPickup', on: autoPickup });
  }
}
