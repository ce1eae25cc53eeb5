import { randomUUID } from 'node:crypto';
import { existsSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { test as base } from '@playwright/test';
import { MAPS } from '../../../scripts/source-maps.ts';

const folder = process.env.LAIRSMITH_COVERAGE;

/** Playwright's `test`. Under `npm test`, it notes which of our code each test's first page ran. */
export const test = base.extend({
  page: async ({ page }, use) => {
    if (folder) await page.coverage.startJSCoverage({ resetOnNavigation: false });
    await use(page);
    if (!folder || page.isClosed()) return;
    const scripts = (await page.coverage.stopJSCoverage())
      .map(({ url, source, functions }) => ({ map: path.join(MAPS, path.basename(url)), source, functions }))
      .filter(({ map, source }) => source && existsSync(map));
    writeFileSync(path.join(folder, `${randomUUID()}.page.json`), JSON.stringify(scripts));
  },
});
