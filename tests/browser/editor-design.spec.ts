import { readFileSync } from 'node:fs';
import type { Locator } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { EditorPage } from './testing/editor-page.ts';
import { expect, test } from './testing/fixtures.ts';

async function inside(locator: Locator, x: number, y = 12) {
  const box = (await locator.boundingBox())!;
  return { x: x < 0 ? box.x + box.width + x : box.x + x, y: box.y + y };
}

test('a designer paints a layout, builds three waves, makes a monster and plays them', async ({
  page,
  serve,
}) => {
  test.slow();
  const server = await serve();
  const editor = await EditorPage.openPaused(page, server.url);
  const stored = async (path: string) => (
    await editor.saved(),
    JSON.parse(server.read(path) ?? '{}') as unknown
  );
  const routes = page.getByRole('status', { name: 'Routes' });

  await test.step('the monster', async () => {
    await editor.button('New monster').click();
    await editor.answer('Cave Troll');
    await editor.enter('HP', '40 + 10 * depth');
    await expect(page.getByRole('img', { name: /^By depth, from 50 to 140. 1: 50, 2: 60/ })).toBeVisible();
    for (const use of ['SMART', 'GREEDY']) {
      await editor.button('Add behavior').click();
      await editor.choose(use);
    }
    await editor.enter('Guard distance', '20');
    await editor.button('Move behavior 2 up').click();
    await editor.button('#hire').click();
    await editor.button('Sprite: Unset').click();
    await editor.choose('base:golem');
    const behavior = [
      { id: 'greedy', use: 'GREEDY', guardDistance: 20 },
      { id: 'smart', use: 'SMART' },
    ];
    expect(await stored('monsters.json')).toEqual({
      'cave-troll': {
        name: 'Cave Troll',
        hp: '40 + 10 * depth',
        behavior,
        tags: ['hire'],
        sprite: 'base:golem',
      },
    });
  });

  await test.step('the layout', async () => {
    await editor.button('New layout').click();
    await editor.answer('Crypt');
    await editor.button('Crystal').click();
    await editor.stroke([6, 13]);
    await editor.button('Entrance').click();
    await editor.stroke([6, 1]);
    // 300 px less its range of 25, at 150 px/s.
    await expect(routes).toContainText(/Thief to the crystal:\s+north 1.8 s/);

    await editor.press('x', 'b');
    const [from, to] = [await editor.tile([1, 6]), await editor.tile([6, 6])];
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 4 });
    await expect(routes).toContainText('cannot reach the crystal');
    await page.mouse.up();
    await expect(page.getByRole('list', { name: 'Problems' })).toContainText('unreachable-crystal');
    await editor.press('x', 'e');
    await editor.stroke([1, 6], [2, 6]);
    await editor.press('r');
    await editor.stroke([3, 9], [4, 10]);
    await editor.press('v');
    await editor.stroke([3, 9], [4, 10]);
    await editor.press('Control+C', 'Control+V');
    await editor.stroke([9, 9]);
    await editor.press('Escape');
    await editor.stroke([6, 13], [7, 14]);
    await editor.button('Cave Troll').last().click();
    await editor.stroke([11, 2]);
    expect(await stored('layouts/crypt.json')).toMatchObject({
      crypt: {
        rows: expect.arrayContaining(['#..###########', '#..##....##..#']),
        crystalPositions: [{ x: 187.5, y: 362.5 }],
        entrances: [{ id: 'north', x: 162.5, y: 37.5 }],
        placements: [{ id: 'cave-troll', monster: 'cave-troll', x: 287.5, y: 62.5 }],
      },
    });
    await editor.button('Play').click();
    await expect.poll(async () => (await editor.world()).run.room.layout).toBe('mod:crypt');
    await editor.press('F6');
  });

  await test.step('the waves', async () => {
    await editor.button('New wave set').click();
    await editor.answer('Raid');
    for (const hero of ['Squire', 'Knight', 'Thief']) {
      await editor.button('Add wave').click();
      await editor.button('Add group').click();
      await editor.choose(hero);
    }
    await editor.enter('Count', '1 + depth');
    await expect(editor.button('4 × Thief')).toBeVisible();
    await page.getByRole('slider', { name: 'Depth of the preview' }).press('ArrowRight');
    await expect(page.getByRole('img', { name: 'Count. 1: 3, 2: 3, 3: 5' })).toBeVisible();

    // A second is 16 px.
    const north = page.locator('.lane[data-wave="0"][data-lane="north"]');
    await editor.drag(await inside(editor.button('3 × Squire'), 20), await inside(north, 20 + 32));
    const handle = await inside(editor.button('3 × Squire'), -4);
    await editor.drag(handle, { ...handle, x: handle.x + 32 });
    await editor.press('Control+D');
    const title = (wave: number) => page.getByRole('region', { name: `Wave ${wave}` }).locator('.title');
    await editor.drag(await inside(title(2), 30), await inside(title(1), 30));
    const squires = { hero: 'base:squire', count: 5, entrance: 'north' };
    expect(await stored('waves/raid.json')).toEqual({
      raid: {
        name: 'Raid',
        waves: [
          { id: 'wave-2', groups: [{ id: 'knight', hero: 'base:knight', count: 3 }] },
          {
            id: 'wave-1',
            groups: [
              { id: 'squire', ...squires, delay: 2 },
              { id: 'squire-2', ...squires, delay: 7 },
            ],
          },
          { id: 'wave-3', groups: [{ id: 'thief', hero: 'base:thief', count: '1 + depth' }] },
        ],
      },
    });
  });

  // The page looks in each frame, since the bot may have killed them by the time that a poll comes.
  const seen = await editor.game.evaluateHandle((game: HTMLElementTagNameMap['lairsmith-game']) => {
    const definitions = new Set<string>();
    const look = () => {
      if (game.world?.run.room.waves === 'mod:raid')
        for (const unit of game.world.units) definitions.add(unit.definition);
      requestAnimationFrame(look);
    };
    look();
    return definitions;
  });
  await editor.button('Play from wave 3').click();
  const cast = () => seen.evaluate((definitions) => [...definitions]);
  await expect.poll(cast).toEqual(expect.arrayContaining(['base:thief', 'mod:cave-troll']));
  expect((await editor.world()).run).toMatchObject({
    depth: 4,
    room: { layout: 'mod:crypt', waves: 'mod:raid' },
  });
  await editor.press('F6');

  await test.step('a renamed entrance takes its groups along', async () => {
    await editor.go('mod:crypt');
    await editor.stroke([6, 1]);
    await editor.field('Id').press('Control+A');
    await page.keyboard.type('gate');
    await editor.press('Enter');
    await expect.poll(() => server.read('waves/raid.json')?.match(/"entrance": "gate"/g)).toHaveLength(2);
  });

  await test.step('the campaign', async () => {
    await editor.button('New campaign').click();
    await editor.answer('Trilogy');
    await editor.button('Shop, rewards and rules').click();
    await expect(editor.button('Show routes')).toBeVisible();
    for (const [field, id] of [
      ['Layout 1: #siege', 'mod:crypt'],
      ['Wave set 1: #siege', 'mod:raid'],
    ] as const) {
      await editor.button(field).click();
      await editor.choose(id);
    }
    await editor.button('Add room').dblclick();
    await editor.button('Play').click();
    await expect(editor.game.getByRole('heading', { name: 'Room 1 of 3' })).toBeVisible();
    await expect(page.getByRole('checkbox', { name: 'Repeat' })).not.toBeChecked();
    await editor.press('F6');
  });
  await editor.saved();
  expect(server.diagnostics()).toEqual([]);
});

test('a modder patches, traces, renames, deletes, drops a picture in and exports', async ({
  page,
  serve,
}) => {
  const markup = '<img src=x onerror="document.title=1">';
  const server = await serve({
    'heroes.json': { imp: { name: markup, description: markup, hp: 5 } },
    'waves.json': { raid: { waves: [{ groups: [{ hero: 'imp' }] }] } },
  });
  const editor = await EditorPage.openPaused(page, server.url);
  const stored = async (path: string) => (
    await editor.saved(),
    JSON.parse(server.read(path) ?? '{}') as object
  );

  await editor.go('Thief hero');
  await editor.enter('Speed', '99');
  expect(await stored('heroes.json')).toMatchObject({ 'base:thief': { speed: 99 } });
  await editor.button('History of speed').click();
  await expect(page.locator('.history')).toHaveText(
    /Default\s+60\s+base\/heroes.json:\d+\s+150\s+mod\/heroes.json:\d+\s+99/,
  );
  await editor.button('Reset speed to 150').click();
  expect(Object.keys(await stored('heroes.json'))).toEqual(['imp']);

  await editor.go('mod:imp');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(markup);
  await editor.press('F2');
  await editor.answer('devil');
  await expect.poll(() => server.read('waves.json')).toContain('"hero": "devil"');
  await editor.button(`Delete ${markup}`).click();
  await expect(page.getByRole('dialog')).toContainText('mod:raid waves.json:');
  await editor.button('Cancel').click();

  const svg =
    '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9" onload="top.document.title=1"><circle r="9"/></svg>';
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'Red Horns.svg'));
    return transfer;
  }, svg);
  await page.dispatchEvent('ls-form', 'drop', { dataTransfer });
  await expect.poll(() => editor.playing('heroes', 'mod:devil')).toMatchObject({ sprite: 'mod:red-horns' });
  await editor.saved();
  expect([server.read('assets/red-horns.svg'), server.diagnostics()]).toEqual([svg, []]);
  await expect(page).toHaveTitle('Lairsmith editor');

  const downloading = page.waitForEvent('download');
  await editor.go('Export the pack');
  const zip = unzipSync(readFileSync(await (await downloading).path()));
  expect(strFromU8(zip['heroes.json']!)).toBe(server.read('heroes.json'));
  await editor.go('Make a share link');
  await expect(editor.field('Link')).toHaveValue(new RegExp(`^${server.url}play/#pack=.{100}`));
});
