import { ARENA } from './testing/arena.ts';
import { EditorPage } from './testing/editor-page.ts';
import { expect, test } from './testing/fixtures.ts';

test('a large room has a minimap, zoom and pointers, in the editor and in the game', async ({
  page,
  serve,
}) => {
  const editor = await EditorPage.openPaused(page, (await serve(ARENA)).url);

  await test.step('the canvas', async () => {
    const minimap = page.getByRole('img', { name: /^Minimap/ });
    await expect(minimap).toBeHidden();
    await editor.press(...Array.from({ length: 8 }, () => '+'));
    await editor.button(/^Go to Entrance east/).click();
    await expect(editor.button(/^Go to Entrance east/)).toBeHidden();
    await minimap.click({ position: { x: 30, y: 8 } });
    await expect(editor.button(/^Go to Crystal/)).toBeHidden();
    await expect(editor.button(/^Go to Entrance east/)).toBeVisible();
    await expect(editor.button('Undo')).toBeDisabled();
  });

  await test.step('the game', async () => {
    const tileWidth = () =>
      editor.game.evaluate(
        (game: HTMLElementTagNameMap['lairsmith-game']) =>
          game.locate({ x: 25, y: 0 })!.x - game.locate({ x: 0, y: 0 })!.x,
      );
    await editor.button('Look at the crystal').click();
    await expect(editor.button('Look at the crystal')).toBeHidden();
    await editor.press('Home');
    await expect(editor.button('Look at the crystal')).toBeVisible();
    const usual = await tileWidth();
    await editor.press('-');
    await expect.poll(tileWidth).toBeLessThan(usual);
    await editor.game.getByRole('img', { name: 'The room' }).hover();
    await page.mouse.wheel(0, -100);
    await expect.poll(tileWidth).toBeCloseTo(usual);
  });
});
