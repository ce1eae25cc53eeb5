import { LIMITS } from '../limits.ts';

/** What one quick pass over JSON with comments finds. */
export interface Outline {
  /** The text without comments and trailing commas, for `JSON.parse`. */
  plain: string;
  /** How many keys are written. Fewer in the parsed value means that one was given twice. */
  keys: number;
  /** The offset at which it nests past the limit. */
  tooDeepAt?: number;
}

const [QUOTE, BACKSLASH, SLASH, COLON, COMMA, SPACE] = [34, 92, 47, 58, 44, 32];
const [OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [91, 93, 123, 125];
const COMMENT = /\/\/[^\n\r]*|\/\*[^]*?\*\//y;

/** No fewer than the keys that JSON without comments has: its colons that follow a quote or a space. */
export function mostKeysIn(text: string): number {
  let count = 0;
  for (let at = text.indexOf(':'); at >= 0; at = text.indexOf(':', at + 1)) {
    const before = text.charCodeAt(at - 1);
    if (before === QUOTE || before <= SPACE) count++;
  }
  return count;
}

/** Prepares text for `JSON.parse`, which is many times faster than a parser that keeps positions. */
export function outline(text: string): Outline {
  const kept: string[] = [];
  let [keptTo, keys, depth, previous] = [0, 0, 0, 0];
  // The last comma that follows a value, and the piece of `kept` that it ends once a comment has cut there.
  let [comma, commaPiece] = [-1, -1];
  const cut = (from: number, to: number) => {
    kept.push(text.slice(keptTo, from), ' ');
    keptTo = to;
  };
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code <= SPACE) continue;
    if (code === QUOTE) {
      for (at++; at < text.length; at++) {
        const inner = text.charCodeAt(at);
        if (inner === QUOTE) break;
        if (inner === BACKSLASH) at++;
      }
    } else if (code === COLON) keys++;
    else if (code === COMMA) comma = previous === OPEN_LIST || previous === OPEN_OBJECT ? -1 : at;
    else if (code === OPEN_LIST || code === OPEN_OBJECT) {
      if (++depth > LIMITS.nesting) return { plain: text.slice(0, at), keys, tooDeepAt: at };
    } else if (code === CLOSE_LIST || code === CLOSE_OBJECT) {
      depth--;
      if (previous === COMMA && comma >= keptTo) cut(comma, comma + 1);
      else if (previous === COMMA && comma >= 0) kept[commaPiece] = kept[commaPiece]!.trimEnd().slice(0, -1);
    } else if (code === SLASH) {
      COMMENT.lastIndex = at;
      if (!COMMENT.test(text)) break;
      if (comma >= keptTo) commaPiece = kept.length;
      cut(at, COMMENT.lastIndex);
      at = keptTo - 1;
      continue;
    }
    previous = code;
  }
  return { plain: kept.join('') + text.slice(keptTo), keys };
}
