import { Atlas, type Cell, type Paint } from './atlas.ts';
import { paintFrame, paintGlow, type Sheet } from '@lairsmith/runtime';

/** The outline of sprites, and the dark behind everything. */
export const INK = '#0f0c16';

/** What is hit keeps its outline and its features, so that a crowd can be told apart. */
const FLASH = '#ff705c8c';

const FONT = 'ui-monospace, "DejaVu Sans Mono", Menlo, Consolas, monospace';
/** Soft shapes are painted once at this size and stretched. */
const SOFT = 64;

/** One number for a frame or a character at a size. No cell is larger than the sizes that it tells apart. */
const sized = (what: number, pixels: number) => 2048 * what + Math.min(pixels, 2047);

const circle = (context: CanvasRenderingContext2D, size: number, inset: number) =>
  context.arc(size / 2, size / 2, size / 2 - inset, 0, 2 * Math.PI);

const ring =
  (color: string): Paint =>
  (context, size) => {
    context.strokeStyle = color;
    context.lineWidth = size / 11;
    circle(context, size, context.lineWidth);
    context.stroke();
  };

const shapes = {
  solid: (color) => (context, size) => {
    context.fillStyle = color;
    context.fillRect(0, 0, size, size);
  },
  disc: (color) => (context, size) => {
    context.fillStyle = color;
    circle(context, size, 1);
    context.fill();
  },
  glow: (color) => (context, size) => paintGlow(context, color, size),
  ring,
  /** A shadow within a ring, which as one shape is one call for each of the player's units. */
  plinth: (color) => (context, size) => {
    context.fillStyle = '#00000063';
    circle(context, size, size * 0.17);
    context.fill();
    context.beginPath();
    ring(color)(context, size, size);
  },
  area: (color) => (context, size) => {
    context.fillStyle = `${color}22`;
    context.strokeStyle = color;
    context.lineWidth = 2;
    context.setLineDash([9, 7]);
    circle(context, size, 2);
    context.fill();
    context.stroke();
  },
  star: (color) => (context, size) => {
    context.fillStyle = color;
    context.strokeStyle = INK;
    context.lineWidth = size / 6;
    context.lineJoin = 'round';
    for (let corner = 0; corner < 10; corner++) {
      const [angle, reach] = [(corner * Math.PI) / 5, size * (corner % 2 ? 0.19 : 0.41)];
      context.lineTo(size / 2 + Math.sin(angle) * reach, size / 2 - Math.cos(angle) * reach);
    }
    context.closePath();
    context.stroke();
    context.fill();
  },
  chevron: (color) => (context, size) => {
    context.strokeStyle = color;
    context.lineWidth = size / 6;
    context.lineCap = context.lineJoin = 'round';
    context.moveTo(size * 0.35, size * 0.15);
    context.lineTo(size * 0.7, size * 0.5);
    context.lineTo(size * 0.35, size * 0.85);
    context.stroke();
  },
} satisfies Record<string, (color: string) => Paint>;

/** A plain figure that the game draws in any color. */
export type Shape = keyof typeof shapes;

/** Frames, letters and shapes as atlas cells, painted at the screen's resolution. */
export class Stamps {
  #atlas = new Atlas();
  #density = 1;

  /** Device pixels to a pixel of the layout. */
  get density(): number {
    return this.#density;
  }

  /** Forgets what was painted, and paints at this density from now on. */
  reset(density: number): void {
    this.#density = density;
    this.#atlas.clear();
  }

  /** A frame of a sheet, so many pixels of the layout wide. `flash` tints it. */
  frame(sheet: Sheet, frame: number, width: number, flash = false, mirrored = false): Cell {
    const pixels = Math.round(width * this.#density);
    const key = 4 * sized(frame, pixels) + 2 * Number(flash) + Number(mirrored);
    return (
      this.#atlas.find(sheet.id, key) ??
      this.#atlas.add(sheet.id, key, pixels, pixels * sheet.aspect, (context, w, h) => {
        if (mirrored) context.transform(-1, 0, 0, 1, w, 0);
        paintFrame(context, sheet, frame, w, h);
        if (!flash) return;
        context.globalCompositeOperation = 'source-atop';
        shapes.solid(FLASH)(context, Math.max(w, h));
      })
    );
  }

  /** One outlined character, centered in a square. */
  letter(character: string, color: string, size: number): Cell {
    return this.text(character, color, size, size);
  }

  /** Outlined text, centered in a box and squeezed to fit it. */
  text(text: string, color: string, boxWidth: number, boxHeight: number): Cell {
    const pixels = Math.round(boxHeight * this.#density);
    const key = text.length === 1 ? sized(text.charCodeAt(0), pixels) : `${text} ${pixels}`;
    return (
      this.#atlas.find(color, key) ??
      this.#atlas.add(color, key, boxWidth * this.#density, pixels, (context, width, height) => {
        context.font = `bold ${height * 0.88}px ${FONT}`;
        context.textAlign = 'center';
        context.textBaseline = 'middle';
        context.lineJoin = 'round';
        context.lineWidth = height / 6;
        context.strokeStyle = INK;
        context.fillStyle = color;
        context.strokeText(text, width / 2, height * 0.54, width);
        context.fillText(text, width / 2, height * 0.54, width);
      })
    );
  }

  /** A shape in a color given as `#rrggbb`. */
  shape(shape: Shape, color: string): Cell {
    const size = shape === 'area' ? 4 * SOFT : SOFT;
    return this.#atlas.find(shape, color) ?? this.#atlas.add(shape, color, size, size, shapes[shape](color));
  }
}
