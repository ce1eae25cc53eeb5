import {
  blankCanvas,
  changedTiles,
  coverOf,
  DecorationPainter,
  intersection,
  repaint,
  scaled,
  type Box,
} from '@lairsmith/runtime';
import type { Session } from '../session/session.ts';
import { art as pageArt } from './art.ts';
import type { Viewport } from './camera.ts';
import { layersOf } from './decoration/layers.ts';
import type { Layout } from './layout.ts';
import { looksOf, TilePainter } from './tile-painter.ts';

const PASSES = ['under', 'lights', 'over'] as const;

/** The strips of a box that another of its size does not cover. */
const uncovered = (box: Box, by: Box): Box[] => [
  { ...box, right: by.left },
  { ...box, left: by.right },
  { ...box, bottom: by.top },
  { ...box, top: by.bottom },
];

/** Draws a layout's tiles and decoration, and after that only what changes or comes into view, until the zoom changes. */
export class TileLayer {
  readonly #context = blankCanvas(1, 1);
  readonly #decoration = new DecorationPainter();
  #key = '';
  #rows: readonly string[] = [];
  /** What the canvas shows, in device pixels from the layout's top left corner, and at which time. */
  #shown = { area: { left: 0, top: 0, right: 0, bottom: 0 }, density: 1, seconds: 0 };

  constructor(private readonly art = pageArt) {}

  /** Whether some of the decoration has several frames. */
  get isAnimated(): boolean {
    return this.#decoration.isAnimated;
  }

  /** Whether what was last drawn looks other at a time. */
  hasMoved(seconds: number): boolean {
    return (
      coverOf(
        this.#movedBy(seconds).map((box) => scaled(box, this.#shown.density)),
        this.#shown.area,
      ).length > 0
    );
  }

  /** The layout on a canvas of a size. */
  draw(
    layout: Layout,
    session: Session,
    viewport: Viewport,
    width: number,
    height: number,
    { seconds = 0, showsSolid = false } = {},
  ): HTMLCanvasElement {
    const [context, decoration, art] = [this.#context, this.#decoration, this.art];
    const looks = looksOf(layout, session);
    const density = viewport.tile / layout.tileSize;
    const [left, top] = [-Math.round(viewport.x), -Math.round(viewport.y)];
    const area = { left, top, right: left + width, bottom: top + height };
    const size = { width: layout.width, height: layout.height, tileSize: layout.tileSize };
    const tiles = new TilePainter(context, layout, looks, viewport.tile);
    const tileInputs = [tiles.usualFloor, ...looks];
    const key = JSON.stringify([viewport.tile, width, height, art.edition, size, showsSolid, tileInputs]);
    const edited = decoration.use({
      ...size,
      rows: layout.rows,
      layers: layersOf(layout),
      sheetOf: (id) => art.sheet(id),
      edition: art.edition,
    });
    let stale = [area];
    if (key === this.#key) {
      const changed = [
        ...edited,
        ...changedTiles(this.#rows, layout.rows, layout.tileSize),
        ...this.#movedBy(seconds),
      ];
      stale = [...this.#scrollTo(area), ...changed.map((box) => scaled(box, density))];
    } else Object.assign(context.canvas, { width, height });
    const now = decoration.timeAt(seconds, density);
    context.setTransform(1, 0, 0, 1, -left, -top);
    for (const box of coverOf(stale, intersection(area, decoration.areaAt(density))))
      repaint(context, box, () => {
        tiles.paint(box);
        for (const pass of PASSES) decoration.paint(context, pass, box, density, now);
        if (showsSolid) tiles.markSolid(box);
      });
    [this.#key, this.#rows, this.#shown] = [key, layout.rows, { area, density, seconds: now }];
    return context.canvas;
  }

  #movedBy(seconds: number): Box[] {
    const { area, density, seconds: then } = this.#shown;
    return this.#decoration.movedIn(area, density, then, this.#decoration.timeAt(seconds, density));
  }

  /** Slides what the canvas has, and gives what that leaves to paint. */
  #scrollTo(area: Box): Box[] {
    const [context, { area: old }] = [this.#context, this.#shown];
    if (old.left === area.left && old.top === area.top) return [];
    context.resetTransform();
    context.globalCompositeOperation = 'copy';
    context.drawImage(context.canvas, old.left - area.left, old.top - area.top);
    context.globalCompositeOperation = 'source-over';
    return uncovered(area, old);
  }
}
