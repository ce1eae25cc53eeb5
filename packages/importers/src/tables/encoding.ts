import { decodeText, firstBadCharacter } from '@lairsmith/packs';
import { MOST_IMPORT_BYTES } from '../maps/reading.ts';
import { ImportError } from '../result.ts';

/** What a table that is not Unicode is read as, unless its encoding is named. */
export const USUAL_ENCODING = 'windows-1252';

/** Whether a table is UTF-8, or UTF-16 with a BOM. Any other encoding has to be named. */
export const isUnicode = (bytes: Uint8Array): boolean => firstBadCharacter(bytes, decodeText(bytes)) < 0;

/** A table's text: in the encoding that is named, or else as Unicode if it is that. */
export function tableText(bytes: Uint8Array, encoding?: string): string {
  if (bytes.length > MOST_IMPORT_BYTES)
    throw new ImportError(`The table is too large: the limit is ${MOST_IMPORT_BYTES / 2 ** 20} MiB.`);
  if (encoding === undefined && isUnicode(bytes)) return decodeText(bytes);
  const decoder = new TextDecoder(encoding ?? USUAL_ENCODING);
  // Unless it streams, Node 20 decodes Windows-1252 as Latin-1.
  const text = decoder.decode(bytes, { stream: true }) + decoder.decode();
  if (text.includes('\0'))
    throw new ImportError('This is not a text table. Save it from the spreadsheet as CSV.');
  const bad = text.indexOf('\uFFFD');
  if (bad >= 0)
    throw new ImportError(`Line ${text.slice(0, bad).split('\n').length} is not ${decoder.encoding} text.`);
  return text;
}
