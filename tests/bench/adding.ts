// A long list of mods, given to the player's page as zips and as one profile.
import { writeZip } from '@lairsmith/packs';
import type { Page } from '@playwright/test';
import { exportProfile } from '../../packages/mods/src/library/profile-file.ts';
import { nextFrame, withPage, withServers } from './browser.ts';
import { elapsed, sideBySide, type Row } from './measure.ts';
import { modList } from './mod-list.ts';

type Upload = { name: string; mimeType: string; buffer: Buffer };

const upload = (name: string, data: string | Uint8Array): Upload => ({
  name,
  mimeType: '',
  buffer: Buffer.from(data),
});

/** From the choice of the files to the frame with the last mod's card, in a browser with nothing stored. */
async function add(first: Page, url: string, files: Upload[]): Promise<number> {
  const page = await first.context().browser()!.newPage();
  await page.goto(`${url}play/`);
  await page.getByRole('button', { name: 'Mods' }).click();
  const input = page.locator('input[type=file]');
  await input.evaluate((element) =>
    element.addEventListener('change', (event) => event.stopImmediatePropagation(), {
      capture: true,
      once: true,
    }),
  );
  // Handing files to the browser is the driver's work, and is left out.
  await input.setInputFiles(files);
  const taken = await elapsed(async () => {
    await input.evaluate(async (element) => {
      const root = element.getRootNode() as ShadowRoot;
      element.dispatchEvent(new Event('change'));
      while (root.querySelectorAll('li.card').length < 100) await new Promise(requestAnimationFrame);
    });
    await nextFrame(page);
  });
  await page.close();
  return taken;
}

export async function* adding(): AsyncGenerator<Row> {
  const mods = modList(100).map((source) => ({ id: source.label, enabled: true, zip: writeZip(source) }));
  const zips = mods.map(({ id, zip }) => upload(`${id}.zip`, zip));
  const profile = [upload('all.json', exportProfile({ id: '', name: 'All', mods }))];
  yield {
    work: 'adding 100 zips, against the same as one profile',
    rounds: await withServers([{}], ({ url }) =>
      withPage('about:blank', (page) =>
        sideBySide(
          7,
          () => add(page, url, zips),
          () => add(page, url, profile),
        ),
      ),
    ),
    atMost: 1.5,
  };
}
