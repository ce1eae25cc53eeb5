import { originalPositionFor, TraceMap, type SourceMapInput } from '@jridgewell/trace-mapping';
import { ScriptError } from '@lairsmith/core';
import type { Diagnostic } from '@lairsmith/packs';

/** The address, line and column of a stack frame, as every browser writes them. */
const FRAME = /(https?:\/\/[^\s()]+\.js):(\d+):(\d+)/g;

/** The dev server has source maps of the game's code and of no other, so having one tells whose a file is. */
async function mapOf(file: string): Promise<TraceMap | undefined> {
  if (new URL(file).origin !== location.origin) return undefined;
  const response = await fetch(`${file}.map`).catch(() => undefined);
  return response?.ok ? new TraceMap((await response.json()) as SourceMapInput) : undefined;
}

/** An error of the game, as a problem with no place. */
export const unplaced = (error: unknown): Diagnostic => ({
  severity: 'error',
  code: 'game-error',
  message: String(error),
  pack: '',
  file: '',
  line: 0,
  column: 0,
});

/** An error as a problem at its place in a script or in the game's source. Nothing, if it passed through neither. */
export async function diagnosticOf(error: unknown): Promise<Diagnostic | undefined> {
  if (error instanceof ScriptError) return error.diagnostic;
  const stack = error instanceof Error ? (error.stack ?? '') : '';
  const maps = new Map<string, TraceMap | undefined>();
  for (const [, file = '', line, column] of stack.matchAll(FRAME)) {
    if (!maps.has(file)) maps.set(file, await mapOf(file));
    const map = maps.get(file);
    const place = map && originalPositionFor(map, { line: Number(line), column: Number(column) - 1 });
    // Libraries lie in node_modules, or outside the game's folder.
    if (place?.source && !/node_modules|^\.\./.test(place.source))
      return { ...unplaced(error), file: place.source, line: place.line, column: place.column + 1 };
  }
  return [...maps.values()].some(Boolean) ? unplaced(error) : undefined;
}
