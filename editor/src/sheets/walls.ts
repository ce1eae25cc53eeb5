import { NEIGHBORS, neighborsOfPiece, PIECE_COUNTS, PIECE_MASKS } from '@lairsmith/core';
import { html, nothing, svg, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { inputOf } from '../ui/element.ts';
import { tell } from '../ui/toast.ts';
import { BLOCKS, piecesFrom, sizeOfBlock, withPieceCount, type Block } from './blocks.ts';
import { frameThumbnail } from './frames-canvas.ts';
import type { ModeView } from './mode.ts';
import { roomPreview, type TileWork } from './tile-mode.ts';

const ROOM = ['#######.#', '#..#..#..', '#.#####.#', '#..#.####', '##...####', '######.#.'];

/** A drawing of pieces in rows, each as the shape that it joins up to. Among 16 pieces, corners are drawn full. */
function shapes(masks: Block['masks'], count: number, side: number): TemplateResult {
  const [columns, rows] = [masks[0]!.length, masks.length];
  // A piece is a square in the middle of 4 × 4, which grows to the edge toward each neighbor.
  const span = (step: number) => (step === 0 ? [1, 2] : [step < 0 ? 0 : 3, 1]);
  const isJoined = (mask: number, { x, y, bit }: (typeof NEIGHBORS)[number]) =>
    count === PIECE_COUNTS.sides && x !== 0 && y !== 0
      ? mask & (x > 0 ? 2 : 8) && mask & (y > 0 ? 4 : 1)
      : mask & bit;
  const shape = (mask: number, column: number, row: number) =>
    [{ x: 0, y: 0 }, ...NEIGHBORS.filter((neighbor) => isJoined(mask, neighbor))].map(({ x, y }) => {
      const [[left = 0, width = 0], [top = 0, height = 0]] = [span(x), span(y)];
      return `M${4 * column + left} ${4 * row + top}h${width}v${height}h${-width}z`;
    });
  const path = masks.flatMap((line, row) =>
    line.flatMap((mask, column) => (mask < 0 ? [] : shape(mask, column, row))),
  );
  const lines = masks.flatMap((line, row) => line.map((_, column) => `M${4 * column} ${4 * row}h4v4h-4z`));
  return html`<svg
    class="shapes"
    viewBox="0 0 ${4 * columns} ${4 * rows}"
    width=${side * columns}
    height=${side * rows}
    aria-hidden="true"
  >
    ${svg`<path d=${path.join('')} /><path class="lines" d=${lines.join('')} />`}
  </svg>`;
}

function wordsFor(piece: number): string {
  const names = neighborsOfPiece(piece).map(({ name }) => name);
  return names.length > 0 ? `joins ${new Intl.ListFormat('en').format(names)}` : 'stands alone';
}

/** Gives the view of a wall, whose pieces are taken as a standard block or pointed at one by one. */
export function wallViewer(): (work: TileWork) => ModeView {
  /** The label of the block in hand. Empty, pieces are pointed at. */
  let way: string | undefined;
  let [asked, newCount]: [number, number] = [0, PIECE_COUNTS.sides];

  return (work) => {
    const { sheet, cut, write } = work;
    const pieces = cut && (cut.sprite.pieces ?? PIECE_MASKS.slice(0, PIECE_COUNTS.sides));
    const count = pieces?.length ?? newCount;
    const blocks = BLOCKS.filter(
      (one) => one.count === count && !sheet.sprite.frames && piecesFrom(one, 0, sheet.sprite),
    );
    const block = way === '' ? undefined : (blocks.find(({ label }) => label === way) ?? blocks[0]);
    const piece = asked % count;
    const change = (step: () => unknown) => (step(), sheet.refresh());
    const set = (next: number[]) => write({ tiling: 'join', pieces: next });

    function pick(frame: number): void {
      const whole = block && piecesFrom(block, frame, sheet.sprite);
      if (whole) return set(whole);
      if (block) return tell('The block does not fit there. Click its top left frame.');
      asked = piece + 1;
      set((pieces ?? Array<number>(count).fill(frame)).with(piece, frame));
      if (asked === count) tell('That was the last piece.');
    }

    function setCount(event: Event): void {
      newCount = Number(inputOf(event).value);
      asked = pieces && newCount > count ? count : 0;
      if (pieces) set(withPieceCount(pieces, newCount));
    }

    const pieceButton = (mask: number, index: number) =>
      html`<button
        class="frame piece"
        aria-label="Piece that ${wordsFor(index)}"
        title="Piece that ${wordsFor(index)}"
        aria-pressed=${index === piece}
        @click=${() => change(() => (asked = index))}
      >
        ${shapes([[mask]], count, 16)}${pieces ? frameThumbnail(sheet, pieces[index]!, 16) : nothing}
      </button>`;
    const option = (value: string | number, label: string, isChosen: boolean) =>
      html`<option value=${value} .selected=${live(isChosen)}>${label}</option>`;
    return {
      hint: block
        ? 'Click the top left frame of a block that looks like the drawing.'
        : `Click piece ${piece + 1} of ${count}, which ${wordsFor(piece)}.`,
      marks: new Map(pieces?.map((frame) => [frame, !block && frame === pieces[piece] ? '●' : ''])),
      span: block && sizeOfBlock(block),
      pick,
      panel: html`<div class="controls">
          <select aria-label="Pieces" @change=${(event: Event) => change(() => setCount(event))}>
            ${option(PIECE_COUNTS.sides, '16 pieces: sides', count === PIECE_COUNTS.sides)}
            ${option(PIECE_COUNTS.corners, '47 pieces: sides and corners', count === PIECE_COUNTS.corners)}
          </select>
          <select
            aria-label="Way to pick"
            @change=${(event: Event) => change(() => (way = inputOf(event).value))}
          >
            ${blocks.map((one) => option(one.label, `Block: ${one.label}`, one === block))}
            ${option('', 'Point at each piece', !block)}
          </select>
        </div>
        <div class="beside">
          ${cut ? roomPreview(work, cut.sprite, ROOM, 20) : nothing}
          ${
            block
              ? shapes(
                  block.masks,
                  count,
                  Math.floor(120 / block.masks.length / (count === PIECE_COUNTS.sides ? 1 : 1.3)),
                )
              : html`${shapes([[PIECE_MASKS[piece]!]], count, 56)}
                  <div class="controls pieces" role="group" aria-label="Each piece">
                    ${PIECE_MASKS.slice(0, count).map(pieceButton)}
                  </div>`
          }
        </div>`,
    };
  };
}
