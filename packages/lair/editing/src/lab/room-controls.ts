import { inputOf, numberBox, wordsOf, type Session } from '@lairsmith/editor/toolkit';
import { asLair } from '@lair/host';
import { bots, type BotName, type RunPlan } from '@lair/lab';
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { playtestOf } from '../playtest/playtest.ts';
import { labOf } from './lab.ts';

/** The room of a plan, in words. */
export function roomInWords({ library }: Session, { setup: { campaign, start } }: RunPlan): string {
  const layout = library.get('layouts', start?.layout ?? '') ?? library.get('campaigns', campaign);
  return [layout?.name, library.get('waves', start?.waves ?? '')?.name].filter(Boolean).join(' · ');
}

/** What counts as a success in a plan's campaign. */
export const goalInWords = ({ loading }: Session, { setup }: RunPlan): string =>
  asLair(loading.good).content.campaigns[setup.campaign]?.crystal ? 'keeps the crystal' : 'gets through';

/** The choice of the bot that plays the lab's runs. */
export function botSelect(session: Session): TemplateResult {
  const lab = labOf(session);
  const { bot } = lab;
  const chooseBot = (event: Event) => {
    lab.bot = inputOf(event).value as BotName;
    session.changed.send();
  };
  return html`<label title=${bots[bot].description}
    >Bot<select @change=${chooseBot}>
      ${Object.keys(bots).map((name) => html`<option value=${name} .selected=${live(name === bot)}>${wordsOf(name)}</option>`)}
    </select></label
  >`;
}

/** The bot, and the depth and purse, which are the playtest's too. */
export function roomControls(session: Session, { setup }: RunPlan): TemplateResult {
  const { loading } = session;
  const playtest = playtestOf(session);
  const { depth = 1, gold = 0 } = setup.start ?? {};
  const max = asLair(loading.good).content.campaigns[setup.campaign]?.rooms.length;
  const setGold = (value?: number) => playtest.choose({ gold: value });
  const hint =
    'The gold that the bot starts the day with, in place of all that earlier rooms would give. Clear it for the default.';
  return html`<div class="line">
    ${botSelect(session)}
    <label
      >Depth${numberBox({ label: 'Depth', value: depth, min: 1, max, isWhole: true, take: (value) => playtest.choose({ depth: value }) })}</label
    >
    <label title=${hint}
      >Gold${numberBox({ label: 'Gold', value: gold, min: 0, max: 1e9, isWhole: true, take: setGold, clear: setGold })}</label
    >
  </div>`;
}
