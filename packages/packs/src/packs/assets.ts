import { XMLValidator } from 'fast-xml-parser';
import { crc32 } from '../archive/crc32.ts';
import { startOf, type Problem } from '../problems.ts';
import { decodeText } from '../text/encoding.ts';
import { quote } from '../values.ts';

interface Format {
  /** With its article. */
  name: string;
  /** What its first bytes look like, each read as one character. */
  start: RegExp;
  /** What is wrong with a file that starts as it should. */
  damage?: (bytes: Uint8Array) => string | undefined;
}

const CUT_SHORT = 'It is cut short.';
const viewOf = (bytes: Uint8Array) => new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
const lettersOf = (bytes: Uint8Array, from: number, to: number) =>
  String.fromCharCode(...bytes.subarray(from, to));

/** A PNG is a list of chunks, each a length, a type, the data and a checksum. */
function pngDamage(bytes: Uint8Array): string | undefined {
  const view = viewOf(bytes);
  for (let at = 8; at + 12 <= bytes.length;) {
    const end = at + 8 + view.getUint32(at);
    if (end + 4 > bytes.length) break;
    if (crc32(bytes.subarray(at + 4, end)) !== view.getUint32(end)) return 'It fails its checksum.';
    if (lettersOf(bytes, at + 4, at + 8) === 'IEND') return undefined;
    at = end + 4;
  }
  return CUT_SHORT;
}

function svgDamage(bytes: Uint8Array): string | undefined {
  const text = decodeText(bytes);
  const verdict = XMLValidator.validate(text);
  if (verdict !== true) return `Line ${verdict.err.line}: ${verdict.err.msg.slice(0, 200)}`;
  // Without it a browser takes the file for other XML, and draws nothing.
  return text.includes('http://www.w3.org/2000/svg')
    ? undefined
    : 'Its <svg> needs xmlns="http://www.w3.org/2000/svg".';
}

function wavDamage(bytes: Uint8Array): string | undefined {
  const size = viewOf(bytes).getUint32(4, true);
  // A recorder that streams cannot know the size, and writes one of 2 GiB or more.
  return size < 2 ** 31 - 2 ** 16 && size > bytes.length ? CUT_SHORT : undefined;
}

/* oxlint-disable no-control-regex -- files' signatures are bytes */
/** By extension. Those that no pack can use are here to name what a file really is. */
const FORMATS: Record<string, Format> = {
  png: { name: 'a PNG', start: /^\x89PNG\r\n\x1a\n/, damage: pngDamage },
  wav: { name: 'a WAV', start: /^RIFF.{4}WAVE/s, damage: wavDamage },
  ogg: { name: 'an Ogg', start: /^OggS/ },
  jpg: { name: 'a JPEG', start: /^\xff\xd8\xff/ },
  gif: { name: 'a GIF', start: /^GIF8/ },
  webp: { name: 'a WebP', start: /^RIFF.{4}WEBP/s },
  html: { name: 'a web page', start: /^[^<]*<(!doctype )?html/i },
  svg: { name: 'an SVG', start: /^(\xef\xbb\xbf|\xff\xfe|\xfe\xff)?[\s\0]*</, damage: svgDamage },
  mp3: { name: 'an MP3', start: /^(ID3|\0*\xff[\xe0-\xff])/ },
};
/* oxlint-enable no-control-regex */

const USABLE = /\.(png|svg|wav|ogg|mp3)$/i;

function faultOf(bytes: Uint8Array, claimed: Format): string | undefined {
  if (bytes.length === 0) return 'is empty.';
  const start = lettersOf(bytes, 0, 1024);
  const found = Object.values(FORMATS).find((format) => format.start.test(start));
  if (found !== claimed) return `is not ${claimed.name}${found ? `, but ${found.name}` : ''}.`;
  const damage = claimed.damage?.(bytes);
  return damage && `is damaged. ${damage}`;
}

const faults = new WeakMap<Uint8Array, { claimed: Format; fault: string | undefined }>();

/** The warning for a picture or a sound that is damaged, or is not what its name says. */
export function badAsset(pack: string, path: string, bytes: Uint8Array): Problem | undefined {
  const claimed = FORMATS[USABLE.exec(path)?.[1]?.toLowerCase() ?? ''];
  if (!claimed) return undefined;
  if (faults.get(bytes)?.claimed !== claimed) faults.set(bytes, { claimed, fault: faultOf(bytes, claimed) });
  const { fault } = faults.get(bytes)!;
  if (fault === undefined) return undefined;
  const [message, hint] = [`${quote(path)} ${fault}`, `Save it again as ${claimed.name}.`];
  return { severity: 'warning', code: 'bad-asset', message, hint, spot: startOf(pack, path) };
}
