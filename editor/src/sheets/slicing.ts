import {
  fittingFrames,
  frameCountOf,
  frameSizeOf,
  MOST_FRAMES_ACROSS,
  SLICING_KEYS,
  slicingOf,
  type FrameGrid,
} from '@lairsmith/core';
import type { JsonEdit } from '@lairsmith/packs';
import { sizeOfImage } from '@lairsmith/runtime';
import { html, nothing } from 'lit';
import { button } from '../ui/buttons.ts';
import { inputOf } from '../ui/element.ts';
import { numberBox } from '../ui/number-box.ts';
import { tell } from '../ui/toast.ts';
import { guessGrid } from './guess.ts';
import type { Mode, ModeView, OpenSheet } from './mode.ts';

/** Frames up to this side are taken for pixel art. */
const LARGEST_PIXEL_ART = 64;
const MOST_GUESSED_PIXELS = 2048 ** 2;

const guesses = new WeakMap<HTMLImageElement, FrameGrid>();

const fits = (grid: FrameGrid, image: HTMLImageElement) =>
  Object.values(fittingFrames(grid, sizeOfImage(image))).every(
    (count) => count >= 1 && count <= MOST_FRAMES_ACROSS,
  );

function guessFor({ image, sprite }: OpenSheet): FrameGrid | undefined {
  const { width, height } = sizeOfImage(image);
  if (!/\.png$/i.test(sprite.image) || width * height > MOST_GUESSED_PIXELS) return undefined;
  if (!guesses.has(image)) {
    const context = new OffscreenCanvas(width, height).getContext('2d')!;
    context.drawImage(image, 0, 0);
    guesses.set(image, guessGrid(context.getImageData(0, 0, width, height), sprite.image));
  }
  const guess = guesses.get(image)!;
  return (guess.width < width || guess.height < height) && fits(guess, image) ? guess : undefined;
}

/** Cuts the sheet by a grid, and says whether it could. */
function slice({ session, definition, sprite, image }: OpenSheet, grid: FrameGrid): boolean {
  const slicing = slicingOf(grid, sizeOfImage(image));
  if (!fits(grid, image)) {
    tell(
      `That gives ${Math.max(0, slicing.columns)} × ${Math.max(0, slicing.rows)} frames. A sheet has from 1 to ${MOST_FRAMES_ACROSS} each way.`,
    );
    return false;
  }
  const edits = SLICING_KEYS.flatMap((key): JsonEdit | [] => {
    if (slicing[key] !== undefined) return { op: 'set', path: [key], value: slicing[key] };
    return sprite[key] === undefined ? [] : { op: 'remove', path: [key] };
  });
  const isPixelArt =
    frameCountOf(sprite) === 1 &&
    /\.png$/i.test(sprite.image) &&
    Math.max(grid.width, grid.height) <= LARGEST_PIXEL_ART;
  if (isPixelArt) edits.push({ op: 'set', path: ['pixelated'], value: true });
  return session.edit(`Slice ${definition.name}`, definition, edits);
}

/** Sets the size of a sheet's frames, its margin and its spacing. An uncut picture is offered a guess. */
export class SliceMode implements Mode {
  readonly label = 'Slice';
  #isGuessRefused = false;

  view(sheet: OpenSheet): ModeView {
    const { session, definition, sprite, image } = sheet;
    const picture = sizeOfImage(image);
    const guess =
      frameCountOf(sprite) === 1 && !sprite.frames && !this.#isGuessRefused ? guessFor(sheet) : undefined;
    const grid = guess ?? {
      ...frameSizeOf(sprite, picture),
      margin: sprite.margin ?? 0,
      spacing: sprite.spacing ?? 0,
    };
    const slicing = guess ? slicingOf(guess, picture) : sprite;
    const take = (next: FrameGrid) => {
      this.#isGuessRefused ||= slice(sheet, next) && next !== guess;
      sheet.refresh();
    };
    const box = (key: keyof FrameGrid, label: string, min: number, max: number) =>
      html`<label
        >${label}
        ${numberBox({ label, value: Number(grid[key].toFixed(2)), min, max, take: (value) => take({ ...grid, [key]: value }) })}</label
      >`;
    const setPixelated = (event: Event) =>
      session.edit(`Change ${definition.name}`, definition, [
        { op: 'set', path: ['pixelated'], value: inputOf(event).checked },
      ]);
    const counts = sprite.frames
      ? `${sprite.frames.length} packed frames, each with its own place`
      : frameCountOf(slicing) === 1
        ? 'One frame'
        : `${slicing.columns} × ${slicing.rows} frames`;
    return {
      hint: guess
        ? 'This is a guess. Take it, or type other sizes.'
        : 'Type the sizes in pixels, until the lines fit the frames.',
      slicing,
      panel: html`${
          sprite.frames
            ? nothing
            : html`<div class="sizes">
                ${box('width', 'Frame width', 1, picture.width)}
                ${box('height', 'Frame height', 1, picture.height)}
                ${box('margin', 'Margin', 0, picture.width)} ${box('spacing', 'Spacing', 0, picture.width)}
              </div>`
        }
        <div class="controls">
          ${
            guess
              ? html`${button('grid', `Slice into ${counts}`, () => take(guess), { primary: true })}
                  <button @click=${() => ((this.#isGuessRefused = true), sheet.refresh())}>
                    Keep it whole
                  </button>`
              : html`<span>${counts}, on ${picture.width} × ${picture.height} pixels.</span>
                  <label class="check"
                    ><input type="checkbox" .checked=${sprite.pixelated} @change=${setPixelated} /> Pixel
                    art</label
                  >`
          }
        </div>
        ${guess ? nothing : html`<p class="muted">Next, choose above what to make of the frames.</p>`}`,
    };
  }
}
