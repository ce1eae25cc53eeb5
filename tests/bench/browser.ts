import { readFileSync } from 'node:fs';
import { writeZip } from '@lairsmith/packs';
import { chromium, type Page } from '@playwright/test';
import { preview } from 'vite';
import { readFolder } from '../../packages/cli/src/folder.ts';
import { launchOptions } from '../browser/testing/chromium.ts';
import { DevServer, type Files } from '../browser/testing/dev-server.ts';
import type { Row } from './measure.ts';

/** Opens a page in a browser of its own, so that nothing else is drawing. */
export async function withPage<Result>(url: string, work: (page: Page) => Promise<Result>): Promise<Result> {
  const browser = await chromium.launch(launchOptions());
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    await page.goto(url);
    return await work(page);
  } finally {
    await browser.close();
  }
}

/** Runs the dev server on each of some packs. */
export async function withServers<Result>(
  packs: Files[],
  work: (...servers: DevServer[]) => Promise<Result>,
): Promise<Result> {
  const servers = packs.map((files) => new DevServer(files));
  try {
    const [fault] = servers.flatMap((server) => server.diagnostics());
    if (fault) throw new Error(JSON.stringify(fault));
    await Promise.all(servers.map((server) => server.start()));
    return await work(...servers);
  } finally {
    await Promise.all(servers.map((server) => server.dispose()));
  }
}

/** Resolves once the page has drawn another frame. */
export const nextFrame = (page: Page) =>
  page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))));

/** An isolated page's clock counts in 5 µs, not 100. */
const ISOLATED = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

export async function* actors(): AsyncGenerator<Row> {
  const server = await preview({
    configFile: false,
    build: { outDir: 'node_modules/.cache/bench-page' },
    preview: { host: '127.0.0.1', port: 0, headers: ISOLATED },
  });
  const url = server.resolvedUrls!.local[0]!;
  const zip = [...writeZip(await readFolder('content/base'))];
  const picture = `data:image/svg+xml;base64,${readFileSync('content/base/assets/units/goblin.svg', 'base64')}`;
  const call = (name: string, ...values: unknown[]) =>
    withPage(url, (page) =>
      page.evaluate((asked) => window.bench[asked.name](...asked.values), { name, values }),
    );
  try {
    for (const [units, atLeast] of [
      [1000, 15],
      [5000, 50],
    ] as const) {
      const ours = await call('ours', zip, units);
      const theirs = await call('actors', picture, units, ours.zoom);
      const count = units.toLocaleString('en');
      yield {
        work: `update of ${count} units, against Actors`,
        rounds: [ours.update, theirs.update],
        atLeast,
      };
      yield {
        work: `drawing ${count} units, against Actors`,
        rounds: [ours.draw, theirs.draw],
        atLeast: 5,
      };
    }
  } finally {
    await server.close();
  }
}
