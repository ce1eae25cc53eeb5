import { encodeText, encodingOf } from '@lairsmith/packs';

const decoded = new WeakMap<Uint8Array, string | undefined>();

/** A file's text without its BOM, or nothing when its bytes are not text. */
export function textOf(bytes: Uint8Array): string | undefined {
  if (!decoded.has(bytes)) {
    try {
      decoded.set(bytes, new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes));
    } catch {
      decoded.set(bytes, undefined);
    }
  }
  return decoded.get(bytes);
}

/** Text as bytes, in the encoding that an earlier state of the file had, BOM included. */
export function bytesOf(text: string, like?: Uint8Array): Uint8Array {
  const bytes = encodeText(text, like);
  decoded.set(bytes, text);
  return bytes;
}

/** How many items two sequences share at their start, and after that at their end. */
export function commonEnds<Item>(a: ArrayLike<Item>, b: ArrayLike<Item>): { head: number; tail: number } {
  const shorter = Math.min(a.length, b.length);
  let head = 0;
  while (head < shorter && a[head] === b[head]) head++;
  let tail = 0;
  while (tail < shorter - head && a[a.length - 1 - tail] === b[b.length - 1 - tail]) tail++;
  return { head, tail };
}
