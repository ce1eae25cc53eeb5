const decoded = new WeakMap<Uint8Array, string | undefined>();

function encodingOf(bytes: Uint8Array | undefined): 'utf-8' | 'utf-16le' | 'utf-16be' {
  if (bytes?.[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  return bytes?.[0] === 0xfe && bytes[1] === 0xff ? 'utf-16be' : 'utf-8';
}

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

function encode(text: string, like: Uint8Array | undefined): Uint8Array {
  const encoding = encodingOf(like);
  if (encoding === 'utf-8') {
    const hasBom = like?.[0] === 0xef && like[1] === 0xbb && like[2] === 0xbf;
    return new TextEncoder().encode(hasBom ? `\uFEFF${text}` : text);
  }
  const marked = `\uFEFF${text}`;
  const view = new DataView(new ArrayBuffer(marked.length * 2));
  for (let index = 0; index < marked.length; index++) {
    view.setUint16(index * 2, marked.charCodeAt(index), encoding === 'utf-16le');
  }
  return new Uint8Array(view.buffer);
}

/** Text as bytes, in the encoding that an earlier state of the file had, BOM included. */
export function bytesOf(text: string, like?: Uint8Array): Uint8Array {
  const bytes = encode(text, like);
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

/** Whether two files hold the same, where no bytes means no file. */
export const sameBytes = (a: Uint8Array | undefined, b: Uint8Array | undefined): boolean =>
  a === b || (!!a && a.length === b?.length && commonEnds(a, b).head === a.length);
