function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  return bytes[0] === 0xfe && bytes[1] === 0xff ? 'utf-16be' : 'utf-8';
}

/** A file's text, from UTF-8 or from UTF-16 with a BOM. The BOM is dropped; bad bytes become U+FFFD. */
export const decodeText = (bytes: Uint8Array): string => new TextDecoder(encodingOf(bytes)).decode(bytes);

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
