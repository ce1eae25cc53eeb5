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
const IS_WIDE = 0xffffffff;
const viewOf = (bytes: Uint8Array) => new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);

function decodeName(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('latin1').decode(bytes);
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
function widen(entry: ZipEntry, view: DataView, from: number, to: number): void {
  while (from < to && view.getUint16(from, true) !== 1) from += 4 + view.getUint16(from + 2, true);
  const wide = (['size', 'packedSize', 'offset'] as const).filter((field) => entry[field] === IS_WIDE);
  if (from < to)
    wide.forEach((field, index) => (entry[field] = Number(view.getBigUint64(from + 4 + 8 * index, true))));
}

/** Lists a zip without unpacking it. The zip library hides checksums and links, so this reads them itself. */
export function* readDirectory(bytes: Uint8Array): Generator<ZipEntry> {
  const view = viewOf(bytes);
  const { start, count } = findDirectory(view);
  for (let index = 0, at = start; index < count; index++) {
    if (view.getUint32(at, true) !== SIGNATURES.entry) throw new Error('Its list of files is damaged');
    const nameEnd = at + 46 + view.getUint16(at + 28, true);
    const extraEnd = nameEnd + view.getUint16(at + 30, true);
    const entry = {
      name: decodeName(bytes.subarray(at + 46, nameEnd)),
      isEncrypted: (view.getUint16(at + 8, true) & 1) === 1,
      method: view.getUint16(at + 10, true),
      checksum: view.getUint32(at + 16, true),
      packedSize: view.getUint32(at + 20, true),
      size: view.getUint32(at + 24, true),
      isLink: view.getUint16(at + 40, true) >> 12 === 0xa,
      offset: view.getUint32(at + 42, true),
    };
    widen(entry, view, nameEnd, extraEnd);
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
