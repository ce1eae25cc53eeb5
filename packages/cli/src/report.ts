import path from 'node:path';
import { styleText } from 'node:util';
import { counted } from '@lairsmith/core';
import { decodeText, type Diagnostic, type Loaded, type PackSource, type Place } from '@lairsmith/packs';
import { locationOf } from './sources.ts';

type Outcome = Pick<Loaded, 'packs' | 'dropped' | 'diagnostics'>;

const isColored = process.stdout.isTTY && process.stderr.isTTY && !process.env.NO_COLOR;

/** Colors text, on a terminal that wants it. */
export const paint = (style: Parameters<typeof styleText>[0], text: string) =>
  isColored ? styleText(style, text) : text;

/** A stranger's text with nothing left in it that a terminal would obey. */
export const printable = (text: string) =>
  text.replaceAll('\t', ' ').replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '\uFFFD');

/** `file:line:column`, from the working folder, so that a terminal can open it. */
export function formatPlace(place: Place, source: PackSource | undefined): string {
  // A pack whose manifest could not be had, such as a broken zip, has no place but itself.
  if (source && place.file === 'pack.json' && !source.files.has(place.file))
    return printable(locationOf(source));
  const file = source ? path.resolve(locationOf(source), place.file) : path.join(place.pack, place.file);
  const near = path.relative('.', file);
  return printable(`${near.startsWith('..') ? file : near}:${place.line}:${place.column}`);
}

const WIDTH = 100;
const WIDE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\u3000-\u303f\uff01-\uff60]/gu;
const widthOf = (text: string) => text.replace(WIDE, '  ').length;
const linesByFile = new WeakMap<Uint8Array, string[]>();

function excerpt(
  { file, line, column, length = 1, code }: Diagnostic,
  source: PackSource | undefined,
): string[] {
  const bytes = source?.files.get(file);
  if (!bytes || code === 'unknown-file' || code === 'bad-asset') return [];
  const lines = linesByFile.get(bytes) ?? decodeText(bytes).split(/\r\n?|\n/);
  linesByFile.set(bytes, lines);
  const from = column > WIDTH - 20 ? column - WIDTH / 2 : 0;
  const text = printable(lines[line - 1]?.slice(from, from + WIDTH) ?? '');
  const start = column - 1 - from;
  const marks =
    ' '.repeat(widthOf(text.slice(0, start))) +
    '^'.repeat(Math.max(1, widthOf(text.slice(start, start + length))));
  return [
    `${paint('dim', `${line} |`)} ${text}`,
    `${paint('dim', `${' '.repeat(String(line).length)} |`)} ${paint('yellow', marks)}`,
  ];
}

const MOST_RELATED = 5;

/** Each diagnostic with its place, its source line and its hint. */
export function formatDiagnostics({ diagnostics, packs, dropped }: Outcome): string {
  const [kept, all] = [
    [...packs, ...dropped],
    [...dropped, ...packs],
  ];
  const format = (diagnostic: Diagnostic) => {
    const { severity, code, message, hint, related = [], pack } = diagnostic;
    const source = (severity === 'error' ? all : kept).find(({ id }) => id === pack)?.source;
    const others = related
      .slice(0, MOST_RELATED)
      .map((place) => `  see ${formatPlace(place, kept.find(({ id }) => id === place.pack)?.source)}`);
    return [
      `${paint('bold', formatPlace(diagnostic, source))} ${paint(severity === 'error' ? 'red' : 'yellow', severity)} ${code}`,
      ...excerpt(diagnostic, source),
      printable(hint ? `${message} ${hint}` : message),
      ...others,
      ...(related.length > MOST_RELATED ? [`  and ${related.length - MOST_RELATED} more`] : []),
    ].join('\n');
  };
  return diagnostics.map((diagnostic) => `${format(diagnostic)}\n\n`).join('');
}

/** More loaded packs than this are only counted, so that those left out can be seen. */
const MOST_NAMED = 20;

/** One line on what loaded and what did not. */
export function summarize({ diagnostics, packs, dropped }: Outcome): string {
  const errors = diagnostics.filter(({ severity }) => severity === 'error').length;
  const counts = `${counted(errors, 'error')}, ${counted(diagnostics.length - errors, 'warning')}.`;
  const names = packs.map(({ id, version }) => `${id} ${version}`);
  const loaded = names.length > MOST_NAMED ? counted(names.length, 'pack') : names.join(', ');
  const leftOut = dropped.map(({ id }) => id).join(', ');
  return printable(counts + (loaded && ` Loaded: ${loaded}.`) + (leftOut && ` Left out: ${leftOut}.`));
}

/** Prints data for another program. */
export const printJson = (value: unknown) => void process.stdout.write(`${JSON.stringify(value, null, 2)}\n`);
