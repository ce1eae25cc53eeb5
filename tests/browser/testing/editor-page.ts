import type { Locator, Page } from '@playwright/test';
import { expect } from './fixtures.ts';

type Cell = readonly [column: number, row: number];

/** The editor as a user works it: by mouse and keyboard. */
export class EditorPage {
  readonly game: Locator;
  readonly status: Locator;

  constructor(readonly page: Page) {
    this.game = page.locator('lairsmith-game');
    this.status = page.getByRole('status', { name: 'Saving' });
  }

  /** Opens the editor on its start page, and waits for its game to run. */
  static async start(page: Page, url: string): Promise<EditorPage> {
    const editor = new EditorPage(page);
    await page.goto(url);
    await page.waitForFunction(() => document.querySelector('lairsmith-game')?.tick);
    return editor;
  }

  /** Opens the editor on the layout that its game plays, unless the address names something else. */
  static async open(page: Page, url: string): Promise<EditorPage> {
    const editor = await EditorPage.start(page, url);
    if (url.includes('#')) return editor;
    await editor.game.evaluate(({ world }: HTMLElementTagNameMap['lairsmith-game']) => {
      location.hash = `kind=layouts&id=${world?.run.room.layout}`;
    });
    await page.locator('ls-start').waitFor({ state: 'detached' });
    return editor;
  }

  /** Opens the editor with its game paused: it neither ends and repeats, nor takes a core to draw. */
  static async openPaused(page: Page, url: string): Promise<EditorPage> {
    const editor = await EditorPage.open(page, url);
    await editor.press('F6');
    return editor;
  }

  tick(): Promise<number> {
    return this.game.evaluate((game: HTMLElementTagNameMap['lairsmith-game']) => game.tick);
  }

  world() {
    return this.game.evaluate((game: HTMLElementTagNameMap['lairsmith-game']) =>
      structuredClone(game.world!),
    );
  }

  /** A finished definition in the running game. */
  playing(kind: string, id: string): Promise<Record<string, unknown> | undefined> {
    return this.game.evaluate(
      (game, path) => path.reduce((part, key) => part && Reflect.get(part, key), game),
      ['content', kind, id],
    ) as never;
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  field(name: string): Locator {
    return this.page.getByRole('textbox', { name, exact: true });
  }

  /** Types over a field's text, key by key, and leaves the cursor there. */
  async type(name: string, text: string): Promise<void> {
    await this.field(name).press('Control+A');
    await (text ? this.page.keyboard.type(text) : this.page.keyboard.press('Backspace'));
  }

  /** Types over a field's text, and commits it. */
  async enter(name: string, text: string): Promise<void> {
    await this.type(name, text);
    await this.page.keyboard.press('Enter');
  }

  /** Takes the best match in the list that is open. */
  async choose(words: string): Promise<void> {
    await this.page.getByRole('dialog').getByRole('combobox').fill(words);
    await this.page.keyboard.press('Enter');
  }

  /** Runs a command, or opens a definition or a file, through the palette. */
  async go(words: string): Promise<void> {
    await this.page.keyboard.press('Control+K');
    await this.choose(words);
  }

  /** Answers the dialog that asks for a name. */
  async answer(text: string): Promise<void> {
    await expect(this.page.getByRole('dialog').getByRole('textbox').first()).toBeFocused();
    await this.page.keyboard.type(text);
    await this.page.keyboard.press('Enter');
  }

  /** Opens a file, and puts the cursor at its start. */
  async openText(path: string): Promise<void> {
    await this.go(`${path} file of`);
    await this.page.locator('ls-text .view-lines').click();
    await this.page.keyboard.press('Control+Home');
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async saved(): Promise<void> {
    await expect(this.status).toHaveText(/^\s*Saved/);
  }

  /** Drags through points of the page. */
  async drag(from: { x: number; y: number }, ...stops: { x: number; y: number }[]): Promise<void> {
    await this.page.mouse.move(from.x, from.y);
    await this.page.mouse.down();
    for (const { x, y } of stops) await this.page.mouse.move(x, y, { steps: 3 });
    await this.page.mouse.up();
  }

  /** Where the middle of a tile of the open layout is on the page. */
  async tile([column, row]: Cell): Promise<{ x: number; y: number }> {
    const canvas = this.page.locator('ls-layout-canvas');
    return canvas.evaluate(
      async (element, cell) => {
        await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
        const { camera, editing } = element as HTMLElementTagNameMap['ls-layout-canvas'];
        const { x, y, tile } = camera.viewportFor(
          editing.layout,
          element.clientWidth,
          element.clientHeight,
          1,
        );
        const { left, top } = element.getBoundingClientRect();
        return { x: left + x + (cell.column + 0.5) * tile, y: top + y + (cell.row + 0.5) * tile };
      },
      { column, row },
    );
  }

  /** Presses on a tile, drags through the others, and lets go. */
  async stroke(from: Cell, ...stops: Cell[]): Promise<void> {
    await this.drag(await this.tile(from), ...(await Promise.all(stops.map((stop) => this.tile(stop)))));
  }
}
