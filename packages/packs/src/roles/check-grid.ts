import type { CheckContext, Finding } from '../kind.ts';
import { MAX_LAYOUT_SIDE } from './values.ts';

type Check<Definition> = (definition: Definition, context: CheckContext) => Iterable<Finding>;

/** The faults of a grid's rows. `keys` are the fields that hold the rows and the legend. */
export function* checkRows(
  rows: readonly string[],
  legend: Readonly<Record<string, unknown>>,
  keys = { rows: 'rows', legend: 'legend' },
): Generator<Finding> {
  const width = Array.from(rows[0] ?? '').length;
  if (width > MAX_LAYOUT_SIDE || rows.length > MAX_LAYOUT_SIDE) {
    const limit = `${MAX_LAYOUT_SIDE} × ${MAX_LAYOUT_SIDE}`;
    yield {
      code: 'too-large',
      message: `The layout is ${width} × ${rows.length} tiles; the limit is ${limit}.`,
      path: [keys.rows],
    };
    return;
  }
  if (width === 0)
    yield { code: 'invalid-value', message: 'The first row has no tiles.', path: [keys.rows, 0] };
  const unknown = new Set<string>();
  for (const [index, row] of rows.entries()) {
    const glyphs = Array.from(row);
    const path = [keys.rows, index];
    if (width > 0 && glyphs.length !== width)
      yield {
        code: 'ragged-rows',
        message: `This row has ${glyphs.length} tiles, but the first has ${width}.`,
        path,
      };
    for (const glyph of glyphs) {
      if (Object.hasOwn(legend, glyph) || unknown.has(glyph)) continue;
      unknown.add(glyph);
      yield {
        code: 'unknown-tile',
        message: `The legend has no ${JSON.stringify(glyph)}, which is tile ${glyphs.indexOf(glyph) + 1} of this row.`,
        hint: `It has ${
          Object.keys(legend)
            .map((key) => JSON.stringify(key))
            .join(', ') || 'nothing'
        }.`,
        path,
        involves: [{ path: [keys.legend] }],
      };
    }
  }
}

/** A kind's own check, and then a warning for each fault of its grid whose code that check did not give. */
export function withGridCheck<Definition>(
  keys: { rows: string; legend: string },
  own?: Check<Definition>,
): Check<Definition> {
  return function* (definition, context) {
    const given = new Set<string>();
    for (const finding of own?.(definition, context) ?? []) {
      given.add(finding.code);
      yield finding;
    }
    const fields = definition as Record<string, unknown>;
    const rows = fields[keys.rows] as readonly string[] | undefined;
    const legend = (fields[keys.legend] ?? {}) as Record<string, unknown>;
    if (!rows?.length) return;
    for (const finding of checkRows(rows, legend, keys))
      if (!given.has(finding.code)) yield { ...finding, severity: 'warning' };
  };
}
