import {
  DECORATION_LIMITS,
  EMPTY_CELL,
  formatCell,
  joinRow,
  letterFor,
  parseCell,
  splitRow,
  trimRows,
  type DecorationLayer,
  type JsonEdit,
  type Point,
} from '@lairsmith/packs';
import { extentOf, withEdits, type Cell, type Layout } from '../layout.ts';
import type { CellPicture } from './brush.ts';
import { addLayer, layerPath, layersOf, type PlacedLayer } from './layers.ts';

/** A layer's cells while a stroke changes them. It reads and writes only the rows that are touched. */
export class LayerDraft {
  /** In cells. */
  readonly width: number;
  readonly height: number;
  readonly cellSize: number;
  readonly #layer: DecorationLayer;
  readonly #sprites: Record<string, string>;
  readonly #rows: string[];
  readonly #words: (string | undefined)[][] = [];
  readonly #touched = new Set<number>();
  #isChanged = false;

  constructor(
    layout: Layout,
    private readonly placed: PlacedLayer,
  ) {
    const { layer } = placed;
    const count = (axis: 'x' | 'y') =>
      Math.min(
        DECORATION_LIMITS.side,
        Math.ceil((extentOf(layout)[axis] - layer.offset[axis]) / this.cellSize),
      );
    this.cellSize = layer.cellSize ?? layout.tileSize;
    [this.width, this.height] = [count('x'), count('y')];
    [this.#layer, this.#sprites, this.#rows] = [layer, { ...layer.sprites }, [...layer.rows]];
  }

  /** The cell at a position in the layout's pixels. */
  cellAt({ x, y }: Point): Cell {
    const [{ offset }, size] = [this.#layer, this.cellSize];
    return { x: Math.floor((x - offset.x) / size), y: Math.floor((y - offset.y) / size) };
  }

  wordAt({ x, y }: Cell): string {
    return this.#wordsOf(y)[x] ?? EMPTY_CELL;
  }

  pictureAt(at: Cell): CellPicture | undefined {
    const { letter = '', ...cell } = parseCell(this.wordAt(at)) ?? {};
    return Object.hasOwn(this.#sprites, letter) ? { ...cell, sprite: this.#sprites[letter]! } : undefined;
  }

  /** The word for a picture. Its sprite gets a letter if it has none. */
  wordFor(picture: CellPicture): string {
    const letter = letterFor(this.#sprites, picture.sprite);
    this.#sprites[letter] = picture.sprite;
    return formatCell({ ...picture, letter });
  }

  /** Sets a cell. One outside the layout is passed over. */
  put(at: Cell, word: string): void {
    const { x, y } = at;
    if (x < 0 || y < 0 || x >= this.width || y >= this.height || this.wordAt(at) === word) return;
    this.#wordsOf(y)[x] = word;
    this.#touched.add(y);
    this.#isChanged = true;
  }

  /** The edits for all that was put so far. */
  edits(): JsonEdit[] {
    if (!this.#isChanged) return [];
    const { index } = this.placed;
    for (const y of this.#touched) {
      while (this.#rows.length < y) this.#rows.push('');
      this.#rows[y] = joinRow(this.#wordsOf(y));
    }
    this.#touched.clear();
    const [sprites, rows] = [{ ...this.#sprites }, trimRows(this.#rows)];
    if (this.placed.isNew) return addLayer({ ...this.placed, layer: { ...this.#layer, sprites, rows } });
    return [
      ...Object.entries(sprites)
        .filter(([letter]) => !Object.hasOwn(this.#layer.sprites, letter))
        .map(([letter, value]): JsonEdit => ({
          op: 'set',
          path: layerPath(index, 'sprites', letter),
          value,
        })),
      { op: 'set', path: layerPath(index, 'rows'), value: rows },
    ];
  }

  #wordsOf(y: number): (string | undefined)[] {
    return (this.#words[y] ??= splitRow(this.#rows[y] ?? ''));
  }
}

const usesLetter = ({ rows }: DecorationLayer, letter: string) => {
  const word = new RegExp(`(^|\\s)${letter}(?![a-z])`);
  return rows.some((row) => word.test(row));
};

/** Adds the edits that take out the letters which others leave unused, so that an erased sprite is free to be deleted. */
export function withTidyLetters(before: Layout, edits: readonly JsonEdit[]): JsonEdit[] {
  const spare = layersOf(withEdits(before, edits)).flatMap((layer, index) => {
    const old = layersOf(before).find(({ id }) => id === layer.id);
    return Object.keys(old && old.rows !== layer.rows ? layer.sprites : {})
      .filter((letter) => !usesLetter(layer, letter) && usesLetter(old!, letter))
      .map((letter): JsonEdit => ({ op: 'remove', path: layerPath(index, 'sprites', letter) }));
  });
  return [...edits, ...spare];
}
