import { vi } from 'vitest';

/** An SVG of a size, with nothing in it. */
export const svg = (width: number, height: number) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"/>`;

/** Learns the size of an SVG when it is decoded. One with no width does not decode. */
class Picture {
  src = '';
  complete = false;
  dataset = {};
  naturalWidth = 0;
  naturalHeight = 0;
  readonly #attributes = new Map<string, string>();

  async decode(): Promise<void> {
    const text = await (await fetch(this.src)).text();
    const [, width, height] = /width="(\d+)" height="(\d+)"/.exec(text)!;
    Object.assign(this, { complete: true, naturalWidth: Number(width), naturalHeight: Number(height) });
    if (this.naturalWidth === 0) throw new Error('The picture cannot be decoded.');
  }

  addEventListener(): void {}

  setAttribute(name: string, value: string): void {
    this.#attributes.set(name, value);
  }

  getAttribute(name: string): string | undefined {
    return this.#attributes.get(name);
  }
}

class Canvas {
  width = 0;
  height = 0;
  /** It draws nothing, and reads back as opaque. */
  getContext = () =>
    new Proxy<Record<string | symbol, unknown>>(
      { canvas: this, getImageData: () => ({ data: new Uint8ClampedArray(4).fill(255) }) },
      { get: (known, key) => known[key] ?? (() => {}) },
    );
  toDataURL = () => `data:image/svg+xml,${encodeURIComponent(svg(this.width, this.height))}`;
}

/** Gives Node pictures and canvases that have sizes, but no pixels. */
export function stubPictures(): void {
  vi.stubGlobal('Image', Picture);
  vi.stubGlobal('document', { createElement: () => new Canvas() });
}
