import { randomUUID } from 'node:crypto';
import { existsSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { test as base } from '@playwright/test';
import { MAPS } from '../../../scripts/source-maps.ts';

const folder = process.env.LAIRSMITH_COVERAGE;

/** Playwright's `test`. Under `npm test`, it notes which of our code each test's first page ran. */
export const test = base.extend({
  page: async ({ page }, use) => {
    if (!folder) return use(page);
    // `page.coverage` also starts the debugger and copies each script's text, which slows a test by a quarter.
    const session = await page.context().newCDPSession(page);
    await session.send('Profiler.enable');
    await session.send('Profiler.startPreciseCoverage', { callCount: false, detailed: true });
    await use(page);
    if (page.isClosed()) return;
    const scripts = (await session.send('Profiler.takePreciseCoverage')).result
      .filter(({ url }) => url.endsWith('.js'))
      .map(({ url, functions }) => ({ map: path.join(MAPS, path.basename(url)), functions }))
      .filter(({ map }) => existsSync(map));
    writeFileSync(path.join(folder, `${randomUUID()}.page.json`), JSON.stringify(scripts));
  },
});
