/** The encoding that a file's BOM names, or else UTF-8. */
export function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  return bytes[0] === 0xfe && bytes[1] === 0xff ? 'utf-16be' : 'utf-8';
}

/** A file's text, from UTF-8 or from UTF-16 with a BOM. The BOM is dropped; bad bytes become U+FFFD. */
export const decodeText = (bytes: Uint8Array): string => new TextDecoder(encodingOf(bytes)).decode(bytes);

/** Text as bytes, in the encoding that an earlier state of the file had, BOM included. With none, it is UTF-8. */
export function encodeText(text: string, like: Uint8Array = new Uint8Array()): Uint8Array {
  const encoding = encodingOf(like);
  const marked = `\uFEFF${text}`;
  if (encoding === 'utf-8')
    return new TextEncoder().encode(like[0] === 0xef && like[1] === 0xbb && like[2] === 0xbf ? marked : text);
  const view = new DataView(new ArrayBuffer(marked.length * 2));
  for (let index = 0; index < marked.length; index++)
    view.setUint16(index * 2, marked.charCodeAt(index), encoding === 'utf-16le');
  return new Uint8Array(view.buffer);
}

/** Where in its decoded text a file first has bytes that are not text, or -1. */
export function firstBadCharacter(bytes: Uint8Array, text: string): number {
  const replaced = text.indexOf('\uFFFD');
  if (replaced < 0) return text.indexOf('\0');
  try {
    new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
    return text.indexOf('\0');
  } catch {
    return replaced;
  }
}
