import { ARENA, hall } from './testing/arena.ts';
import { EditorPage } from './testing/editor-page.ts';
import { expect, test } from './testing/fixtures.ts';

/** The Keeper is walled in, and thieves walk the yard from right to left. */
const yard = {
  ...hall,
  rows: [`.#${'.'.repeat(14)}`, ...Array.from({ length: 5 }, () => `##${'.'.repeat(14)}`)],
  crystalPositions: [{ x: 62.5, y: 37.5 }],
  entrances: [{ id: 'east', x: 387.5, y: 37.5 }],
  placements: [{ id: 'guard', monster: 'guard', x: 112.5, y: 112.5 }],
};

test('a designer makes a variable, an area and a trigger without JSON, and sees it run', async ({
  page,
  serve,
}) => {
  const trial = { ...(ARENA['campaigns.json'] as { trial: object }).trial, crystal: { hp: 1e9 } };
  const toughness = { name: 'Toughness', start: 1, min: 1, max: 3, setting: true };
  const server = await serve({
    ...ARENA,
    'layouts.json': { hall: yard },
    'campaigns.json': { trial },
    'variables.json': { toughness },
  });
  const editor = await EditorPage.openPaused(page, server.url);
  const stored = () => JSON.parse(server.read('layouts.json')!).hall;
  const inspector = page.getByRole('region', { name: 'Inspector' });
  const suggestions = page.getByRole('listbox', { name: 'Suggestions' });
  const run = (ticks: number) =>
    editor.game.evaluate((game: HTMLElementTagNameMap['lairsmith-game'], count) => {
      for (let left = count; left > 0; left--) game.step();
    }, ticks);

  await test.step('a variable, an area and its trigger', async () => {
    await editor.go('New variable');
    await editor.answer('Souls');
    await editor.go('mod:hall');
    await editor.button('Area').click();
    await editor.stroke([10, 0], [12, 2]);
    await editor.button('Triggers').click();
    await editor.button('Add trigger').click();
    await editor.button('Event: a unit enters').click();
    await editor.choose('leaves');
    await editor.type('If', 'va');
    await expect(suggestions.getByRole('option').first()).toContainText("var('…')");
    await editor.press('Enter', 's', 'Tab');
    await page.keyboard.type(' < 2\n');
    await editor.button('Add effect').click();
    await editor.choose('SET');
    await editor.button('Variable: Toughness').click();
    await editor.choose('Souls');
    await editor.enter('Add', '1');
    await expect(inspector.getByLabel('Radius')).toBeHidden();
    await editor.saved();
    const effects = [{ id: 'set', use: 'SET', variable: 'souls', add: 1 }];
    expect(stored().areas).toEqual([
      {
        id: 'area',
        x: 250,
        y: 0,
        width: 75,
        height: 75,
        triggers: [{ id: 'trigger-1', on: 'leave', when: "var('souls') < 2", effects }],
      },
    ]);
  });

  await test.step('it runs in the game that was already going, and the trace leads back to it', async () => {
    await page.getByRole('tab', { name: 'Rules' }).click();
    await page.getByText(/No event has reached/).click();
    await expect(page.getByRole('list', { name: 'Triggers not reached' })).toContainText('Hall › area');
    await expect
      .poll(() => editor.playing('layouts', 'mod:hall'))
      .toMatchObject({ areas: [{ triggers: [{ effects: [{ add: 1 }] }] }] });
    await run(300);
    const trace = page.getByRole('list', { name: 'Trace' });
    await expect(trace).toContainText(/Ran 2× · Skipped \d+×, since var\('souls'\) < 2 was false/);
    await expect(trace).toContainText('Last set off by');
    await expect(trace.locator('.ran', { hasText: 'Hall' })).toHaveCount(1);
    await expect(page.getByRole('tabpanel', { name: 'Rules' })).toContainText(/Souls\s+2/);
    await trace.getByRole('button', { name: 'Hall › area: when a unit leaves' }).click();
    await expect(editor.button('Event: a unit leaves')).toBeFocused();
  });

  await test.step('a placed unit gets a patrol and a number of its own', async () => {
    await page.getByRole('tab', { name: 'Layout' }).click();
    await editor.button('Patrol point').click();
    for (const cell of [
      [6, 3],
      [8, 5],
    ] as const)
      await editor.stroke(cell);
    await expect(editor.button('Own values')).toHaveAttribute('aria-expanded', 'true');
    await expect(editor.field('Speed')).toHaveValue('0');
    await editor.enter('Speed', '40');
    await editor.saved();
    const waypoints = [
      { x: 162.5, y: 87.5 },
      { x: 212.5, y: 137.5 },
    ];
    expect(stored().placements).toEqual([{ ...yard.placements[0], waypoints, with: { speed: 40 } }]);
    await editor.button('Reset speed to 0').click();
    await editor.saved();
    expect(stored().placements).toEqual([{ ...yard.placements[0], waypoints }]);
  });

  await test.step('a setting is chosen for the playtest', async () => {
    await page.getByRole('tab', { name: 'Playtest' }).click();
    await editor.enter('Toughness', '3');
    await expect.poll(async () => (await editor.world()).run.settings).toEqual({ 'mod:toughness': 3 });
    await editor.press('F6');
  });

  await test.step('Monaco completes inside a formula', async () => {
    server.write({ 'gold.json': '{"rich":{"amount":""}}' });
    await expect(page.getByRole('list', { name: 'Problems' })).toContainText('gold.json');
    await editor.openText('gold.json');
    await editor.press('End', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft');
    for (const [typed, offered] of [
      ['va', "var('…')"],
      ['sou', 'souls'],
    ] as const) {
      await page.keyboard.type(typed);
      await expect(page.locator('.suggest-widget.visible .focused')).toContainText(offered);
      await editor.press('Enter');
    }
    await editor.saved();
    expect(server.read('gold.json')).toBe(`{"rich":{"amount":"var('souls')"}}`);
  });

  await test.step('rules that run away are a problem with a place', async () => {
    const effects = [1, 2, 3].map(() => ({ use: 'SIGNAL', signal: 'echo' }));
    const triggers = [
      { on: 'timer', every: 0, effects },
      { on: 'signal', signal: 'echo', effects },
    ];
    server.write({ 'campaigns.json': { trial: { ...trial, triggers } } });
    await expect.poll(() => editor.playing('campaigns', 'mod:trial')).toMatchObject({ triggers });
    await run(30);
    await expect(page.getByRole('list', { name: 'Problems' })).toContainText(
      /steps in one tick.*campaigns.json:\d+/,
    );
  });
});

test("a spell that is added to base's Keeper poisons its foes, and goes beside other mods' spells", async ({
  page,
  serve,
}) => {
  const server = await serve({});
  const editor = await EditorPage.openPaused(page, server.url);
  const makeNew = async (name: string) => {
    await page.getByRole('dialog').getByRole('combobox').pressSequentially(name);
    await page.getByRole('option', { name: `“${name}”` }).click();
    await expect(page.getByRole('dialog').getByLabel('Name')).toHaveValue(name);
    await editor.button('Create').click();
  };
  await editor.go('base:keeper');
  await editor.button('Add action').click();
  await makeNew('Venom');
  await editor.button('Open Venom').click();
  await editor.button('Add effect').click();
  await editor.choose('STATUS');
  await editor.button(/^Status: /).click();
  await makeNew('Itch');
  const row = page.getByRole('listitem', { name: 'Effect 2' });
  await expect(row.getByLabel('To', { exact: true })).toHaveValue('enemies');
  await expect(row.getByLabel('Radius')).toHaveValue('60');
  await editor.saved();
  expect(JSON.parse(server.read('keepers.json')!)).toEqual({
    'base:keeper': { actions: { $append: ['venom'] } },
  });
  await row.getByLabel('To', { exact: true }).selectOption({ label: 'the Keeper itself (unset)' });

  const speech = 'Free at last! I have been rotting in this cell since the old Keeper fell. '
    .repeat(2)
    .trim();
  await editor.button('Add effect').click();
  await editor.choose('DIALOG');
  await editor.enter('Text', speech);
  await expect(editor.field('Text')).toHaveValue(speech);
  expect(
    await editor
      .field('Text')
      .evaluate((box) => box.scrollWidth <= box.clientWidth && box.scrollHeight <= box.clientHeight),
  ).toBe(true);
});
