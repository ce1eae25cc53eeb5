import { perSession, type Session } from '@lairsmith/editor/toolkit';
import { asLair } from '@lair/host';
import type { BotName, RunPlan } from '@lair/lab';
import { offeredChoices } from '../playtest/choices.ts';
import { homeLayout } from '../playtest/home-layout.ts';
import { EarlierContent } from './earlier-content.ts';
import { Forecast } from './forecast.ts';
import { Tuner } from './tuner.ts';
import { playtestOf } from '../playtest/playtest.ts';

const PARTS = [
  ['layout', 'layouts'],
  ['waves', 'waves'],
] as const;

/** The room under study and the bot that plays it, which the forecast and Tune share. It is no part of any file. */
export class Lab {
  readonly forecast: Forecast;
  readonly tuner: Tuner;
  bot: BotName = 'casual';
  #room: { layout?: string; waves?: string } = {};
  #played: { layout?: string; waves?: string } = {};
  #opened: unknown;

  constructor(private readonly session: Session) {
    this.forecast = new Forecast(new EarlierContent(session.workspace, session.loading), () =>
      session.changed.send(),
    );
    this.tuner = new Tuner(session);
    session.changed.listen(() => this.#follow());
  }

  /** What the bot plays, or why there is nothing to play. */
  get plan(): RunPlan | string {
    const { loading, library } = this.session;
    const playtest = playtestOf(this.session);
    const { content } = asLair(loading.good);
    const id = playtest.choices.campaign ?? '';
    const campaign = content.campaigns[id];
    if (!campaign) return 'There is no campaign to play.';
    const depth = Math.min(playtest.depth, campaign.rooms.length);
    const start: RunPlan['setup']['start'] = { depth, gold: playtest.gold(library) };
    for (const [part, kind] of PARTS) {
      const wanted = [this.#room[part], this.#played[part]].flatMap(
        (each) => library.get(kind, each ?? '') ?? [],
      );
      const found = wanted.find(({ isTemplate, isRemoved }) => !isTemplate && !isRemoved);
      if (found && !Object.hasOwn(content[kind], found.id))
        return `${found.name} cannot be played until its pack loads.`;
      if (found) start[part] = found.id;
    }
    const layout = content.layouts[start.layout ?? ''];
    if (campaign.crystal && layout?.crystalPositions.length === 0)
      return 'Give the layout a crystal to keep.';
    if (campaign.phases.includes('night') && layout?.entrances.length === 0)
      return 'Give the layout an entrance for the heroes.';
    return {
      setup: { campaign: id, ...offeredChoices(playtest.choices, content, id), start },
      bot: this.bot,
      oneRoom: true,
    };
  }

  /** The layout and the waves are those last opened or played, so that they stay while a hero is edited. */
  #follow(): void {
    const { target, loading } = this.session;
    const playtest = playtestOf(this.session);
    for (const [part] of PARTS) {
      const chosen = playtest.choices[part];
      if (chosen !== this.#played[part]) this.#room[part] = this.#played[part] = chosen;
    }
    const opened = target !== this.#opened && target.at === 'definition' ? target : undefined;
    this.#opened = target;
    if (opened?.kind === 'layouts') this.#room.layout = opened.id;
    if (opened?.kind !== 'waves' || opened.id === this.#room.waves) return;
    const atHand = { campaign: playtest.choices.campaign, layout: this.#room.layout };
    this.#room = { waves: opened.id, layout: homeLayout(asLair(loading.good).content, opened.id, atHand) };
  }
}

/** A session's lab. */
export const labOf = perSession((session: Session) => new Lab(session));
