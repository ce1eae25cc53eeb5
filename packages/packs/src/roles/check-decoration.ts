import type { Content, Path } from '../content.ts';
import type { Finding } from '../kind.ts';
import { didYouMean } from '../suggest.ts';
import { own } from '../values.ts';
import { EMPTY_CELL, parseCell, splitRow, type Cell } from './cells.ts';
import { DECORATION_LIMITS, type DecorationLayer } from './decoration.ts';

interface Sheet {
  columns: number;
  rows: number;
  frames?: readonly unknown[];
  animations?: object;
}

/** How many frames a sprite has. */
export const frameCountOf = ({ columns, rows, frames }: Sheet): number => frames?.length ?? columns * rows;

type Fault = Omit<Finding, 'path'>;

/** What a cell or a stamp asks of its sprite, and the sprite lacks. */
function lackOf(content: Content, id: string, { frame, animation }: Omit<Cell, 'letter'>): Fault | undefined {
  const sprite = content.sprites?.[id] as Sheet | undefined;
  // A game's own kind of that name may have no frames.
  if (!sprite?.animations) return undefined;
  const involving = (...keys: string[]) => keys.map((key) => ({ kind: 'sprites', id, path: [key] }));
  const names = Object.keys(sprite.animations);
  if (animation !== undefined)
    return names.includes(animation)
      ? undefined
      : {
          code: 'unknown-animation',
          message: `"${id}" has no animation ${JSON.stringify(animation)}.`,
          hint: didYouMean(animation, names) ?? `It has ${names.join(', ') || 'none'}.`,
          involves: involving('animations'),
        };
  const count = frameCountOf(sprite);
  if (frame === undefined || !(frame >= count)) return undefined;
  const message = `"${id}" has no frame ${frame}: its last is ${count - 1}.`;
  return { code: 'unknown-frame', message, involves: involving('columns', 'rows', 'frames') };
}

function faultOf(word: string, { sprites }: DecorationLayer, content: Content): Fault | undefined {
  const cell = parseCell(word);
  if (!cell)
    return {
      code: 'invalid-cell',
      message: `${JSON.stringify(word.slice(0, 40))} is no cell.`,
      hint: 'Write "." for none, or words such as "a12", "a12/hv" and "a:water".',
    };
  const id = own(sprites, cell.letter) as string | undefined;
  if (id !== undefined) return lackOf(content, id, cell);
  return {
    code: 'unknown-letter',
    message: `This layer's "sprites" has no "${cell.letter}".`,
    hint: `It has ${Object.keys(sprites).join(', ') || 'nothing'}.`,
  };
}

function* checkCells(layer: DecorationLayer, at: Path, content: Content): Generator<Finding> {
  const { side } = DECORATION_LIMITS;
  const [seen, told] = [new Set([EMPTY_CELL]), new Set<string>()];
  for (const [index, row] of layer.rows.entries()) {
    const [words, path] = [splitRow(row), [...at, 'rows', index]];
    if (index >= side || words.length > side)
      return yield { code: 'too-large', message: `A layer may have ${side} × ${side} cells.`, path };
    for (const word of words) {
      if (seen.has(word)) continue;
      seen.add(word);
      const fault = faultOf(word, layer, content);
      // A sheet that shrank would otherwise give a warning for each of its frames.
      const sort = `${fault?.code} ${parseCell(word)?.letter}`;
      if (!fault || told.has(sort)) continue;
      told.add(sort);
      const message = `Cell ${words.indexOf(word) + 1} of this row: ${fault.message}`;
      yield { ...fault, severity: 'warning', message, path };
    }
  }
}

/** The faults of a layout's decoration. All but its size are warnings, since a bad cell is only left undrawn. */
export function* checkDecoration(layers: readonly DecorationLayer[], content: Content): Generator<Finding> {
  for (const [index, layer] of layers.entries()) {
    yield* checkCells(layer, ['decoration', index], content);
    for (const [place, { sprite, frame, animation, columns = 1, rows = 1 }] of layer.stamps.entries()) {
      const across = (content.sprites?.[sprite] as Sheet | undefined)?.columns ?? 1;
      const last = (frame ?? 0) + (rows - 1) * across + columns - 1;
      const fault = lackOf(content, sprite, { frame: last, animation });
      const path = ['decoration', index, 'stamps', place, animation === undefined ? 'frame' : 'animation'];
      if (fault) yield { ...fault, severity: 'warning', path };
    }
  }
}

/** Whether some decoration plays an animation of a sprite by its name. */
export const playsAnimation = (layers: readonly DecorationLayer[], id: string, name: string): boolean =>
  layers.some(
    ({ sprites, rows, stamps }) =>
      stamps.some(({ sprite, animation }) => sprite === id && animation === name) ||
      rows.some(
        (row) =>
          row.includes(`:${name}`) &&
          splitRow(row)
            .map(parseCell)
            .some((cell) => cell?.animation === name && sprites[cell.letter] === id),
      ),
  );
