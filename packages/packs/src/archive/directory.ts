import { crc32 } from './crc32.ts';

/** A file as a zip's directory lists it. */
export interface ZipEntry {
  name: string;
  size: number;
  packedSize: number;
  /** Where its own header starts. */
  offset: number;
  method: number;
  checksum: number;
  isEncrypted: boolean;
  isLink: boolean;
}

const SIGNATURES = { end: 0x06054b50, wideLocator: 0x07064b50, entry: 0x02014b50, header: 0x04034b50 };
const EXTRAS = { zip64: 1, unicodePath: 0x7075 };
const IS_WIDE = 0xffffffff;
const viewOf = (bytes: Uint8Array) => new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);

/** Code page 437 from 0x80 on: the zip format's own encoding, which `TextDecoder` lacks. */
const CP437 =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0';

/** An extra field by its id, from the list of them that follows an entry's name. */
function extraField(extras: Uint8Array, id: number): Uint8Array | undefined {
  const view = viewOf(extras);
  for (let at = 0; at + 4 <= extras.length; at += 4 + view.getUint16(at + 2, true))
    if (view.getUint16(at, true) === id)
      return extras.subarray(at + 4, at + 4 + view.getUint16(at + 2, true));
  return undefined;
}

/** macOS writes UTF-8 without the flag that says so, so the flag is no guide. */
function decodeName(name: Uint8Array, extras: Uint8Array): string {
  // A version, the checksum of the name that it stands for, and that name in UTF-8.
  const unicode = extraField(extras, EXTRAS.unicodePath);
  const isCurrent = unicode && unicode.length > 5 && viewOf(unicode).getUint32(1, true) === crc32(name);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(isCurrent ? unicode.subarray(5) : name);
  } catch {
    return Array.from(name, (byte) => CP437[byte - 0x80] ?? String.fromCharCode(byte)).join('');
  }
}

function findDirectory(view: DataView): { start: number; count: number } {
  const earliest = Math.max(0, view.byteLength - 22 - 0xffff);
  for (let end = view.byteLength - 22; end >= earliest; end--) {
    if (view.getUint32(end, true) !== SIGNATURES.end) continue;
    if (end < 20 || view.getUint32(end - 20, true) !== SIGNATURES.wideLocator)
      return { start: view.getUint32(end + 16, true), count: view.getUint16(end + 10, true) };
    const wide = (at: number) => Number(view.getBigUint64(at, true));
    return { start: wide(wide(end - 12) + 48), count: wide(wide(end - 12) + 32) };
  }
  throw new Error('It is not a zip, or it was cut short');
}

/** Zip64 keeps the numbers that did not fit in an extra field. */
function widen(entry: ZipEntry, extras: Uint8Array): void {
  const numbers = extraField(extras, EXTRAS.zip64);
  const wide = (['size', 'packedSize', 'offset'] as const).filter((field) => entry[field] === IS_WIDE);
  if (numbers)
    wide.forEach((field, index) => (entry[field] = Number(viewOf(numbers).getBigUint64(8 * index, true))));
}

/** Lists a zip without unpacking it. The zip library hides checksums and links, so this reads them itself. */
export function* readDirectory(bytes: Uint8Array): Generator<ZipEntry> {
  const view = viewOf(bytes);
  const { start, count } = findDirectory(view);
  for (let index = 0, at = start; index < count; index++) {
    if (view.getUint32(at, true) !== SIGNATURES.entry) throw new Error('Its list of files is damaged');
    const nameEnd = at + 46 + view.getUint16(at + 28, true);
    const extraEnd = nameEnd + view.getUint16(at + 30, true);
    const extras = bytes.subarray(nameEnd, extraEnd);
    const entry = {
      name: decodeName(bytes.subarray(at + 46, nameEnd), extras),
      isEncrypted: (view.getUint16(at + 8, true) & 1) === 1,
      method: view.getUint16(at + 10, true),
      checksum: view.getUint32(at + 16, true),
      packedSize: view.getUint32(at + 20, true),
      size: view.getUint32(at + 24, true),
      isLink: view.getUint16(at + 40, true) >> 12 === 0xa,
      offset: view.getUint32(at + 42, true),
    };
    widen(entry, extras);
    yield entry;
    at = extraEnd + view.getUint16(at + 32, true);
  }
}

/** An entry's bytes as they are stored. */
export function packedBytes(bytes: Uint8Array, { offset, packedSize, name }: ZipEntry): Uint8Array {
  const view = viewOf(bytes);
  if (view.getUint32(offset, true) !== SIGNATURES.header) throw new Error(`${name} is damaged`);
  const start = offset + 30 + view.getUint16(offset + 26, true) + view.getUint16(offset + 28, true);
  return bytes.subarray(start, start + packedSize);
}
