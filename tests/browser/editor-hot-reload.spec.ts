import { ARENA, guard, hall, stream } from './testing/arena.ts';
import { EditorPage } from './testing/editor-page.ts';
import { expect, test } from './testing/fixtures.ts';

type Game = HTMLElementTagNameMap['lairsmith-game'];

test('on opening, heroes march on the crystal, and Monaco is not fetched until it is wanted', async ({
  page,
  serve,
}) => {
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  const editor = await EditorPage.open(page, (await serve()).url);
  await editor.button('Pause').last().click();
  // By steps, so that on however slow a machine the hero is still there, and the room has not begun again.
  const marches = await editor.game.evaluate((game: Game) => {
    const isMarching = () => game.world!.units.some((unit) => unit.seeksCrystal);
    for (let ticks = 0; ticks < 3600 && !isMarching(); ticks++) game.step();
    return isMarching();
  });
  expect(marches).toBe(true);
  expect(fetched.filter((url) => url.includes('code-editor'))).toEqual([]);

  const tick = await editor.tick();
  await editor.button('Step one tick').click();
  expect(await editor.tick()).toBe(tick + 1);

  const hero = (await editor.world()).units.find(({ kind }) => kind === 'heroes')!;
  const point = await editor.game.evaluate((game: Game, { x, y }) => game.locate({ x, y })!, {
    x: hero.x,
    y: hero.y,
  });
  await page.mouse.click(point.x, point.y);
  await expect(page.getByRole('tabpanel', { name: 'Unit' })).toContainText(
    /Health[^]*(Acts|rolled at spawn|waypoints)/,
  );
  await editor.button('Definition').click();
  await expect(editor.field('Speed')).toBeVisible();

  await test.step('with Repeat on, the end of a room is shown, and then the same room begins again', async () => {
    const ended = await editor.game.evaluate((game: Game) => {
      game.paused = false;
      while (game.world!.phase === 'night') game.step();
      for (let ticks = 0; ticks < 60; ticks++) game.step();
      return structuredClone(game.world!);
    });
    expect(ended.phase).toMatch(/result|lost/);
    await expect.poll(() => editor.tick()).toBeLessThan(ended.tick);
    expect((await editor.world()).run.depth).toBe(ended.run.depth);
  });
});

test('edits in Monaco and on disk reach the running game, and its ticks go on unbroken', async ({
  page,
  serve,
}) => {
  const server = await serve(ARENA);
  const editor = await EditorPage.open(page, server.url);
  // Repeat stays on: this night never ends, so any restart would be an edit's doing.
  const gaps = await editor.game.evaluateHandle((game: Game) => {
    const found: number[] = [];
    let last = game.tick;
    game.addEventListener('ticked', () => {
      if (game.tick !== last + 1) found.push(last);
      last = game.tick;
    });
    return found;
  });
  const problems = page.getByRole('list', { name: 'Problems' });

  await test.step('a speed typed in Monaco moves a thief that was already live', async () => {
    await editor.openText('heroes.json');
    await expect.poll(async () => (await editor.world()).units.length).toBeGreaterThan(2);
    const { id } = (await editor.world()).units.findLast((unit) => unit.definition === 'base:thief')!;
    await editor.press('ArrowDown', 'ArrowDown', 'ArrowDown', 'End', 'Control+Shift+ArrowLeft');
    await page.keyboard.type('24');
    await expect.poll(() => editor.playing('heroes', 'base:thief')).toMatchObject({ speed: 24 });
    const speeds = await editor.game.evaluate((game: Game) => {
      const before = structuredClone(game.world!.units);
      game.step();
      return before.map((unit, index) => {
        const { x, y } = game.world!.units[index]!;
        return { id: unit.id, speed: Math.round(60 * Math.hypot(x - unit.x, y - unit.y)) };
      });
    });
    expect(speeds).toContainEqual({ id, speed: 24 });
    await expect
      .poll(() => server.read('heroes.json'))
      .toBe((ARENA['heroes.json'] as string).replace('150', '24'));
  });

  await test.step('completion knows the fields and the ids in scope, and hover the descriptions', async () => {
    await page.keyboard.type(', "sprite": "base:drag');
    await editor.press('Control+Space');
    await expect(page.locator('.suggest-widget')).toContainText('base:dragon');
    await editor.press('Enter');
    await expect.poll(() => editor.playing('heroes', 'base:thief')).toMatchObject({ sprite: 'base:dragon' });
    await page.locator('.view-line').getByText('"speed"').hover();
    await expect(page.locator('.monaco-hover').first()).toContainText('How fast it walks');
  });

  await test.step('a behavior, a crystal, a wave and a gold parameter change on disk', async () => {
    server.write({ 'monsters.json': { guard: { ...guard, behavior: 'SMART', aggroRange: 5000 } } });
    const guardNow = async () => (await editor.world()).units.find(({ placement }) => placement === 'guard');
    await expect.poll(async () => (await guardNow())?.intent).toMatchObject({ do: 'attack', by: 'path' });

    server.write({ 'layouts.json': { hall: { ...hall, crystalPositions: [{ x: 2490, y: 62 }] } } });
    const headedEast = async () =>
      (await editor.world()).units.some(({ intent }) => intent.do === 'attack-crystal' && intent.x === 2490);
    await expect.poll(headedEast).toBe(true);

    const groups = [...stream.waves[0]!.groups, { id: 'late', hero: 'doomed' }];
    const doomed = {
      name: 'Doomed',
      hp: 1,
      goldReward: 'amount',
      goldDrop: 'pile',
      abilities: [{ on: 'timer', every: 0.5, effects: [{ use: 'DAMAGE', amount: 9, to: 'self' }] }],
    };
    server.write({
      'gold.json': { 'base:standard': { base: 1, perDepth: 0, bonus: 777 } },
      'heroes/doomed.json': { doomed },
    });
    await expect.poll(() => editor.playing('gold', 'base:standard')).toMatchObject({ bonus: 777 });
    server.write({
      'waves.json': { stream: { ...stream, waves: [{ ...stream.waves[0], groups }] } },
    });
    await expect.poll(async () => (await editor.world()).gold.map(({ amount }) => amount)).toContain(777);
  });

  await test.step('broken JSON leaves the last good content playing, and is shown with its place', async () => {
    server.write({ 'heroes.json': '{\n  "base:thief": { "speed": 99 "hp": 1 }\n}' });
    await expect(problems).toContainText('heroes.json:2:');
    await expect(page.locator('.squiggly-error')).toBeVisible();
    await expect(page.getByText('Playing the last good content')).toBeVisible();
    expect(await editor.playing('heroes', 'base:thief')).toMatchObject({ speed: 24 });
    await editor.go('Guard monster');
    await problems.getByRole('button').click();
    await expect(page.getByRole('textbox', { name: 'heroes.json' })).toBeFocused();
    await page.keyboard.type(',');
    await expect.poll(() => editor.playing('heroes', 'base:thief')).toMatchObject({ speed: 99 });
    await expect(problems).toBeHidden();
  });

  await test.step('the campaign and the layout that are being played can be renamed', async () => {
    for (const [old, words] of [
      ['mod:trial', 'Long Trial'],
      ['mod:hall', 'aisle'],
    ] as const) {
      await editor.go(old);
      await editor.press('F2');
      await editor.answer(words);
      await expect(page.getByRole('main')).not.toContainText(old);
    }
    await expect
      .poll(() => editor.playing('campaigns', 'mod:long-trial'))
      .toMatchObject({ name: { en: 'Long Trial' }, rooms: [{ layouts: ['mod:aisle'] }] });
    const played = async () => (await editor.world()).run;
    await expect.poll(() => editor.playing('layouts', 'mod:aisle')).toBeDefined();
    server.write({ 'strings.json': { next: { text: 'The next edit' } } });
    await expect.poll(played).toMatchObject({ campaign: 'mod:long-trial', room: { layout: 'mod:aisle' } });
    await editor.press('Control+Z');
    await expect(page.getByRole('main')).toContainText('mod:hall');
    await expect.poll(() => editor.playing('layouts', 'mod:hall')).toBeDefined();
    server.write({ 'strings.json': {} });
    await expect.poll(played).toMatchObject({ room: { layout: 'mod:hall' } });
    const tick = await editor.tick();
    await expect.poll(() => editor.tick()).toBeGreaterThan(tick);
  });

  expect(await gaps.jsonValue()).toEqual([]);
});

test('a new script has its types in Monaco, and its parameters a form', async ({ page, serve }) => {
  const server = await serve();
  const editor = await EditorPage.openPaused(page, server.url);
  await editor.go('New script');
  await editor.answer('Shy');
  await page.locator('.view-line').getByText('nearestEnemy').click();
  await editor.press('End');
  await page.keyboard.insertText(' self.hitPoints;');
  await expect(page.locator('.squiggly-error')).toHaveCount(1, { timeout: 60_000 });
  await page.locator('.view-line').getByText('hitPoints').hover();
  await expect(page.locator('.monaco-hover').first()).toContainText("'hitPoints' does not exist on type");

  await editor.go('Orc monster');
  await editor.button('Add behavior').click();
  await editor.choose('mod:shy');
  await expect(editor.field('Within')).toHaveValue('40');
  await editor.enter('Within', '70');
  const behaviors = async () => (await editor.playing('monsters', 'base:orc'))?.behavior;
  await expect.poll(behaviors).toContainEqual(expect.objectContaining({ use: 'mod:shy', within: 70 }));
  await page.goBack();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('scripts/shy.ts');
});
