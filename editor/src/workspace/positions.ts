/** A place in a text. Both count from 1. */
export interface Position {
  line: number;
  column: number;
}

/** The offset of a line and column, whatever the text's line ends are. */
export function offsetOf(text: string, { line, column }: Position): number {
  const lineEnd = /\r\n|\r|\n/g;
  for (let passed = 1; passed < line; passed++) if (!lineEnd.test(text)) return text.length;
  return lineEnd.lastIndex + column - 1;
}

/** The line and column of an offset. */
export function positionOf(text: string, offset: number): Position {
  const lines = text.slice(0, offset).split(/\r\n|\r|\n/);
  return { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
}
