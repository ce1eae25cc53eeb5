import { coven } from '../../testing/coven.ts';
import { button, choose, expect, locate, quit, test, worldOf } from './site.ts';

test('a mod is played through the screen, from its choices to its items, with reloads on the way', async ({
  page,
  visit,
}) => {
  const newRun = page.getByRole('region', { name: 'Coven' }).getByRole('button', { name: 'New run' });
  const souls = page.getByRole('list', { name: 'Variables' });
  const clickGrizzle = async () => page.mouse.click(...(await locate(page, { x: 112.5, y: 262.5 })));
  await visit(coven);
  await page.getByLabel('Seed').pressSequentially('7');
  await newRun.click();
  await page.getByRole('radio', { name: /Witch/ }).check();
  await page.getByRole('radio', { name: 'Fair' }).press('ArrowRight');
  await page.getByRole('slider', { name: 'Luck' }).press('ArrowRight');
  await page.getByRole('checkbox', { name: /Dowry/ }).check();
  await button(page, 'Start').click();

  const crone = page.getByRole('dialog', { name: 'Old Crone' });
  await expect(crone).toContainText('You have 100 coins');
  await page.reload();
  await expect(crone).toBeVisible();
  await choose(page, '2');
  await expect(souls).toHaveText(/Souls\s*3/);

  await button(page, 'Hex, 1 Souls').click();
  await clickGrizzle();
  await expect(souls).toHaveText(/Souls\s*2/);
  await clickGrizzle();
  await expect(page.getByRole('tooltip')).toContainText(/Grizzle.*Hexed ×2/s);
  await button(page, 'Harden, 40 gold, 2 Souls').click();
  await expect(souls).toHaveText(/Souls\s*0/);

  await page.reload();
  await button(page, 'Resume').click();
  await button(page, 'Brew, ×2').click();
  await expect(button(page, 'Drink')).toBeVisible();
  await page.keyboard.press('u');
  await expect(page.getByRole('region', { name: 'Objectives' })).toContainText('10 / 50');
  await button(page, 'Boots, worn').click();
  await button(page, 'Take off').click();
  await expect(button(page, 'Wear')).toBeVisible();
  const { run, units } = await worldOf(page);
  expect(run).toMatchObject({ keeper: 'coven:witch', settings: { 'coven:toughness': 2, 'coven:luck': 6 } });
  expect(units.map(({ definition }) => definition)).toEqual(['coven:witch', 'base:golem']);

  await quit(page);
  await newRun.click();
  await expect(page.getByRole('radio', { name: /Cruel/ })).toBeChecked();
});
