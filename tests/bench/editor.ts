// The editor on large packs, with its game paused.
import type { Page } from '@playwright/test';
import type { DevServer, Files } from '../browser/testing/dev-server.ts';
import { EditorPage } from '../browser/testing/editor-page.ts';
import { nextFrame, withPage, withServers } from './browser.ts';
import { heapOf, longestTask, taskTime } from './main-thread.ts';
import { sideBySide, type Row } from './measure.ts';
import { megabytes } from './table.ts';

/** Monsters `m0` and up, so many to a file. */
function monsters(count: number, more = {}, aFile = 100): Files {
  const monster = (index: number) => [`m${index}`, { name: `M${index}`, hp: index + 1, ...more }];
  const fileFrom = (first: number) =>
    Object.fromEntries(Array.from({ length: Math.min(aFile, count) }, (_, at) => monster(first + at)));
  const files = Math.ceil(count / aFile);
  return Object.fromEntries(
    Array.from({ length: files }, (_, file) => [`monsters/${file}.json`, fileFrom(file * aFile)]),
  );
}

const withEditor = <Result>(
  { url }: DevServer,
  place: string,
  work: (editor: EditorPage) => Promise<Result>,
) => withPage('about:blank', async (page) => work(await EditorPage.openPaused(page, `${url}#${place}`)));

/** Waits until the game has a value in a monster, and the page has drawn what follows from that. */
async function played(page: Page, id: string, path: string[], value: unknown): Promise<void> {
  await page.waitForFunction(
    (wanted) => {
      const monster = document.querySelector('lairsmith-game').content.monsters[wanted.id];
      return wanted.path.reduce((part, key) => part?.[key], monster) === wanted.value;
    },
    { id, path, value },
    { polling: 20, timeout: 120_000 },
  );
  await nextFrame(page);
}

const saved = ({ status }: EditorPage) =>
  status.filter({ hasText: /^\s*Saved/ }).waitFor({ timeout: 120_000 });

/** Types a new HP into the open form, at a person's pace, and commits it. */
function typingHp(editor: EditorPage) {
  let hp = 1000;
  return () =>
    longestTask(editor.page, async () => {
      await editor.field('HP').press('Control+A');
      await editor.page.keyboard.type(`${(hp += 111)}`, { delay: 150 });
      await editor.press('Enter');
      await played(editor.page, 'mod:m0', ['hp'], hp);
      await saved(editor);
    });
}

export async function* typing(): AsyncGenerator<Row> {
  const place = 'kind=monsters&id=mod:m0';
  for (const [work, aFile] of [
    ["the editor's longest task while typing, with 10,000 definitions against base alone", 100],
    ['the same, with all of them in one file', 10_000],
  ] as const)
    yield {
      work,
      rounds: await withServers([monsters(10_000, {}, aFile), monsters(1)], (many, one) =>
        withEditor(many, place, (large) =>
          withEditor(one, place, (small) => sideBySide(9, typingHp(large), typingHp(small))),
        ),
      ),
      atMost: 3,
    };
}

async function tableRows(editor: EditorPage): Promise<Row[]> {
  const { page } = editor;
  const drawn = (work: () => Promise<unknown>) => () =>
    taskTime(page, () => work().then(() => nextFrame(page)));
  const heading = page.locator('[role=columnheader] button', { hasText: /^\s*HP\s*$/ });
  const sort = drawn(() => heading.click());
  const scroll = drawn(() => page.mouse.wheel(0, 120).then(() => nextFrame(page)));
  // Up, down and as written.
  const [sorting] = await sideBySide(5, async () => {
    const taken = (await sort()) + (await sort());
    await sort();
    return taken / 2;
  });
  const [scrolling] = await sideBySide(21, scroll);
  await page.getByLabel('Tick all rows').check();
  const cell = page.locator('[role=cell][data-key=speed] input').nth(8);
  let speed = 100;
  const changeAll = drawn(async () => {
    await cell.fill(`${++speed}`);
    await cell.press('Enter');
    await played(page, 'mod:m9999', ['speed'], speed);
    await saved(editor);
  });
  return [
    { work: 'sorting a table of 10,000 definitions', rounds: [sorting] },
    { work: 'scrolling it by one notch of the wheel', rounds: [scrolling] },
    {
      work: 'changing a value in all 10,000, and reloading the game',
      rounds: await sideBySide(3, changeAll),
    },
  ];
}

export async function* tables(): AsyncGenerator<Row> {
  yield* await withServers([monsters(10_000)], (server) => withEditor(server, 'kind=monsters', tableRows));
}

async function translationRows(editor: EditorPage, server: DevServer): Promise<Row[]> {
  const { page } = editor;
  const visit = (place: string) => page.evaluate((hash) => void (location.hash = hash), place);
  const box = page.locator('[aria-label^="name of mod:m0 in zh-TW"]');
  await page.setViewportSize({ width: 1920, height: 1080 });
  let edits = 0;
  const open = async () => {
    await visit('page=start');
    await page.locator('ls-start').waitFor();
    // The texts are kept until a file changes.
    await saved(editor);
    server.write({ 'monsters/extra.json': { extra: { name: 'Extra', hp: ++edits } } });
    await played(page, 'mod:extra', ['hp'], edits);
    return taskTime(page, async () => {
      await visit('page=translation');
      await box.waitFor();
      await nextFrame(page);
    });
  };
  const commit = () =>
    taskTime(page, async () => {
      await box.fill(`怪物${++edits}`);
      await box.press('Enter');
      await played(page, 'mod:m0', ['name', 'zh-TW'], `怪物${edits}`);
    });
  const [opening, committing] = await sideBySide(5, open, commit);
  return [
    { work: 'opening Translation with 5,000 more texts, at 1920 × 1080', rounds: [opening] },
    { work: 'committing one of them, and reloading the game', rounds: [committing] },
  ];
}

export async function* translating(): AsyncGenerator<Row> {
  yield* await withServers([monsters(5000)], (server) =>
    withEditor(server, 'page=start', (editor) => translationRows(editor, server)),
  );
}

export async function* reloads(): AsyncGenerator<Row> {
  const RELOADS = 50;
  const rounds = await withServers([monsters(1)], (server) =>
    withEditor(server, 'page=start', async (editor) => {
      await editor.openText('monsters/0.json');
      let hp = 1;
      return sideBySide(3, async () => {
        const before = await heapOf(editor.page);
        for (let reload = 0; reload < RELOADS; reload++) {
          server.write(monsters(1, { hp: ++hp }));
          await played(editor.page, 'mod:m0', ['hp'], hp);
        }
        return (await heapOf(editor.page)) - before;
      });
    }),
  );
  yield { work: "the heap's growth over 50 hot reloads, with Monaco open", rounds, print: megabytes };
}
