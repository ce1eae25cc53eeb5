import type { Definition, GameContent } from '@lair/sim';
import { html, type TemplateResult } from 'lit';
import { valueOf } from '@lairsmith/mods';
import type { Settings } from '../storage/settings.ts';
import { fact, type Screen } from './parts.ts';

const SKINS = ['campaign', 'sprites', 'glyphs'] as const;

/** The controls that mean something in a campaign, or with none, in any. */
function controlsOf(content: GameContent, campaign: Definition<'campaigns'> | undefined): string[] {
  const byTurns = campaign?.clock.mode !== 'realtime';
  const byDays = campaign?.phases.includes('day') ?? true;
  return [
    'walk',
    'ability',
    ...(Object.keys(content.actions).length > 0 ? ['spells', 'orders'] : []),
    ...(Object.values(content.items).some(({ carried, slot }) => carried || slot) ? ['inventory'] : []),
    ...(byDays ? ['shop', 'inspect', 'night'] : []),
    ...(byTurns ? ['explore', 'wait'] : []),
    'pick-up',
    'camera',
    ...(campaign?.clock.mode === 'turns' ? [] : ['speed']),
    'pause',
  ];
}

function languageName(tag: string): string {
  try {
    return new Intl.DisplayNames([tag], { type: 'language' }).of(tag) ?? tag;
  } catch {
    // A pack may use any word as a tag.
    return tag;
  }
}

/** The player's choices, each taking effect at once, and the list of controls. */
export function settingsForm(
  { game, words }: Screen,
  settings: Settings,
  change: (changes: Partial<Settings>) => void,
  campaign: Definition<'campaigns'> | undefined,
): TemplateResult {
  const toggle = (key: 'reducedMotion' | 'autoPickup' | 'hints', label: string) =>
    html`<label
      >${words.say(label)}
      <input type="checkbox" .checked=${settings[key]} @change=${() => change({ [key]: !settings[key] })}
    /></label>`;
  const slider = (key: 'volume' | 'musicVolume', label: string) =>
    html`<label
      >${words.say(label)}
      <input
        type="range"
        max="1"
        step="0.05"
        .value=${String(settings[key])}
        @input=${(event: Event) => change({ [key]: Number(valueOf(event)) })}
    /></label>`;
  return html`<div class="settings">
      <label
        >${words.say('language')}
        <select @change=${(event: Event) => change({ language: valueOf(event) })}>
          ${words.languages.map((tag) => html`<option value=${tag} .selected=${tag === words.language}>${languageName(tag)}</option>`)}
        </select>
      </label>
      ${slider('volume', 'volume')} ${slider('musicVolume', 'music-volume')}
      <label
        >${words.say('skin')}
        <select @change=${(event: Event) => change({ skin: SKINS.find((skin) => skin === valueOf(event)) })}>
          ${SKINS.map((skin) => html`<option value=${skin} .selected=${skin === settings.skin}>${words.say(`skin-${skin}`)}</option>`)}
        </select>
      </label>
      ${toggle('autoPickup', 'auto-pickup')} ${toggle('reducedMotion', 'reduced-motion')}
      ${toggle('hints', 'hints')}
    </div>
    <details>
      <summary>${words.say('controls')}</summary>
      <dl class="facts keys">
        ${controlsOf(game.content, campaign).map((name) => fact(words.say(`control-${name}`), words.say(`keys-${name}`)))}
      </dl>
    </details>`;
}
