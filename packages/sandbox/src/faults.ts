// Where in the scripts something went wrong, and in what words.
import type { ScriptReport } from '@lairsmith/packs';
import type { Sources } from './imports.ts';
import type { ScriptInterface } from './interface.ts';
import { useQuery } from './prelude.ts';

/** A place in a pack's script. */
export type Place = ScriptReport['plugins'][number]['place'];

/** A pack's scripts, and the game that they are for. */
export interface Scripts {
  game: ScriptInterface;
  pack: string;
  /** Its own, and those of the packs that it imports from. */
  sources: Sources;
}

/** The frames that are in scripts, the innermost first. Compiling keeps lines, but not columns. */
function placesIn(frames: string, { sources }: Scripts): (Place & { pack: string })[] {
  return [...frames.matchAll(/([\w-]+)\/(scripts\/[^:\n]+):(\d+)/gi)].flatMap(
    ([, pack = '', file = '', line]) => {
      const text = sources.get(pack)?.get(file)?.split('\n')[Number(line) - 1];
      return text === undefined
        ? []
        : { pack, file, line: Number(line), column: Math.max(1, text.search(/\S/) + 1) };
    },
  );
}

/** The innermost frame that is in one of the pack's own scripts. */
export function placeIn(frames: string, scripts: Scripts): Place | undefined {
  const own = placesIn(frames, scripts).find(({ pack }) => pack === scripts.pack);
  return own && { file: own.file, line: own.line, column: own.column };
}

/** What to do instead, by QuickJS's words for a mistake that the sandbox's rules invite. */
function adviceFor(message: string, game: ScriptInterface): string {
  if (/no setter for property|is read-only$|is not extensible$/.test(message))
    return 'What a plugin is given, and constants, cannot be changed: return what is to happen.';
  if (/'(Date|setTimeout|setInterval|Promise)' is not defined/.test(message))
    return `A script has no clock and cannot wait. ${useQuery(game, 'time')}`.trim();
  return '';
}

/**
 * The message of what went wrong, and its place in the pack's own scripts. `fallback` is for an error that does not
 * say where. `library` is its place in another pack's script, if that is where it was thrown.
 */
export function faultOf(
  error: unknown,
  scripts: Scripts,
  fallback: Place,
): { message: string; place: Place; library?: Place & { pack: string } } {
  const { message, frames = '', loc } = error as Error & { frames?: string; loc?: Omit<Place, 'file'> };
  if (loc)
    return {
      place: { ...fallback, line: loc.line, column: loc.column },
      message: message.replace(/ \(\d+:\d+\)$/, '.'),
    };
  const advice = adviceFor(message, scripts.game);
  const [innermost] = placesIn(frames, scripts);
  return {
    message: advice ? `${message}. ${advice}` : message,
    place: placeIn(frames, scripts) ?? fallback,
    library: innermost?.pack === scripts.pack ? undefined : innermost,
  };
}

/** What went wrong while loading. It is the pack's own, since a library that is at fault fails by itself. */
export function problemOf(
  error: unknown,
  scripts: Scripts,
  fallback: Place,
): ScriptReport['problems'][number] {
  const { message, place, library } = faultOf(error, scripts, fallback);
  const where = library && { hint: `It was thrown at ${library.pack}/${library.file}:${library.line}.` };
  return { code: 'script-error', message, ...place, ...where };
}
