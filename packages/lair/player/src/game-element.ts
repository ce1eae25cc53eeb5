import type { Game } from '@lair/host';
import type { Command, GameContent, Point, Rules, RunSetup, Trace, World } from '@lair/sim';
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { browserTab, controls, tokens, type Store } from '@lairsmith/mods';
import { hudControlStyles } from './hud/control-styles.ts';
import { foeStyles } from './hud/foe-styles.ts';
import { hud } from './hud/hud.ts';
import { Pointing } from './hud/pointing.ts';
import { ruleStyles } from './hud/rule-styles.ts';
import { shopStyles } from './hud/shop-styles.ts';
import { sizeStyles } from './hud/size-styles.ts';
import { hudStyles } from './hud/styles.ts';
import type { PageLink } from './page-link.ts';
import { autoplay } from './play/autoplay.ts';
import { keyDown } from './play/listening.ts';
import type { Play } from './play/play.ts';
import { choiceStyles } from './screens/choice-styles.ts';
import { overlays } from './screens/overlays.ts';
import { resultStyles } from './screens/result-styles.ts';
import { screenStyles } from './screens/styles.ts';
import { colorsOf, themeOf } from './screens/theme.ts';
import { Shell } from './shell.ts';
import { Stage } from './stage.ts';
import { openStore } from './storage/opening.ts';

/** Whether new content lost a pack that is in use. One whose manifest broke is known by its label. */
const dropsAnActivePack = (next: Game, { packs }: Game) =>
  packs.some(
    ({ id, source }) =>
      !next.packs.some((pack) => pack.id === id) &&
      next.dropped.some((pack) => pack.id === id || pack.source.label === source.label),
  );

/** Of a page that embeds the game. All its elements share it. */
let folderStore: Store | undefined;

/**
 * A whole game, from its title to its end screen. Give it a `game`, and another to hot-reload.
 * It fires `contentchange`, `ticked`, `unitpick` and `settingschange`.
 */
@customElement('lairsmith-game')
export class LairsmithGame extends LitElement {
  static override styles = [
    tokens,
    controls,
    hudStyles,
    hudControlStyles,
    sizeStyles,
    ruleStyles,
    shopStyles,
    foeStyles,
    screenStyles,
    resultStyles,
    choiceStyles,
  ];

  /** The run goes on by itself: days are ended, choices made, and a finished run starts again. */
  @property({ type: Boolean }) autoplay = false;

  /** Plays in the player's place: it is asked for commands before each tick. */
  pilot: ((world: World, rules: Rules) => readonly Command[]) | undefined;

  /** Set by the player's page, before `game`. */
  @property({ attribute: false }) private page: PageLink | undefined;

  /** Set by the editor, before `setup`. */
  @property({ attribute: false }) private trace: Trace | undefined;

  #shell: Shell | undefined;
  #setup: RunSetup | undefined;
  #stage = new Stage({
    shell: () => this.#shell,
    redraw: () => this.requestUpdate(),
    pressed: () => this.#announcePick(),
  });
  #pointing: Pointing | undefined;
  #connection = new AbortController();
  #opening: Promise<void> | undefined;
  #hadFocus = false;

  constructor() {
    super();
    this.addEventListener(
      'keydown',
      (event) => this.#shell && keyDown(this.#shell, event, this.#stage.camera),
    );
    // A player who stirs on the title will soon want the view. If it cannot be had, the first run says so.
    for (const type of ['pointerdown', 'keydown'])
      this.addEventListener(type, () => void this.#stage.load().catch(() => {}), { once: true });
    this.addEventListener('keyup', ({ code }) => this.#play?.controls.keyUp(code));
    this.addEventListener('focusout', () => this.#play?.controls.keyUp());
    this.addEventListener('click', (event) => {
      // Space is the Keeper's: it must not press again the HUD button that the mouse left in focus.
      const inHud = event.composedPath().some((node) => node instanceof Element && node.matches('.game'));
      if (inHud && event.detail > 0) this.focus();
    });
  }

  /** The loaded packs. One that dropped a pack in use is ignored, and the last good content plays on. */
  get game(): Game | undefined {
    return this.#shell?.game;
  }

  set game(game: Game | undefined) {
    if (!game || game === this.game) return;
    if (this.game && !this.page && dropsAnActivePack(game, this.game)) return;
    if (this.#shell) this.#shell.game = game;
    else this.#shell = this.#makeShell(game);
    if (this.isConnected) this.#shell.connect();
    if (!this.#play || this.#shell.failure !== undefined) this.#restart();
    this.requestUpdate();
    this.#fire('contentchange');
  }

  /** Starts a run at once, with no title and no saves. Setting it again restarts. */
  get setup(): RunSetup | undefined {
    return this.#setup;
  }

  set setup(setup: RunSetup | undefined) {
    this.#setup = setup;
    this.#restart();
  }

  /** The content in play, in the shape that `lairsmith resolve` prints. */
  get content(): GameContent | undefined {
    return this.game?.content;
  }

  /** The ticks of this run so far. */
  get tick(): number {
    return this.world?.tick ?? 0;
  }

  /** The live World. Read it; never change it. */
  get world(): World | undefined {
    return this.#play?.run.world;
  }

  /** What has stopped the run, such as a `ScriptError`. New content clears it. */
  get fault(): unknown {
    return this.#shell?.fault;
  }

  /** Whether the run stands still. */
  get paused(): boolean {
    return this.#play?.run.paused ?? false;
  }

  set paused(paused: boolean) {
    if (this.#play) this.#play.run.paused = paused;
  }

  /** Multiplies the pace of the run. */
  get speed(): number {
    return this.#play?.run.speed ?? 1;
  }

  set speed(speed: number) {
    if (this.#play && speed > 0 && Number.isFinite(speed)) this.#play.run.speed = speed;
  }

  /** The id of the unit that is picked. */
  get selectedUnit(): number | undefined {
    const thing = this.#play?.selection?.thing;
    return thing && 'hp' in thing ? thing.id : undefined;
  }

  set selectedUnit(id: number | undefined) {
    if (this.#play) this.#play.controls.selected = id;
  }

  /** Runs one tick. */
  step(): void {
    this.#play?.run.step();
  }

  /** Goes on from a copy of a World. */
  restore(world: World): void {
    this.#play?.run.restore(world);
  }

  /** Where a point of the layout is in the browser's viewport. */
  locate(point: Point): Point | undefined {
    return this.#stage.locate(point);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (!this.hasAttribute('tabindex')) this.tabIndex = 0;
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    // The player may be on the way to another tab, or back from one that had no time to tell of its last write.
    for (const type of ['blur', 'visibilitychange'])
      addEventListener(type, () => void this.#shell?.career?.save(), { signal });
    addEventListener('focus', () => void this.#shell?.catchUp(), { signal });
    this.#shell?.connect();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connection.abort();
    this.#shell?.disconnect();
    this.#stage.drop();
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const root = super.createRenderRoot();
    this.#pointing = new Pointing(root as ShadowRoot);
    // Handlers change the shell and the run, which are plain objects; the screen follows once they are done.
    for (const type of ['click', 'change', 'input', 'close'])
      root.addEventListener(type, () => setTimeout(() => this.requestUpdate()), { capture: true });
    return root;
  }

  /** The first screen depends on what is stored, and the first run waits for the view. */
  protected override async scheduleUpdate(): Promise<void> {
    if (this.#shell && !this.#directSetup) await (this.#opening ??= this.#shell.open());
    if ((this.#play || this.#directSetup) && !this.#stage.isLoaded)
      await this.#stage.load().catch((error: unknown) => this.#shell && (this.#shell.failure = error));
    await super.scheduleUpdate();
  }

  protected override willUpdate(): void {
    this.#hadFocus = this.#hasFocus;
    if (this.page?.covered) this.#shell?.pause();
    if (this.#shell && this.#directSetup && !this.#opening) {
      this.#opening = Promise.resolve();
      if (!this.#play) this.#restart();
    }
  }

  protected override render(): TemplateResult | typeof nothing {
    const shell = this.#shell;
    if (!shell) return nothing;
    const { play, words, preferences } = shell;
    const covered = !play || play.over || play.isChoosing;
    return html`<div
      class="all ${preferences.calm ? 'calm' : ''}"
      lang=${words.language}
      .style=${themeOf(colorsOf(shell))}
    >
      <div class="game" ?inert=${covered}>
        ${this.#stage.render(words.say('canvas'))}
        ${play ? hud(shell, play, this.#pointing?.subject) : nothing}
      </div>
      ${overlays(shell, this.#directSetup && (() => this.#restart()), this.page)}
    </div>`;
  }

  protected override updated(): void {
    this.#stage.show(this.renderRoot.querySelector('canvas'));
    if (!this.#play) this.page?.titleShown();
    // A button that went away took the keyboard with it, and a page that reloads on a choice gives it to nobody.
    const needsKeys = this.#hadFocus || (this.page?.covered === false && this.#play?.isChoosing);
    if (needsKeys && !this.#hasFocus) this.focus({ preventScroll: true });
  }

  /** Not `:focus-within`, which does not see into a modal dialog. */
  get #hasFocus(): boolean {
    return this.matches(':focus') || Boolean(this.shadowRoot?.activeElement);
  }

  get #play(): Play | undefined {
    return this.#shell?.play;
  }

  /** How a run without a title starts: as it was told to, or under `autoplay` the first campaign. */
  get #directSetup(): RunSetup | undefined {
    const [campaign] = this.autoplay ? Object.keys(this.content?.campaigns ?? {}) : [];
    return this.#setup ?? (campaign === undefined ? undefined : { campaign, seed: 1 });
  }

  #makeShell(game: Game): Shell {
    return new Shell(game, this.page?.store ?? (folderStore ??= openStore(browserTab())), {
      started: (play) => this.#follow(play),
      settingsChanged: () => this.#fire('settingschange'),
      changed: () => this.requestUpdate(),
    });
  }

  #restart(): void {
    const { speed } = this;
    if (this.#directSetup) this.#shell?.startDirectly(this.#directSetup);
    this.speed = speed;
    this.requestUpdate();
  }

  #follow(play: Play): void {
    autoplay(
      play,
      () => this.autoplay,
      () => this.#restart(),
    );
    const { run } = play;
    run.pilot = () => this.pilot?.(run.world, run.rules);
    run.trace = this.trace;
    run.watch({ after: (commands, events) => this.#fire('ticked', { commands, events }) });
  }

  #announcePick(): void {
    if (this.selectedUnit !== undefined) this.#fire('unitpick', this.selectedUnit);
  }

  #fire(type: string, detail?: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'lairsmith-game': LairsmithGame;
  }
}
