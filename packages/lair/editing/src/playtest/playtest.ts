import {
  asList,
  asNumber,
  asString,
  perSession,
  tell,
  type Definition,
  type Library,
  type Session,
} from '@lairsmith/editor/toolkit';
import { asLair, type Game } from '@lair/host';
import { bots, type Player } from '@lair/lab';
import type { LoadedGame } from '@lairsmith/core';
import type { LairsmithGame } from '@lair/player';
import { createWorld, type Command, type RunSetup, type World } from '@lair/sim';
import { homeLayout } from './home-layout.ts';
import { offeredChoices, storeChoices, storedChoices, type Choices } from './choices.ts';
import { TriggerLog } from './trigger-log.ts';

/** A run that was played before: its commands by tick, and the tick at which it ended. */
export interface Recording {
  commands: ReadonlyMap<number, readonly Command[]>;
  end: number;
}

/** The last wave of a set that a night can start from. From a later one, it would be won at once. */
const lastWave = ({ content }: Game, set: string | undefined): number =>
  Math.max(0, content.waves[set ?? '']?.waves.findLastIndex(({ groups }) => groups.length > 0) ?? Infinity);

/** Whether the room that a World is in is over. */
export const hasEnded = ({ phase }: World): boolean => ['result', 'won', 'lost'].includes(phase);

/** The game beside the editor: what it was asked to play, and the element that plays it. */
export class Playtest {
  choices = storedChoices();
  /** What is being played. A new object restarts the game. */
  setup: RunSetup | undefined;
  element: LairsmithGame | undefined;
  /** It plays in the bot's place, until another player is chosen or the game starts afresh. */
  recording: Recording | undefined;
  /** What has become of this run's triggers. */
  readonly triggers = new TriggerLog();

  constructor(private readonly onChange: () => void) {}

  /** The depth that is played, and at which formulas are previewed. */
  get depth(): number {
    return this.choices.depth;
  }

  /** The campaign chosen, or else the open pack's first, or else the game's. */
  campaign(library: Library): Definition | undefined {
    return library.get('campaigns', this.choices.campaign ?? '') ?? library.usable('campaigns')[0];
  }

  /** The purse chosen, or else a stand-in for what the rooms before would have paid: each more than the last. */
  gold(library: Library): number {
    const shares = (this.depth * (this.depth + 1)) / 2;
    return this.choices.gold ?? asNumber(this.campaign(library)?.inGame.startingGold) * shares;
  }

  /** The greatest depth that can be played: that of the campaign's last room. */
  deepest(library: Library): number {
    return Math.max(1, asList(this.campaign(library)?.inGame.rooms).length);
  }

  /** The campaign's gold rules, whose names other formulas may use. */
  goldRules(library: Library): unknown {
    return library.get('gold', asString(this.campaign(library)?.inGame.gold) ?? '')?.inGame;
  }

  /** The choices that play a wave set: in the layout chosen with it, or else in one that its campaign gives it. */
  choicesFor(waves: string, loaded: LoadedGame): Pick<Choices, 'layout' | 'waves'> {
    const { choices } = this;
    return {
      waves,
      layout: choices.waves === waves ? choices.layout : homeLayout(asLair(loaded).content, waves, choices),
    };
  }

  /** Who gives the commands in the user's place, if anyone, with nothing in mind yet. */
  pilot(): Player | undefined {
    const { recording, choices } = this;
    const bot = choices.bot && bots[choices.bot].start({ seed: choices.seed });
    if (!recording && !bot) return undefined;
    return (world, rules) => {
      if (recording && world.tick < recording.end) return recording.commands.get(world.tick) ?? [];
      // A room that is to repeat is not left for the next.
      return !bot || (this.choices.repeats && hasEnded(world)) ? [] : bot(world, rules);
    };
  }

  choose(choices: Partial<Choices>): void {
    if ('bot' in choices) this.recording = undefined;
    this.choices = { ...this.choices, ...choices };
    storeChoices(this.choices);
    this.onChange();
  }

  /** Starts afresh with the choices as they are. Without a campaign there is nothing to play. */
  start(game: Game, library: Library, recording?: Recording): void {
    this.recording = recording;
    const { campaigns } = game.content;
    const wished = this.campaign(library)?.id ?? '';
    const campaign = Object.hasOwn(campaigns, wished) ? wished : Object.keys(campaigns)[0];
    if (campaign === undefined) return;
    const { seed } = this.choices;
    const layout = game.content.layouts[this.choices.layout ?? ''] && this.choices.layout;
    const waves = game.content.waves[this.choices.waves ?? ''] && this.choices.waves;
    const wave = Math.min(this.choices.wave, lastWave(game, waves));
    const depth = Math.min(this.depth, campaigns[campaign]?.rooms.length ?? 1);
    this.choices = { ...this.choices, campaign, depth, wave };
    const gold = this.gold(library);
    const start = { layout, waves, depth, gold, wave: wave < 0 ? undefined : wave };
    this.setup = { campaign, seed, ...offeredChoices(this.choices, game.content, campaign), start };
    this.triggers.clear();
    this.choose(this.#roomOf(game, this.setup));
  }

  /** Plays the same again, or the nearest thing to it if an edit has taken part of it away. */
  repeat(game: Game, library: Library): void {
    const { setup } = this;
    const { campaigns, layouts, waves } = game.content;
    const { layout, waves: set } = setup?.start ?? {};
    const isWhole =
      setup && campaigns[setup.campaign] && (!layout || layouts[layout]) && (!set || waves[set]);
    this.triggers.clear();
    if (isWhole) this.setup = { ...setup };
    else this.start(game, library);
  }

  /** Whether an edit has taken away the wave that the run started from, and all after it. */
  hasLostItsWave(game: Game): boolean {
    return (this.setup?.start?.wave ?? 0) > lastWave(game, this.choices.waves);
  }

  /** Keeps what is chosen when it gets another id. The run goes on as it is. */
  followRename(kind: string, old: string, id: string): void {
    const keys = { campaigns: 'campaign', layouts: 'layout', waves: 'waves', keepers: 'keeper' } as const;
    for (const [name, key] of Object.entries(keys))
      if (name === kind && this.choices[key] === old) this.choose({ [key]: id });
    const { mutators = [], settings: { [old]: value, ...settings } = {} } = this.choices;
    if (kind === 'rewards' && mutators.includes(old))
      this.choose({ mutators: mutators.map((one) => (one === old ? id : one)) });
    if (kind === 'variables' && value !== undefined) this.choose({ settings: { ...settings, [id]: value } });
  }

  /** Plays something, once the latest edit has loaded. */
  async play(session: Session, choices: Partial<Choices> = {}, recording?: Recording): Promise<void> {
    await session.loading.settled();
    const [good, latest] = [asLair(session.loading.good), session.loading.latest];
    const { layout, waves, depth } = { ...this.choices, ...choices };
    const isMissing = (layout && !good.content.layouts[layout]) || (waves && !good.content.waves[waves]);
    if (isMissing && latest.dropped.length > 0)
      return tell('That cannot be played until its pack has no errors.');
    this.choices = { ...this.choices, ...choices };
    this.start(good, session.library, recording);
    const room = good.content.layouts[this.choices.layout ?? ''];
    if (room?.entrances.length === 0 && this.choices.waves)
      tell('This layout has no entrance, so no heroes will come.');
    else if (this.depth < depth) tell(`This campaign ends at depth ${this.depth}, so that is played.`);
    if (this.element) this.element.paused = false;
  }

  /** The layout and waves that the campaign picks where none is chosen, so that the editor can name them. */
  #roomOf(game: Game, setup: RunSetup): Partial<Choices> {
    try {
      const { layout, waves } = createWorld(game.startRules(), setup).run.room;
      return { layout: layout || undefined, waves: waves || undefined };
    } catch {
      // A pack's script failed. The game meets the same fault, and shows it with its place.
      return {};
    }
  }
}

/** A session's playtest. */
export const playtestOf = perSession((session: Session) => new Playtest(() => session.changed.send()));
