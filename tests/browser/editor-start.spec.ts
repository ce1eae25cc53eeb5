import { seriousFindings } from './testing/axe.ts';
import { EditorPage } from './testing/editor-page.ts';
import { expect, test } from './testing/fixtures.ts';

test('the editor opens on a start page, and no first click patches the game', async ({ page, serve }) => {
  const server = await serve();
  const editor = await EditorPage.start(page, server.url);
  const title = page.getByRole('heading', { level: 1 });
  await editor.press('F6');
  await expect(title).toHaveText('Start');
  expect(await seriousFindings(page)).toEqual([]);

  await test.step('a shipped layout opens with Select, and an own one with the brush', async () => {
    await editor.go('Layouts');
    await editor
      .button(/^Open /)
      .first()
      .click();
    await editor.stroke([5, 5]);
    await expect(editor.button('Undo')).toBeDisabled();
    await editor.button('Lairsmith').click();
    await editor.button(/^Make a room/).click();
    await editor.answer('Den');
    await expect.poll(async () => (await editor.world()).run.room.layout).toBe('mod:den');
    await editor.press('F6');
    await expect(page.getByRole('status', { name: 'Routes' })).toContainText('north');
    await editor.stroke([3, 3]);
    await expect(editor.button('Undo: Brush in Den')).toBeEnabled();
  });

  await test.step('the game fills the window, and its run goes on', async () => {
    const tick = await editor.tick();
    await editor.button('Fill the window').click();
    await expect.poll(async () => (await editor.game.boundingBox())?.width).toBe(1280);
    await expect(editor.game).toBeFocused();
    await editor.press('F10', 'Escape');
    await expect(editor.button('Fill the window')).toBeFocused();
    expect(await editor.tick()).toBe(tick + 1);
  });

  await test.step('help has the keys of what is open', async () => {
    await editor.press('?');
    await expect(page.getByRole('region', { name: 'Keys' })).toContainText(
      /Fill the window\s*F4.*Brush\s*B/s,
    );
    await editor.press('Escape');
  });

  await editor.saved();
  await page.reload();
  await expect(title).toHaveText('Den');
  await editor.go('Start page');
  await page.getByRole('list', { name: 'In your pack' }).getByRole('button').click();
  await expect(title).toHaveText('Den');
});
