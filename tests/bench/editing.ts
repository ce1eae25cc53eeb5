// An edit on disk, up to the frame that shows it.
import type { Page } from '@playwright/test';
import { DevServer } from '../browser/testing/dev-server.ts';
import { withPage } from './browser.ts';
import { sideBySide, type Row } from './measure.ts';

const speedy = (speed: number) => ({ 'heroes.json': { 'base:thief': { speed } } });
const clock = () => performance.timeOrigin + performance.now();

/** Runs in the page: the time at the end of the first frame in which a running game has the thief at this speed. */
function frameWith(speed: number): Promise<number> {
  return new Promise((resolve) => {
    const look = () => {
      const game = document.querySelector('lairsmith-game');
      if (!game?.tick || game.content.heroes['base:thief'].speed !== speed)
        return void requestAnimationFrame(look);
      // A message is taken only after the frame's other callbacks, the game's among them, and its painting.
      const { port1, port2 } = new MessageChannel();
      port1.addEventListener('message', () => resolve(performance.timeOrigin + performance.now()));
      port1.start();
      port2.postMessage(0);
    };
    requestAnimationFrame(look);
  });
}

function measure(server: DevServer, page: Page) {
  let speed = 100;
  const byEdit = async () => {
    const shown = page.evaluate(frameWith, ++speed);
    // The page has just been reloaded, and is left to finish starting.
    await page.waitForTimeout(1500);
    const written = clock();
    server.write(speedy(speed));
    return (await shown) - written;
  };
  const byReload = async () => {
    const asked = clock();
    await page.reload({ waitUntil: 'commit' });
    return (await page.evaluate(frameWith, speed)) - asked;
  };
  return sideBySide(11, byEdit, byReload);
}

export async function* editing(): AsyncGenerator<Row> {
  const server = new DevServer(speedy(100));
  await server.start();
  try {
    yield {
      work: 'an edit on disk, to the first frame that shows it, against reloading the page',
      rounds: await withPage(server.url, (page) => measure(server, page)),
      atLeast: 30,
    };
  } finally {
    await server.dispose();
  }
}
