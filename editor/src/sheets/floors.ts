import { frameCountOf, frameOf } from '@lairsmith/core';
import { html } from 'lit';
import { button } from '../ui/buttons.ts';
import { numberBox } from '../ui/number-box.ts';
import { tell } from '../ui/toast.ts';
import { frameThumbnail } from './frames-canvas.ts';
import type { ModeView } from './mode.ts';
import { roomPreview, type TileWork } from './tile-mode.ts';

const FLOOR = Array<string>(6).fill('######');
/** The first frame of a floor is its plain one, and is this many times as common as each later one. */
const FIRST_WEIGHT = 4;

/** A floor: some frames, each as common as its weight says. */
export function floorView(work: TileWork): ModeView {
  const { sheet, cut, write } = work;
  const variants = cut
    ? (cut.sprite.variants ??
      Array.from({ length: frameCountOf(cut.sprite) }, (_, frame) => ({ frame, weight: 1 })))
    : [];
  const total = variants.reduce((sum, { weight }) => sum + weight, 0);
  const share = (weight: number) => `${Math.round((100 * weight) / total)}%`;
  const set = (next: typeof variants) =>
    next.some(({ weight }) => weight > 0)
      ? write({ tiling: 'vary', variants: next })
      : tell('A floor needs one frame at least, with a weight above 0.');
  const toggle = (frame: number) =>
    set(
      variants.some((one) => one.frame === frame)
        ? variants.filter((one) => one.frame !== frame)
        : [...variants, { frame, weight: cut ? 1 : FIRST_WEIGHT }],
    );
  const variant = ({ frame, weight }: (typeof variants)[number], index: number) =>
    html`<div class="variant">
      ${frameThumbnail(sheet, frame, 28)}
      ${numberBox({ label: `Weight of frame ${frame}`, value: weight, min: 0, max: 1e6, take: (next) => set(variants.with(index, { frame, weight: next })) })}
      <span class="muted">${share(weight)}</span
      >${button('close', `Remove frame ${frame}`, () => toggle(frame))}
    </div>`;
  return {
    hint: cut
      ? 'Click a frame to add it as a variant, or to take it out.'
      : 'Click the plainest frame of the floor, and then its variants.',
    marks: new Map(variants.map(({ frame }) => [frame, ''])),
    pick: toggle,
    panel: cut
      ? html`<div class="beside">
          ${roomPreview({ ...work, floor: undefined }, cut.sprite, FLOOR, 24)}
          <div class="column">
            <h3>Weights</h3>
            <div class="controls" role="group" aria-label="Variants">${variants.map(variant)}</div>
          </div>
        </div>`
      : html`<p class="muted">
          A floor shows one of its frames on each cell, so that it does not look repeated.
        </p>`,
  };
}

/** A prop: one frame, which stands on the floor around it. A pick makes another, but for one that was opened to be changed. */
export function propView(work: TileWork): ModeView {
  const { cut, isOpened, write, add } = work;
  const isChanging = cut !== undefined && isOpened;
  return {
    hint: isChanging
      ? 'Click a frame to show that one instead.'
      : `Click a frame to make ${cut ? 'another' : 'a'} tile of it.`,
    marks: new Map(cut ? [[frameOf(cut.sprite, 'idle', 0), '']] : []),
    pick(frame) {
      const fields = { animations: { idle: { frames: [frame] } } };
      if (isChanging) write(fields);
      else if (!cut || frameOf(cut.sprite, 'idle', 0) !== frame) add(fields);
    },
    panel: html`<div class="beside">
      ${cut && roomPreview(work, cut.sprite, ['...', '.#.', '...'], 48)}
      <p class="muted">
        A prop is a tile of one frame, such as a barrel that blocks the way. It stands on the floor around it.
        What is only to be seen can be put on a room's decoration, with no tile.
      </p>
    </div>`,
  };
}
