import { readFileSync } from 'node:fs';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { ROOT, succeeds, Workplace } from './testing/command.ts';

const place = new Workplace();
afterAll(() => place.dispose());

const licensesIn = (folder: string) => readFileSync(path.join(folder, 'LICENSES.txt'), 'utf8');

test.each([
  ['cli', ['commander', 'sucrase']],
  ['library', ['sucrase', 'jsonc-parser']],
  ['site', ['lit-html', 'idb']],
  ['editor', ['monaco-editor', '@fontsource/cinzel', 'comlink']],
])('dist/%s has the licences of what it bundles', (name, packages) => {
  const text = licensesIn(path.join(ROOT, 'dist', name));
  for (const bundled of ['lairsmith', ...packages]) expect(text).toContain(`===== ${bundled} `);
  expect(text.match(/^===== .* =====\n(\n=====|$(?![^]))/gm), 'packages with no text').toBeNull();
});

test("a site has the licences of the player's code, font and sandbox", async () => {
  await succeeds(place.lairsmith('build', '--out', 'site'));
  const text = licensesIn(place.at('site'));
  for (const words of ['===== excalibur ', 'SIL OPEN FONT LICENSE', 'Bellard']) expect(text).toContain(words);
});
