import type { Game } from '@lair/host';
import { html, nothing, type TemplateResult } from 'lit';
import { until } from 'lit/directives/until.js';
import type { Play } from '../play/play.ts';
import { spriteIcon } from '@lairsmith/runtime';
import type { Words } from '../words.ts';

/** What every screen is drawn from. */
export interface Screen {
  game: Game;
  words: Words;
}

/** What a screen of a run is drawn from. */
export interface PlayScreen extends Screen {
  play: Play;
}

/** A definition's picture, or its glyph on a token. The words beside it name it. */
export function icon(
  game: Game,
  look: { sprite?: string; glyph?: string; name?: Record<string, string> } | undefined,
): TemplateResult {
  const url = spriteIcon(game, look?.sprite);
  return url
    ? html`<img class="icon" src=${until(url, nothing)} alt="" draggable="false" />`
    : html`<span class="icon token" aria-hidden="true"
        >${look?.glyph ?? Array.from(look?.name?.en ?? '·')[0]}</span
      >`;
}

/**
 * The picture of something that is not a unit. With no sprite or glyph it is a plain shape, since an initial would
 * be taken for its key. The shape has the definition's color, or else one that `name` gives.
 */
export function emblem(
  game: Game,
  look: (NonNullable<Parameters<typeof icon>[1]> & { color?: string }) | undefined,
  shape: 'spark' | 'gem' | 'dot',
  name = look?.name?.en ?? '',
): TemplateResult {
  if (look?.glyph || spriteIcon(game, look?.sprite)) return icon(game, look);
  const hue = Array.from(name).reduce((sum, letter) => (sum * 31 + letter.codePointAt(0)!) % 360, 0);
  const background = look?.color ?? `oklch(0.78 0.14 ${hue})`;
  return html`<span class="icon ${shape}" .style=${`background: ${background}`}></span>`;
}

/** The room that a run is in, out of how many unless the campaign is endless. */
export function roomName({ words, play }: PlayScreen): string {
  const { world, campaign } = play.run.stage;
  const values = { depth: world.run.depth, rooms: campaign.rooms.length };
  return words.say(campaign.repeatFrom === undefined ? 'room-of' : 'banner-room', values);
}

/** The key of a choice. It is faint until it works. */
export const numberKey = ({ play }: PlayScreen, index: number): TemplateResult =>
  html`<kbd class=${play.choiceGuard.isOpen(play.run.world) ? 'ready' : ''}>${index + 1}</kbd>`;

/** A labeled bar with its figures. */
export const gauge = (kind: string, label: string, value: number, max: number): TemplateResult =>
  html`<div
    class="gauge ${kind}"
    role="meter"
    aria-label=${label}
    aria-valuenow=${Math.ceil(value)}
    aria-valuemax=${Math.ceil(max)}
  >
    <i .style=${`width: ${Math.max(0, Math.min(100, (100 * value) / max))}%`}></i>
    <span>${label}</span><b>${Math.max(0, Math.ceil(value))} / ${Math.ceil(max)}</b>
  </div>`;

/** A row of a table of figures, left out when it has none. */
export const fact = (label: string, value: unknown): TemplateResult | typeof nothing =>
  value === undefined
    ? nothing
    : html`<div>
        <dt>${label}</dt>
        <dd>${value}</dd>
      </div>`;

/** Moves the keyboard to a screen that has just appeared. */
export function takeFocus(element: Element | undefined): void {
  queueMicrotask(() => {
    // Only from within the game: one that is embedded must not pull the keys from its host.
    const root = element?.getRootNode();
    if (element instanceof HTMLElement && root instanceof ShadowRoot && root.host.matches(':focus-within'))
      element.focus();
  });
}
