// Line coverage of all source, from the unit tests and the browser tests together.
// What runs only in the built command, in a worker or in the sandbox counts as not covered.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { eachMapping, TraceMap } from '@jridgewell/trace-mapping';

const read = (file) => JSON.parse(readFileSync(file, 'utf8'));

/** Whether each character of a chunk ran. V8 lists outer ranges before those inside them. */
function ranOf({ source, functions }) {
  const ran = new Uint8Array(source.length);
  for (const { ranges } of functions)
    for (const { startOffset, endOffset, count } of ranges)
      ran.fill(count > 0 ? 1 : 0, startOffset, endOffset);
  return ran;
}

/** Each `file:line` whose first token ran in some page. */
function linesRunInPages(folder) {
  const chunks = new Map();
  for (const name of readdirSync(folder).filter((file) => file.endsWith('.page.json')))
    for (const script of read(path.join(folder, name))) {
      const before = chunks.get(script.map)?.ran;
      chunks.set(script.map, {
        source: script.source,
        ran: ranOf(script).map((now, at) => now || before?.[at]),
      });
    }

  const lines = new Set();
  for (const [map, { source, ran }] of chunks) {
    const starts = [0, ...Array.from(source.matchAll(/\n/g), ({ index }) => index + 1)];
    const firsts = new Map();
    eachMapping(
      new TraceMap(read(map)),
      ({ source: file, originalLine, originalColumn, generatedLine, generatedColumn }) => {
        const line = `${file}:${originalLine}`;
        if (originalColumn < (firsts.get(line)?.column ?? Infinity))
          firsts.set(line, { column: originalColumn, ran: ran[starts[generatedLine - 1] + generatedColumn] });
      },
    );
    for (const [line, first] of firsts) if (first.ran) lines.add(line);
  }
  return lines;
}

/** The percentage of lines with a statement that ran, from Vitest's report and the pages' in one folder. */
export function lineCoverage(folder) {
  const inPages = linesRunInPages(folder);
  const lines = new Map();
  for (const [file, { statementMap, s: counts }] of Object.entries(
    read(path.join(folder, 'unit/coverage-final.json')),
  ))
    for (const [id, { start }] of Object.entries(statementMap)) {
      const line = `${file}:${start.line}`;
      lines.set(line, lines.get(line) || counts[id] > 0 || inPages.has(line));
    }
  return (100 * [...lines.values()].filter(Boolean).length) / lines.size;
}
