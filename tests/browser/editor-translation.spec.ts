import { readFileSync } from 'node:fs';
import { seriousFindings } from './testing/axe.ts';
import { drop } from './testing/drop.ts';
import { EditorPage } from './testing/editor-page.ts';
import { expect, test } from './testing/fixtures.ts';

test('a language is added, typed in, and goes through a spreadsheet', async ({ page, serve }) => {
  const server = await serve();
  const editor = await EditorPage.openPaused(page, `${server.url}#page=translation`);
  const written = () => expect.poll(() => JSON.parse(server.read('monsters.json') ?? '{}') as unknown);
  await editor.button('Add a language').click();
  await editor.answer('DE');
  await page.getByLabel('Show', { exact: true }).selectOption('Missing');
  await editor.field('name of base:goblin in de').click();
  await page.keyboard.type('Kobold\nEr sticht.\n');
  const typed = { 'base:goblin': { name: { de: 'Kobold' }, description: { de: 'Er sticht.' } } };
  await written().toEqual(typed);
  await expect(editor.field('name of base:bat in de')).toBeFocused();
  await expect(editor.field('name of base:goblin in de')).toHaveValue('Kobold');
  expect(await seriousFindings(page)).toEqual([]);

  const [download] = await Promise.all([page.waitForEvent('download'), editor.button('Export CSV').click()]);
  const sheet = readFileSync(await download.path(), 'utf8').replace('name,Orc,', "name,Orc,'=Ork");
  await drop(page, server, { 'de.csv': sheet.replace('base:bat,name', 'base:bta,name') });
  await expect(page.getByRole('list', { name: 'Report' })).toContainText(/1 in de.*Row 4: base:bta/s);
  await written().toEqual({ ...typed, 'base:orc': { name: { de: '=Ork' } } });
  await editor.button('Close').click();
  await editor.button('Undo: Import de.csv').click();
  await written().toEqual(typed);
});
