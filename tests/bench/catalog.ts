// A key in the mod manager's search, with a large catalog and with one that just fills the page.
import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { preview } from 'vite';
import { withPage } from './browser.ts';
import { median, sideBySide, type Row } from './measure.ts';

const SITE = 'node_modules/.cache/bench-catalog';
const WORDS = 'frost ember goblin vault storm relic swamp tower crypt dragon harder balance'.split(' ');

function indexOf(count: number): string {
  const word = (number: number) => WORDS[number % WORDS.length]!;
  const packs = Array.from({ length: count }, (_, number) => ({
    id: `mod${number}`,
    name: { en: `${word(number)} ${word(number >> 2)} ${number}` },
    description: { en: `${Array.from({ length: 20 }, (__, at) => word(number + at)).join(' ')}.` },
    authors: [`author${number % 300}`],
    tags: [word(number), word(number >> 3)],
    versions: [{ version: '1.0.0', file: 'zips/a.zip', bytes: 1, sha256: '0'.repeat(64) }],
  }));
  return JSON.stringify({ format: 1, packs });
}

/** Runs in the page: the time from each key of a search to its laid-out results. */
async function type(input: HTMLInputElement, text: string): Promise<number[]> {
  const times = [];
  for (let length = 0; length <= text.length; length++) {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    input.value = text.slice(0, length);
    input.dispatchEvent(new Event('input'));
    await document.querySelector('lairsmith-player').updateComplete;
    input.getBoundingClientRect();
    times.push(performance.now() - start);
  }
  return times;
}

export async function* catalog(): AsyncGenerator<Row> {
  rmSync(SITE, { recursive: true, force: true });
  for (const count of [5000, 24]) {
    const out = `${SITE}/${count}`;
    execFileSync(process.execPath, [
      'packages/cli/bin/lairsmith.js',
      'build',
      '--out',
      out,
      '--catalog',
      'mods',
    ]);
    mkdirSync(`${out}/mods`);
    writeFileSync(`${out}/mods/index.json`, indexOf(count));
  }
  const server = await preview({
    configFile: false,
    build: { outDir: SITE },
    preview: { host: '127.0.0.1', port: 0 },
  });
  const typing = (count: number) => () =>
    withPage(`${server.resolvedUrls!.local[0]}${count}/index.html`, async (page) => {
      for (const name of ['Mods', 'Browse']) await page.getByRole('button', { name }).click();
      await page.getByText(`${count} mods`).waitFor();
      return median(await page.getByLabel('Search mods').evaluate(type, 'dragon vault swamp'));
    });
  try {
    const [large, small] = await sideBySide(5, typing(5000), typing(24));
    yield {
      work: "a key in a catalog's search, with 5,000 packs against 24",
      rounds: [large, small],
      atMost: 5,
    };
  } finally {
    await server.close();
  }
}
