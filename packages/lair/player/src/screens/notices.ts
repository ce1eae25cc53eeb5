import { ScriptError } from '@lair/host';
import { html, nothing, type TemplateResult } from 'lit';
import type { PageLink } from '../page-link.ts';
import type { Shell } from '../shell.ts';

function faultNotice(shell: Shell, isDirect: boolean, page: PageLink | undefined): TemplateResult {
  const { fault, game, words } = shell;
  const pack = fault instanceof ScriptError ? fault.diagnostic.pack : undefined;
  const name = pack && words.name(game.packs.find(({ id }) => id === pack)?.manifest.texts, pack);
  const switchOff = pack === undefined ? undefined : page?.switchOff(pack);
  // The place of a rule that passed the tick's budget is in a definition.
  const isRule = fault instanceof ScriptError && fault.diagnostic.file.endsWith('.json');
  const error = fault instanceof Error ? fault.message : JSON.stringify(fault);
  // A run that was started directly is somebody's test, and they want the place.
  return html`<div class="notice card stack" role="alert">
    <p>${words.say(name ? (isRule ? 'fault-rule' : 'fault-script') : 'fault-other', { name })}</p>
    <details class="muted" ?open=${isDirect}>
      <summary>${words.say('details')}</summary>
      <samp>${words.say('fault', { error })}</samp>
    </details>
    <div class="row" ?hidden=${isDirect}>
      <button class="primary" ?hidden=${!switchOff} @click=${switchOff}>
        ${words.say('fault-switch-off', { name })}
      </button>
      <button @click=${() => shell.leave()}>${words.say(shell.career ? 'to-title' : 'done')}</button>
    </div>
  </div>`;
}

/** Trouble that the player should know of: what stopped the run, or what became of its save. */
export function notices(
  shell: Shell,
  isDirect: boolean,
  page: PageLink | undefined,
): TemplateResult | typeof nothing {
  const { notice, words } = shell;
  if (shell.fault !== undefined) return faultNotice(shell, isDirect, page);
  if (!notice) return nothing;
  return html`<div class="notice card row" role="alert">
    <p class="grow">${words.say(notice)}</p>
    <button @click=${() => (shell.notice = undefined)}>${words.say('done')}</button>
  </div>`;
}
