import type { Fields } from './layout-kind.ts';
import type { EarlierTiles } from './values.ts';

/** What a layout's `imported` keeps of the choices and the pictures of its last import. */
export interface Memory {
  layer?: string;
  legend?: Record<string, string>;
  decoration?: string[];
  pictures?: Record<string, string>;
  /** It was imported by a release that kept none of this, and made a wall of every filled cell. */
  isPlain?: boolean;
}

/** What a layout remembers, if it was imported. */
export function memoryOf(layout: Fields | undefined): Memory | undefined {
  const memory = layout?.imported as Memory | undefined;
  return memory && { ...memory, isPlain: memory.legend === undefined };
}

/** What the last import of a map's levels made of the values of a layer. */
export function earlierTiles(memories: readonly Memory[], layer: string): EarlierTiles {
  if (memories.some(({ isPlain }) => isPlain)) return 'walls';
  return memories.find((memory) => memory.layer === layer)?.legend;
}
