import { chromium, type Page } from '@playwright/test';
import { launchOptions } from '../browser/testing/chromium.ts';
import { DevServer, type Files } from '../browser/testing/dev-server.ts';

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
