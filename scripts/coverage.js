// Line coverage of all source, from the unit tests and the browser tests together.
// What runs only in the built command, in a worker or in the sandbox counts as not covered.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { eachMapping, TraceMap } from '@jridgewell/trace-mapping';

const read = (file) => JSON.parse(readFileSync(file, 'utf8'));

/** Whether each character of a chunk ran. V8 lists outer ranges before those inside them. */
function ranOf(functions, length) {
  const ran = new Uint8Array(length);
  for (const { ranges } of functions)
    for (const { startOffset, endOffset, count } of ranges)
      ran.fill(count > 0 ? 1 : 0, startOffset, endOffset);
  return ran;
}

/** A chunk's length, and where in it the first token of each `file:line` of ours is. */
function chunkOf(mapFile) {
  const { lineStarts, length, ...map } = read(mapFile);
  const firsts = new Map();
  eachMapping(
    new TraceMap(map),
    ({ source, originalLine, originalColumn, generatedLine, generatedColumn }) => {
      if (!source || source.includes('node_modules')) return;
      const line = `${source}:${originalLine}`;
      if (originalColumn < (firsts.get(line)?.column ?? Infinity))
        firsts.set(line, { column: originalColumn, offset: lineStarts[generatedLine - 1] + generatedColumn });
    },
  );
  return { length, firsts };
}

/** Each `file:line` whose first token ran in some page. */
function linesRunInPages(folder) {
  const chunks = new Map();
  const lines = new Set();
  for (const name of readdirSync(folder).filter((file) => file.endsWith('.page.json')))
    for (const { map, functions } of read(path.join(folder, name))) {
      if (!chunks.has(map)) chunks.set(map, chunkOf(map));
      const { length, firsts } = chunks.get(map);
      const ran = ranOf(functions, length);
      for (const [line, { offset }] of firsts) if (ran[offset]) lines.add(line);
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
