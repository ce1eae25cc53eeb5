import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { dialog, download } from '@lairsmith/mods';
import { rewardList } from '../hud/rewards.ts';
import type { PageLink } from '../page-link.ts';
import { sharedSeed } from '../play/seeds.ts';
import type { Shell } from '../shell.ts';
import { boardChoices, readBoard } from '../storage/scores.ts';
import { conversationScreen } from './conversation.ts';
import { endScreen, leaderboard } from './end.ts';
import { choicesText, newRunDialog } from './new-run.ts';
import { notices } from './notices.ts';
import { resultScreen } from './result.ts';
import { settingsForm } from './settings.ts';
import { titleScreen } from './title.ts';

function replayButton({ career, words }: Shell): TemplateResult {
  const save = () => {
    const replay = career?.replay;
    if (replay) download(`run-${career.run.world.run.seed}.replay.json`, JSON.stringify(replay));
  };
  return html`<button ?hidden=${!career?.recording} @click=${save}>${words.say('export-replay')}</button>`;
}

function boards(shell: Shell, campaign: string): TemplateResult[] {
  const { store, game, words } = shell;
  return boardChoices(store, game, campaign).map((choices) => {
    const caption = choicesText(shell, choices);
    return html`<p class="gold" ?hidden=${!caption}>${caption}</p>
      ${leaderboard(words.of(campaign), readBoard(store, game, campaign, choices))}`;
  });
}

function openDialog(shell: Shell): TemplateResult | typeof nothing {
  const { dialog: open, words, game, play } = shell;
  const close = () => shell.closeDialog();
  const button = (name: string, act: () => unknown, primary = false) =>
    html`<button class=${primary ? 'primary' : ''} @click=${act}>${words.say(name)}</button>`;
  const form = () => [
    settingsForm(shell, shell.settings, (changes) => void shell.change(changes), play?.run.stage.campaign),
    shell.hasUnsavedSettings
      ? html`<p class="danger" role="alert">${words.say('settings-unsaved')}</p>`
      : nothing,
  ];
  switch (open?.is) {
    case undefined:
      return nothing;
    case 'new-run':
      return newRunDialog(shell, open.run);
    case 'settings':
      return dialog(words.say('settings'), close, [form(), button('done', close, true)]);
    case 'pause':
      return dialog(
        words.say('paused'),
        close,
        html`${button('resume', close, true)} ${play ? rewardList({ game, words, play }) : nothing} ${form()}
          <p class="muted">
            ${words.say('seed')} <span class="copyable">${play && sharedSeed(play.run.world.run)}</span>
          </p>
          <div class="row">${replayButton(shell)} ${button('quit', () => shell.quit())}</div>`,
      );
    case 'unsaved':
      return dialog(
        words.say('unsaved-title'),
        close,
        html`<p>${words.say('storage-full')}</p>
          <div class="row">
            ${button('cancel', close, true)} ${button('unsaved-retry', () => shell.quit())}
            ${button('unsaved-quit', () => shell.leave())}
          </div>`,
      );
    case 'scores':
      return dialog(
        words.say('leaderboard'),
        close,
        html` <p class="muted">
            ${words.say('leaderboard-packs', { packs: game.packs.map(({ manifest }) => words.text(manifest.texts.name)).join(', ') })}
          </p>
          ${Object.entries(game.content.campaigns).map(
            ([id, { name }]) =>
              html`<h3>${words.text(name)}</h3>
                ${boards(shell, id)}`,
          )}
          ${button('done', close, true)}`,
      );
    case 'delete':
      return dialog(
        words.say('delete-ask'),
        close,
        html`<div class="row">
          ${button('cancel', close)} ${button('delete', () => shell.remove(open.slot), true)}
        </div>`,
      );
    case 'differences':
      return dialog(
        words.say('differs-title'),
        close,
        html` <ul class="card stack tight">
            ${open.plan.differences.map(({ name, values }) => html`<li>${words.of(open.plan.record?.campaign).say(name, values)}</li>`)}
          </ul>
          <p>${words.say('differs-kept')}</p>
          <div class="row">
            ${button('cancel', close)}
            ${open.plan.record ? button('differs-load', () => shell.resume(open.slot, open.plan), true) : nothing}
          </div>`,
      );
  }
}

function sheet(
  shell: Shell,
  restart: (() => void) | undefined,
  page?: PageLink,
): TemplateResult | typeof nothing {
  const { game, words, play, career } = shell;
  if (!play) return restart ? nothing : titleScreen(shell, page);
  const { phase, result, run } = play.run.world;
  if (play.conversation.dialog) return conversationScreen({ game, words, play }, play.conversation.dialog);
  if (phase === 'result' && result) return resultScreen({ game, words, play }, result);
  if (!play.over) return nothing;
  return endScreen(
    { game, words, play },
    career?.outcome,
    html` <button class="primary" @click=${restart ?? (() => shell.start(run.campaign, run))}>
        ${words.say('play-again')}
      </button>
      ${replayButton(shell)}
      <button ?hidden=${!career} @click=${() => shell.quit()}>${words.say('to-title')}</button>`,
  );
}

/** All that lies over the canvas and its HUD. `restart` is given for a run that was started directly. */
export const overlays = (shell: Shell, restart: (() => void) | undefined, page?: PageLink): TemplateResult =>
  html`${sheet(shell, restart, page)} ${page?.covered ? nothing : keyed(shell.dialog?.is, openDialog(shell))}
  ${notices(shell, restart !== undefined, page)}`;
