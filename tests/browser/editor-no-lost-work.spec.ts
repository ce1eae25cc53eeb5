import { chmodSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import type { Panel } from '@lairsmith/editor/toolkit';
import { EditorPage } from './testing/editor-page.ts';
import { expect, test } from './testing/fixtures.ts';

const imp = (hp: number) =>
  `\uFEFF{\r\n\t// Small and cross.\r\n\t"imp" : { "name":"Imp",  "hp": ${hp}, },\r\n}\r\n`;
const ROOM =
  '{ "room": { "legend": { ".": "base:floor", "#": "base:wall" }, "rows": [\n  "....", // top\n  "...."\n] } }';

async function openImp(editor: EditorPage): Promise<EditorPage> {
  await editor.go('mod:imp');
  return editor;
}

test('one history runs over all views and files, and undoing all gives the original bytes', async ({
  page,
  serve,
}) => {
  const server = await serve({ 'monsters.json': imp(5), 'layouts.json': ROOM });
  const editor = await openImp(await EditorPage.openPaused(page, server.url));
  const onDisk = () => [server.read('monsters.json'), server.read('layouts.json')];

  await editor.field('HP').press('Control+A');
  await page.keyboard.type('123');
  await editor.go('mod:room');
  await editor.stroke([0, 0], [1, 0], [3, 0]);
  await editor.openText('monsters.json');
  await page.keyboard.insertText('/* new */');
  const edited = [imp(123).replace('{', '/* new */{'), ROOM.replace('....', '####')];
  await expect.poll(onDisk).toEqual(edited);

  // The focus is in Monaco, whose keys reach back past its own file.
  await editor.press('Control+Z', 'Control+Z');
  await expect.poll(onDisk).toEqual([imp(123), ROOM]);
  await editor.press('Control+Z');
  await expect.poll(onDisk).toEqual([imp(5), ROOM]);
  await expect(page.locator('.view-lines')).toContainText('"hp": 5,');
  await editor.press('Control+Y', 'Control+Y', 'Control+Shift+Z');
  await expect.poll(onDisk).toEqual(edited);

  await test.step('while a file does not parse, the visual views say so and do not write', async () => {
    const broken = ROOM.slice(0, -1);
    await editor.go('mod:room');
    const point = await editor.tile([0, 1]);
    server.write({ 'layouts.json': broken });
    await expect(page.getByRole('alert').filter({ hasText: 'layouts.json does not parse' })).toBeVisible();
    await editor.drag(point);
    await editor.button('New layout').click();
    await editor.answer('Another');
    await expect(page.getByRole('status', { name: 'Message' })).toContainText('layouts.json does not parse');
    await editor.saved();
    expect([server.read('layouts.json'), server.read('layouts/another.json')]).toEqual([broken, undefined]);
  });
});

test('a stopped server, a closed tab and a change outside lose nothing', async ({ page, context, serve }) => {
  const server = await serve({ 'monsters.json': imp(5) });
  const first = await openImp(await EditorPage.openPaused(page, server.url));

  await server.stop();
  await first.enter('HP', '6');
  await expect(
    page.getByText('The dev server is not running. Your edits to 1 file are kept in this browser'),
  ).toBeVisible();
  await server.start();
  await expect.poll(() => server.read('monsters.json')).toBe(imp(6));

  await server.stop();
  // Typed in a cell of the table, and never confirmed.
  await first.go('Monsters');
  await first.type('HP of mod:imp', '+=1');
  await Promise.all([page.waitForEvent('close'), page.close({ runBeforeUnload: true })]);
  server.write({ 'monsters.json': imp(8) });
  await server.start();

  const second = await openImp(await EditorPage.openPaused(await context.newPage(), server.url));
  await expect(second.status).toHaveText('1 file not saved');
  await second.button('Compare').click();
  const sides = second.page.getByRole('dialog');
  await expect(sides.locator('.editor.original')).toContainText('"hp": 8');
  await expect(sides.locator('.editor.modified')).toContainText('"hp": 7');
  expect(server.read('monsters.json')).toBe(imp(8));
  await second.button('Take the unsaved edits').click();
  await expect.poll(() => server.read('monsters.json')).toBe(imp(7));
  await second.press('Control+Z');
  await expect.poll(() => server.read('monsters.json')).toBe(imp(8));
});

test("the text that is being typed in shows another writer's change at once, and other panels after the game", async ({
  page,
  serve,
}) => {
  const server = await serve({ 'heroes.json': '{}\n' });
  const editor = await EditorPage.openPaused(page, server.url);
  await editor.openText('heroes.json');
  const waiting = await page.evaluate(async () => {
    const [text, explorer] = ['ls-text', 'ls-explorer'].map((name) => document.querySelector<Panel>(name)!);
    const { workspace, pack } = text!.session;
    const bytes = new TextEncoder().encode('{} // theirs\n');
    workspace.receive([{ file: { pack: pack.key, path: 'heroes.json' }, bytes }]);
    await text!.updateComplete;
    return explorer!.isUpdatePending;
  });
  expect(waiting).toBe(true);
  await expect(page.locator('ls-text .view-lines')).toContainText('theirs');
});

test('a read-only file, a moved folder, a branch switch and a second tab lose nothing', async ({
  page,
  context,
  serve,
}) => {
  const server = await serve({ 'monsters.json': imp(5), 'layouts.json': ROOM });
  const editor = await openImp(await EditorPage.openPaused(page, server.url));
  const file = join(server.folder, 'monsters.json');

  chmodSync(file, 0o444);
  await editor.enter('HP', '6');
  await expect(page.getByText('monsters.json cannot be written: it is read-only. Your edits')).toBeVisible();
  chmodSync(file, 0o644);
  await expect.poll(() => server.read('monsters.json')).toBe(imp(6));

  renameSync(server.folder, `${server.folder}-moved`);
  await expect(page.getByText('mod was moved or deleted')).toBeVisible();
  await editor.enter('HP', '7');
  await expect(editor.status).toHaveText('1 file not saved');
  const packs = page.getByLabel('Pack to edit');
  const modKey = await packs.inputValue();
  await packs.selectOption({ index: 0 });
  await expect(packs).not.toHaveValue(modKey);
  const [rescued] = await Promise.all([page.waitForEvent('download'), editor.button('Export a zip').click()]);
  expect(rescued.suggestedFilename()).toBe('mod-1.0.0.zip');
  await packs.selectOption(modKey);
  renameSync(`${server.folder}-moved`, server.folder);
  await expect.poll(() => server.read('monsters.json')).toBe(imp(7));
  await editor.saved();

  // As git does it: files go, come and are replaced, all at once.
  for (const path of ['monsters.json', 'layouts.json']) rmSync(join(server.folder, path));
  server.write({ 'monsters/small.json': imp(8) });
  await expect(editor.field('HP')).toHaveValue('8');
  await editor.saved();
  expect([server.read('monsters.json'), server.read('layouts.json')]).toEqual([undefined, undefined]);

  const other = await openImp(await EditorPage.openPaused(await context.newPage(), server.url));
  await other.enter('HP', '9');
  await expect(editor.field('HP')).toHaveValue('9');
});

test("two tabs' strokes outlast a stopped server, and undo leaves another program's work alone", async ({
  page,
  context,
  serve,
}) => {
  const room = (...rows: string[]) => ({ room: { legend: { '.': 'base:floor', '#': 'base:wall' }, rows } });
  const server = await serve({ 'layouts.json': room('....', '....', '....', '....') });
  const onDisk = () => JSON.parse(server.read('layouts.json') ?? '') as unknown;
  const open = async (tab: Page) => {
    const editor = await EditorPage.openPaused(tab, server.url);
    await editor.go('mod:room');
    return editor;
  };
  const tabs = [await open(page), await open(await context.newPage())];

  await server.stop();
  for (const [row, tab] of tabs.entries()) {
    await tab.stroke([row, row]);
    await expect(tab.page.getByText('Your edits to 1 file are kept in this browser')).toBeVisible();
  }
  for (const tab of tabs) await tab.page.close();
  await server.start();
  const editor = await open(await context.newPage());
  await expect.poll(onDisk).toEqual(room('#...', '.#..', '....', '....'));
  await editor.saved();

  await editor.stroke([2, 2]);
  await expect.poll(onDisk).toEqual(room('#...', '.#..', '..#.', '....'));
  server.write({ 'layouts.json': room('#...', '.#..', '..#.', '...#'), 'monsters.json': imp(5) });
  await expect.poll(() => editor.playing('monsters', 'mod:imp')).toBeDefined();
  await editor.press('Control+Z', 'Control+Z');
  await expect.poll(onDisk).toEqual(room('#...', '.#..', '....', '...#'));
  expect(server.read('monsters.json')).toBe(imp(5));

  await test.step('a redo of a line that was changed outside asks first', async () => {
    server.write({ 'layouts.json': room('#...', '.#..', '##..', '...#') });
    await expect
      .poll(() => editor.playing('layouts', 'mod:room'))
      .toMatchObject({ rows: ['#...', '.#..', '##..', '...#'] });
    await editor.press('Control+Y');
    await expect(editor.page.getByRole('dialog').locator('.editor.modified')).toContainText('"..#."');
    await editor.button('Redo anyway').click();
    await expect.poll(onDisk).toEqual(room('#...', '.#..', '..#.', '...#'));
    await editor.press('Control+Z');
    await expect.poll(onDisk).toEqual(room('#...', '.#..', '##..', '...#'));
  });
});
