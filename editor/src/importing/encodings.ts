import { choose } from '../ui/chooser.ts';

/** What spreadsheets save as "CSV", by the language of the system. */
const ENCODINGS = {
  'windows-1252': 'Western European',
  'windows-1250': 'Central European',
  'windows-1251': 'Cyrillic',
  'windows-1253': 'Greek',
  'windows-1254': 'Turkish',
  'windows-1255': 'Hebrew',
  'windows-1256': 'Arabic',
  'windows-1257': 'Baltic',
  'windows-874': 'Thai',
  big5: 'Traditional Chinese',
  gb18030: 'Simplified Chinese',
  shift_jis: 'Japanese',
  'euc-kr': 'Korean',
  macintosh: 'Western European, from a Mac',
};

/** Asks for the encoding of a table that is not Unicode. Each choice shows how it reads the first words in question. */
export async function chooseEncoding(name: string, bytes: Uint8Array): Promise<string | undefined> {
  const first = bytes.findIndex((byte) => byte >= 0x80);
  const start = bytes.findLastIndex((byte, at) => at < first && (byte === 0x0a || at === first - 12)) + 1;
  const options = Object.entries(ENCODINGS).map(([value, language]) => ({
    value,
    label:
      new TextDecoder(value).decode(bytes.subarray(start, first + 24), { stream: true }).split('\n')[0] ?? '',
    detail: `${language} (${value})`,
  }));
  return (await choose(`${name} is not Unicode. Which reads right?`, options))?.value;
}
