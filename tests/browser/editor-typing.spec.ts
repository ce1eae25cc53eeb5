import type { Locator } from '@playwright/test';
import * as builders from '../../packages/packs/src/fields.ts';
import { ARENA, hall } from './testing/arena.ts';
import type { DevServer } from './testing/dev-server.ts';
import { EditorPage } from './testing/editor-page.ts';
import { expect, test } from './testing/fixtures.ts';

interface Sample {
  /** A parameter's declaration, after `field.`. */
  declared: string;
  /** Where its text box has another label than the parameter. */
  label?: string;
  bad?: [text: string, problem: string];
  good: [text: string, stored: unknown];
}

const SAMPLES: Record<string, Sample> = {
  Number: { declared: 'number({ default: 1 })', bad: ['1,000', 'not a number'], good: ['-10.05', -10.05] },
  Integer: { declared: 'integer({ default: 1 })', bad: ['2.5', 'whole number'], good: ['205', 205] },
  Seconds: { declared: 'seconds({ default: 1 })', bad: ['', 'needs a value'], good: ['0,25', 0.25] },
  Pixels: { declared: 'pixels({ default: 1 })', bad: ['6 + depth', 'not a number'], good: ['600', 600] },
  Chance: { declared: 'chance({ default: 1 })', bad: ['50', 'from 0 to 1'], good: ['.05', 0.05] },
  Word: { declared: "string({ default: 'a' })", bad: ['', 'needs a value'], good: [' "a" <b>', ' "a" <b>'] },
  Tint: { declared: "color({ default: '#000000' })", bad: ['#12', '#12'], good: ['#12ab9F', '#12ab9F'] },
  Text: { declared: "text({ default: 'a' })", bad: ['', 'needs a value'], good: ['盜賊 2', '盜賊 2'] },
  Formula: { declared: 'formula({ default: 1 })', bad: ['1,000', 'formula'], good: ['2d6 + 1', '2d6 + 1'] },
  Maybe: { declared: 'optional(field.number())', bad: ['1e', 'not a number'], good: ['1e3', 1000] },
  Lines: { declared: 'list(field.string(), { default: [] })', good: ['a b\nc', ['a b', 'c']] },
  Numbers: {
    declared: 'list(field.number({ max: 50 }), { default: [1] })',
    label: 'Number 1',
    bad: ['51', 'not 51'],
    good: ['42', [42]],
  },
  Point: {
    declared: 'object({ across: field.number({ default: 1 }) }, { default: {} })',
    label: 'Across',
    bad: ['x', 'not a number'],
    good: ['17', { across: 17 }],
  },
  Prices: {
    declared: 'record(field.integer(), { default: { sword: 1 } })',
    label: 'sword',
    bad: ['-', 'not a number'],
    good: ['30', { sword: 30 }],
  },
};

const PROBE = `import { defineBehavior, field, pass } from 'lairsmith/plugin';
export default defineBehavior({
  name: 'probe',
  description: 'Has a parameter of \`every\` type.',
  params: { ${Object.entries(SAMPLES)
    .map(([name, { declared }]) => `${name.toLowerCase()}: field.${declared}`)
    .join(', ')} },
  act: () => pass,
});`;

/** These are typed in the game's own kinds, since a script cannot declare them. */
const OWN = ['id', 'anything'];
/** These are picked or ticked. */
const NOT_TYPED = ['boolean', 'choice', 'reference', 'asset', 'pluginUse'];

const json = (server: DevServer, path: string): unknown => JSON.parse(server.read(path) ?? '{}');
const undo = (editor: EditorPage): Locator => editor.button(/^Undo/);

/** Types a text and commits it, and sees it refused and still there once the cursor has left. */
async function expectRefusal(editor: EditorPage, name: string, text: string, problem: string): Promise<void> {
  await editor.enter(name, text);
  await editor.field(name).blur();
  await expect(editor.field(name)).toHaveAccessibleDescription(new RegExp(problem));
  await expect(editor.field(name)).toHaveValue(text);
}

test('what is typed into each type of field is in the file, or stays in view with its problem', async ({
  page,
  serve,
}) => {
  const declared = [...PROBE.matchAll(/field\.(\w+)/g)].map(([, builder]) => builder);
  expect(new Set([...declared, ...OWN, ...NOT_TYPED])).toEqual(new Set(Object.keys(builders)));

  const imp = { name: 'Imp', description: 'Small.\nCross.', hp: 5, behavior: [{ use: 'probe' }] };
  const trial = { campaign: 'base:siege', layout: 'base:empty', ticks: 1, expect: { log: 'Hello.' } };
  const server = await serve({
    'scripts/probe.ts': PROBE,
    'monsters.json': { imp },
    'tests.json': { trial },
  });
  const editor = await EditorPage.openPaused(page, server.url);
  await editor.go('mod:imp');
  await editor.button('Show behavior').click();
  await expect(page.locator('ls-form')).not.toContainText('`');
  const stored: Record<string, unknown> = {};
  for (const [name, { label = name, bad, good }] of Object.entries(SAMPLES)) {
    if (bad) {
      await expectRefusal(editor, label, ...bad);
      await expect(editor.status).toHaveText('1 value not saved');
    }
    await editor.type(label, good[0]);
    await expect(editor.field(label)).toHaveValue(good[0]);
    await editor.press('Tab');
    stored[name.toLowerCase()] = good[1];
  }
  await editor.enter('When', 'hp < maxHp / 2');
  await expectRefusal(editor, 'Tags', 'Big', 'Big');
  await editor.enter('Tags', 'big, #red');
  await editor.saved();
  const behavior = [{ use: 'probe', ...stored, when: 'hp < maxHp / 2' }];
  expect(json(server, 'monsters.json')).toEqual({ imp: { ...imp, behavior, tags: ['big', 'red'] } });

  await editor.enter('Maybe', '');
  await editor.field('Description').press('Control+End');
  await page.keyboard.type('\nRed.');
  await editor.button('Translate name').click();
  await editor.answer('de');
  await expect(editor.field('Name in de')).toBeFocused();
  await page.keyboard.type('Kobold\n');
  await editor.saved();
  expect(json(server, 'monsters.json')).toMatchObject({
    imp: { name: { en: 'Imp', de: 'Kobold' }, description: 'Small.\nCross.\nRed.' },
  });
  expect(server.read('monsters.json')).not.toContain('maybe');

  await editor.go('mod:trial');
  await expectRefusal(editor, 'log', '{ "min"', 'not a number, a word, or JSON');
  await editor.enter('log', '"Bye."');
  await editor.saved();
  expect(json(server, 'tests.json')).toEqual({ trial: { ...trial, expect: { log: 'Bye.' } } });
  expect(server.diagnostics()).toEqual([]);
});

test('the game follows each good text, while the file and the history get one edit', async ({
  page,
  serve,
}) => {
  const server = await serve({ 'monsters.json': { imp: { name: 'Imp', hp: 'depht' } } });
  const editor = await EditorPage.openPaused(page, server.url);
  const played = async () => (await editor.playing('heroes', 'base:knight'))?.hp;

  await test.step('a mistake in the file is shown as it is there, and can be typed over', async () => {
    await editor.go('mod:imp');
    await expect(editor.field('HP')).toHaveValue('depht');
    await expectRefusal(editor, 'Attack', 'depht', 'Did you mean');
    await editor.field('Attack').press('Escape');
    await editor.enter('Speed', '9');
    await editor.enter('HP', '1');
    await expect.poll(() => json(server, 'monsters.json')).toEqual({ imp: { name: 'Imp', hp: 1, speed: 9 } });
  });

  await editor.go('Knight hero');
  const before = await played();
  await editor.type('HP', '6');
  await expect.poll(played).toBe(6);
  // A load in the middle of it.
  server.write({ 'monsters.json': { imp: { name: 'Imp', hp: 2 } } });
  await expect.poll(() => editor.playing('monsters', 'mod:imp')).toMatchObject({ hp: 2 });
  expect(await played()).toBe(6);
  await page.keyboard.type('0 +');
  await expect(editor.field('HP')).toHaveAttribute('aria-invalid', 'true');
  await page.keyboard.type(' 30 * depth');
  await expect.poll(played).toBe('60 + 30 * depth');
  await expect(editor.status).toHaveText('Enter saves, Esc cancels');
  await editor.press('Escape', 'Tab');
  await expect(editor.field('HP')).toHaveValue(String(before));
  await expect.poll(played).toBe(before);
  await editor.saved();
  expect(server.read('heroes.json')).toBeUndefined();

  await editor.enter('HP', '60 + 30 * depth');
  await expect.poll(() => json(server, 'heroes.json')).toEqual({ 'base:knight': { hp: '60 + 30 * depth' } });
  const figures = await page
    .getByRole('img', { name: /^By depth, from 90 to 360/ })
    .locator('.figure')
    .evaluateAll((texts) => texts.map((text) => text.getBoundingClientRect().toJSON() as DOMRect));
  expect(Math.min(...figures.slice(1).map(({ left }, at) => left - figures[at]!.right))).toBeGreaterThan(4);
  await editor.press('Control+Z');
  await expect(undo(editor)).not.toHaveAccessibleName(/Knight/);
  await expect.poll(() => server.read('heroes.json')).toBeUndefined();

  await test.step('a reload keeps a good text', async () => {
    await editor.type('Speed', '70');
    await editor.press('ArrowUp');
    await page.reload();
    await expect(editor.field('Speed')).toHaveValue('71');
    await expect.poll(() => json(server, 'heroes.json')).toEqual({ 'base:knight': { speed: 71 } });
  });

  await test.step('a value that needed another goes in with it', async () => {
    await editor.go('base:standard');
    const labels = page.locator('.field > .label');
    expect((await labels.allInnerTexts()).slice(2, 6)).toEqual(['base', 'perDepth', 'bonus', 'Amount']);
    await expectRefusal(editor, 'Min', '20', 'above');
    await editor.field('Max').first().press('Control+A');
    await page.keyboard.type('30\n');
    await expect
      .poll(() => json(server, 'gold.json'))
      .toEqual({ 'base:standard': { piles: { min: 20, max: 30 } } });
  });
});

test('cells, dialogs, inspectors and panels hold text in the same way', async ({ page, serve }) => {
  const groups = [
    { id: 'first', hero: 'base:thief', count: 2, entrance: 'east' },
    { id: 'second', hero: 'base:knight', count: 4, delay: 20 },
  ];
  const waves = (items: object[]) => ({ stream: { waves: [{ id: 'all', groups: items }] } });
  const server = await serve({ ...ARENA, 'waves.json': waves(groups) });
  const editor = await EditorPage.openPaused(page, server.url);

  await test.step("an entrance's id", async () => {
    await editor.press('v');
    await editor.stroke([99, 1]);
    await expectRefusal(editor, 'Id', 'Main Gate', 'Main Gate');
    await editor.enter('Id', 'main-gate');
    await expect.poll(() => server.read('waves.json')).toContain('"entrance": "main-gate"');
    await editor.enter('X', '2487.5');
    expect(await editor.field('X').evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
    const entrances = [{ id: 'main-gate', x: 2487.5, y: 37 }];
    await expect.poll(() => json(server, 'layouts.json')).toEqual({ hall: { ...hall, entrances } });
  });

  await test.step("a group's count", async () => {
    await editor.go('mod:stream');
    await editor.button('2 × Thief').click();
    await expectRefusal(editor, 'Count', 'depht * 2', 'Did you mean "depth"');
    await editor.button('4 × Knight').click();
    await expect(editor.field('Count')).toHaveValue('4');
    await editor.button('2 × Thief').click();
    await expect(editor.field('Count')).toHaveValue('depht * 2');
    await editor.type('Count', '12');
    await expect(editor.button('12 × Thief')).toBeVisible();
    await editor.button('4 × Knight').click();
    await expect(editor.field('Count')).toHaveValue('4');
    const [first, second] = [{ ...groups[0], count: 12, entrance: 'main-gate' }, groups[1]!];
    await expect.poll(() => json(server, 'waves.json')).toEqual(waves([first, second]));

    // It is for the group that it was typed in, wherever another program has put that meanwhile.
    await editor.type('Count', '7');
    server.write({ 'waves.json': waves([second, first]) });
    await expect.poll(() => json(server, 'waves.json')).toEqual(waves([{ ...second, count: 7 }, first]));
  });

  await test.step('a cell', async () => {
    const speed = 'Speed of mod:guard';
    await editor.go('Monsters');
    await editor.type(speed, '999');
    await editor.press('Escape', 'Tab');
    await expect(editor.field(speed)).toHaveValue('0');
    await expectRefusal(editor, speed, '-5', 'at least 0');
    await editor.field(speed).press('Escape');
    await editor.enter('Attack of mod:guard', '3d8 + depth');
    await editor.saved();
    expect(json(server, 'monsters.json')).toMatchObject({ guard: { speed: 0, attack: '3d8 + depth' } });
  });

  await test.step("the pack's settings", async () => {
    const version = 'Version, such as 1.2.0';
    await editor.go('Pack settings');
    await expectRefusal(editor, version, '1.1', 'three numbers');
    await editor.button('Save').click();
    await expect(editor.field(version)).toBeFocused();
    await page.keyboard.type('.0\n');
    await expect.poll(() => json(server, 'pack.json')).toMatchObject({ version: '1.1.0' });
  });

  await test.step("the playtest's seed", async () => {
    await expectRefusal(editor, 'Seed', '1.5', 'whole number');
    await editor.enter('Seed', '150');
    await expect.poll(() => editor.game.evaluate((game) => game.setup?.seed)).toBe(150);
  });
});

test('a text that is not committed stays with the value that it was typed for', async ({ page, serve }) => {
  const imp = (...uses: string[]) => ({
    imp: { name: 'Imp', hp: 5, behavior: uses.map((use) => ({ use })) },
  });
  const server = await serve({ 'monsters.json': imp('SMART', 'HUNTER') });
  const editor = await EditorPage.openPaused(page, server.url);
  const when = (index: number) => page.getByRole('textbox', { name: 'When' }).nth(index);

  await test.step('when its form is left and opened again', async () => {
    await editor.go('mod:imp');
    await expectRefusal(editor, 'HP', '85 +', 'cannot be read');
    await editor.go('Knight hero');
    await editor.go('mod:imp');
    await expect(editor.field('HP')).toHaveValue('85 +');
    await editor.enter('HP', '86');
    await editor.saved();
    expect(json(server, 'monsters.json')).toMatchObject({ imp: { hp: 86 } });
  });

  await test.step('when its file does not parse for a while', async () => {
    const whole = server.read('monsters.json')!;
    await editor.type('HP', '81');
    await expect.poll(() => editor.playing('monsters', 'mod:imp')).toMatchObject({ hp: 81 });
    server.write({ 'monsters.json': '{' });
    await expect(editor.field('HP')).toHaveAttribute('aria-invalid', 'true');
    server.write({ 'monsters.json': whole });
    await expect(editor.button('Mend the text')).toBeHidden();
    await expect(editor.field('HP')).toHaveValue('81');
    await editor.field('HP').press('Enter');
    await expect.poll(() => json(server, 'monsters.json')).toMatchObject({ imp: { hp: 81 } });
  });

  await test.step('when its list item, which has no id, is moved here', async () => {
    await when(1).pressSequentially('hpp < 5');
    await editor.button('Move behavior 2 up').click();
    await expect(when(0)).toHaveValue('hpp < 5');
    await expect(when(1)).toHaveValue('');
    await when(0).press('Escape');
    await editor.saved();
  });

  await test.step('or by another program', async () => {
    await when(0).pressSequentially('hp < 5');
    server.write({ 'monsters.json': imp('COWARD', 'SMART', 'HUNTER') });
    const behavior = [{ use: 'COWARD' }, { use: 'SMART' }, { use: 'HUNTER', when: 'hp < 5' }];
    await expect.poll(() => json(server, 'monsters.json')).toEqual({ imp: { ...imp().imp, behavior } });
  });

  await test.step('a double click removes one item', async () => {
    await editor.button('Remove behavior 1').dblclick({ delay: 50 });
    await editor.saved();
    expect(json(server, 'monsters.json')).toHaveProperty('imp.behavior.length', 2);
  });
});
