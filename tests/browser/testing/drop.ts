import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Page } from '@playwright/test';

/** Writes files into a folder, and drags some of them, or their folders, onto the page as the desktop would. */
export async function drop(
  page: Page,
  { root }: { root: string },
  files: object,
  dragged = Object.keys(files),
) {
  for (const [path, data] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(
      join(root, path),
      typeof data === 'string' || data instanceof Uint8Array ? data : JSON.stringify(data),
    );
  }
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: dragged.map((path) => join(root, path)), dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await browser.send('Input.dispatchDragEvent', { type, x: 500, y: 400, data });
}
