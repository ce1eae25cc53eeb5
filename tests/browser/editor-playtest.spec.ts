import { ARENA, guard, hall } from './testing/arena.ts';
import { EditorPage } from './testing/editor-page.ts';
import { expect, test } from './testing/fixtures.ts';

const wave = (id: string, ...groups: object[]) => ({ id, delay: 0, groups });
const thieves = (count: number) => ({ hero: 'base:thief', count, interval: 1 });

test('a wave set is edited and played in its own layout, and a reload keeps the choices', async ({
  page,
  serve,
}) => {
  const { trial } = ARENA['campaigns.json'] as { trial: object };
  const rooms = [
    { layouts: ['cellar'], waves: ['raid'] },
    { layouts: ['hall'], waves: ['calm'] },
  ];
  const server = await serve({
    ...ARENA,
    'campaigns.json': { trial: { ...trial, rooms } },
    'layouts.json': { hall, cellar: { ...hall, entrances: [{ id: 'hatch', x: 2480, y: 37 }] } },
    'waves.json': {
      calm: { waves: [wave('only', thieves(2))] },
      raid: { waves: [wave('first', thieves(3), thieves(11)), wave('second', thieves(30))] },
    },
  });
  const editor = await EditorPage.openPaused(page, server.url);
  const setup = () => editor.game.evaluate((game) => game.setup);
  const stored = () => JSON.parse(server.read('waves.json')!).raid.waves;

  await editor.go('mod:raid');
  await expect(page.locator('.lane-name')).toHaveText(['Any entrance', 'hatch']);
  await expect(page.getByRole('slider', { name: 'Depth of the preview' })).toHaveAttribute('max', '2');
  // A second is 16 px.
  const widthOf = async (name: string) => (await editor.button(name).boundingBox())?.width;
  expect([await widthOf('3 × Thief'), await widthOf('11 × Thief')]).toEqual([32, 160]);

  await editor.button('3 × Thief').click();
  await editor.press('Delete', 'Delete');
  await editor.saved();
  expect(stored()).toEqual([wave('first', thieves(11)), wave('second', thieves(30))]);

  await editor.button('Play from wave 2').click();
  await editor.enter('Seed', '77');
  await page.getByLabel('Played by').selectOption('Me');
  const start = { layout: 'mod:cellar', waves: 'mod:raid', wave: 1 };
  await expect.poll(setup).toMatchObject({ seed: 77, start });
  await page.reload();
  await expect.poll(setup).toMatchObject({ seed: 77, start });
  await expect(page.getByLabel('Played by')).toHaveValue('');

  await editor.press('F6');
  await page.getByRole('region', { name: 'Wave 2' }).locator('.title').click();
  await editor.press('Delete');
  await expect.poll(setup).toMatchObject({ start: { ...start, wave: 0 } });
  await editor.press('F10', 'F10');
  const { phase, units, tick } = await editor.world();
  expect([phase, units.some(({ side }) => side === 'heroes'), tick]).toEqual(['night', true, 2]);
});

test('a script that stops the run is a problem with a place', async ({ page, serve }) => {
  const script = (body: string) => `import { defineBehavior, pass } from 'lairsmith/plugin';
export default defineBehavior({ name: 'trip', description: 'Trips.', params: {}, act() {
  ${body}
} });`;
  const server = await serve({
    ...ARENA,
    'monsters.json': { guard: { ...guard, behavior: 'trip' } },
    'scripts/trip.ts': script("throw new Error('Tripped.');"),
  });
  await page.goto(server.url);
  const problems = page.getByRole('list', { name: 'Problems' });
  await expect(problems).toContainText(/Tripped.*scripts\/trip.ts:3:/);
  await problems.getByRole('button').click();
  await expect(page.getByRole('textbox', { name: 'scripts/trip.ts' })).toBeFocused();

  await page.goBack();
  await page.getByRole('tab', { name: 'Forecast' }).click();
  await page
    .getByRole('alert')
    .getByRole('button', { name: /^See scripts\/trip.ts:3:/ })
    .click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('scripts/trip.ts');

  await page.getByRole('tab', { name: 'Problems' }).click();
  server.write({ 'scripts/trip.ts': script('return pass;') });
  await expect(page.getByText('No problems.')).toBeVisible();
});
