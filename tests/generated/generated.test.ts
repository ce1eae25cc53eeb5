import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { generated } from '../../scripts/generated.ts';

test.each(generated)('%s is current, or else run "npm run generate"', (file, text) => {
  expect(readFileSync(file, 'utf8')).toBe(text);
});
