import { expect, test } from 'vitest';
import { summarize } from './report.ts';

const packs = (count) => Array.from({ length: count }, (_, index) => ({ id: `m${index}`, version: '1.0.0' }));

test.each([
  [0, '0 errors, 0 warnings. Left out: bad.'],
  [2, '0 errors, 0 warnings. Loaded: m0 1.0.0, m1 1.0.0. Left out: bad.'],
  [180, '0 errors, 0 warnings. Loaded: 180 packs. Left out: bad.'],
])('the summary of %i loaded packs keeps those left out in view', (count, line) => {
  expect(summarize({ diagnostics: [], packs: packs(count), dropped: [{ id: 'bad' }] })).toBe(line);
});
