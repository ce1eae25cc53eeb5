import { appendFileSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import type { LairsmithGame } from '@lair/player';
import { expect, test } from '@playwright/test';
import { ROOT, succeeds, Workplace } from '../../cli/testing/command.ts';
import { startRegistry } from '../../cli/testing/registry.ts';
import { staticHost } from '../testing/static-host.ts';

const [author, stranger] = [new Workplace(), new Workplace()];
test.afterAll(() => [author, stranger].forEach((place) => place.dispose()));

test("a mod goes from its author, through a registry, to a stranger's browser", async ({ page }) => {
  const url = await startRegistry(author);
  const registry = ['--registry', url];
  stranger.env = {
    ...author.env,
    npm_config_userconfig: stranger.at('npmrc'),
    npm_config_cache: stranger.at('npm-cache'),
  };

  await test.step('the author makes a hero with a behavior of another pack, and publishes both', async () => {
    const blink = path.join(ROOT, 'content/examples/blink');
    await succeeds(author.lairsmith('new', 'duel'));
    await succeeds(author.lairsmith('test', 'duel'));
    author.write({
      'duel/pack.json': {
        ...(JSON.parse(readFileSync(author.at('duel/pack.json'), 'utf8')) as object),
        requires: { base: '^1.0.0', blink: '^1.0.0' },
      },
      'duel/heroes/blinking.json': {
        'duel:duelist': {
          weight: 1000,
          targetCrystalChance: 0,
          behavior: { $prepend: [{ use: 'blink:blink', within: 999 }] },
        },
      },
      'duel/waves.json': {
        '*': { waves: [{ delay: 0, groups: [{ hero: '#raider', count: 3, interval: 0.1 }] }] },
      },
    });
    await succeeds(author.lairsmith('publish', blink, ...registry));
    await succeeds(author.lairsmith('publish', 'duel', '--with', blink, ...registry));
    expect((await author.lairsmith('publish', blink, ...registry)).output).toContain('already published');
    expect((await stranger.lairsmith('publish', blink, ...registry)).output).toContain('not logged in');
  });

  await test.step('a download that was tampered with is refused, and nothing is written', async () => {
    const tarball = author.at('registry/storage/lairsmith-pack-blink/lairsmith-pack-blink-1.0.0.tgz');
    const bytes = readFileSync(tarball);
    appendFileSync(tarball, Buffer.alloc(8));
    expect((await stranger.lairsmith('add', 'duel', ...registry)).output).toContain('checksum');
    expect(existsSync(stranger.at('packs'))).toBe(false);
    rmSync(tarball);
    appendFileSync(tarball, bytes);
  });

  await test.step('the stranger adds it with its dependency, and builds a site', async () => {
    await succeeds(stranger.lairsmith('add', 'duel', ...registry));
    expect(readdirSync(stranger.at('packs')).sort()).toEqual(['blink.zip', 'duel.zip']);
    await succeeds(
      stranger.lairsmith('build', 'packs/duel.zip', 'packs/blink.zip', '--out', 'www/games/duel'),
    );
  });

  const complaints: string[] = [];
  page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
  page.on('pageerror', (error) => complaints.push(error.message));
  await page.goto(`${await staticHost(stranger, 'www')}games/duel/`);
  await expect(page.locator('meta[http-equiv="Content-Security-Policy"]')).not.toHaveAttribute(
    'content',
    /'unsafe-/,
  );
  const game = page.locator('lairsmith-game');
  await expect(game.getByRole('button', { name: 'Mods' })).toBeVisible();
  await game.evaluate(
    (element: LairsmithGame) => (element.setup = { campaign: 'base:siege', seed: 1, start: { wave: 0 } }),
  );
  const blinked = (element: LairsmithGame) =>
    element.world?.units.filter(({ memory }) => 'blink:blink' in memory).map(({ definition }) => definition);
  await expect.poll(() => game.evaluate(blinked)).toContain('duel:duelist');
  expect(complaints).toEqual([]);
});
