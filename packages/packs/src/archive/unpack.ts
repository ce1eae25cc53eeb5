import { Inflate } from 'fflate';
import { crc32 } from './crc32.ts';
import { packedBytes, type ZipEntry } from './directory.ts';

const [STORED, DEFLATED] = [0, 8];
// Deflate gains at most a thousandfold, so one step can overshoot a false size by 16 MiB and no more.
const STEP = 2 ** 14;

function inflate(packed: Uint8Array, size: number): Uint8Array {
  const bytes = new Uint8Array(size);
  let filled = 0;
  const stream = new Inflate((chunk) => {
    bytes.set(chunk, filled);
    filled += chunk.length;
  });
  for (let at = 0; at < packed.length; at += STEP)
    stream.push(packed.subarray(at, at + STEP), at + STEP >= packed.length);
  return bytes;
}

/** An entry's bytes, never more than it declares, checked against its checksum. */
export function unpack(zip: Uint8Array, entry: ZipEntry): Uint8Array {
  if (entry.isEncrypted) throw new Error(`${entry.name} is locked with a password`);
  if (entry.method !== STORED && entry.method !== DEFLATED)
    throw new Error(`${entry.name} is compressed by another method than Deflate`);
  const packed = packedBytes(zip, entry);
  const bytes =
    entry.method === STORED ? new Uint8Array(packed.subarray(0, entry.size)) : inflate(packed, entry.size);
  if (crc32(bytes) !== entry.checksum) throw new Error(`${entry.name} is damaged`);
  return bytes;
}
