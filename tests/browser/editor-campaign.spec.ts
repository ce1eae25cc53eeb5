import type { Locator } from '@playwright/test';
import { ARENA } from './testing/arena.ts';
import { seriousFindings } from './testing/axe.ts';
import { EditorPage } from './testing/editor-page.ts';
import { expect, test } from './testing/fixtures.ts';

async function middleOf(element: Locator) {
  const { x, y, width, height } = (await element.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

const heroes = (count: number) => ({
  waves: [{ delay: 0, groups: [{ hero: 'straw', count, interval: 0 }] }],
});

test('rooms are filled by dragging and moved by keys, and the curve follows', async ({ page, serve }) => {
  const { trial } = ARENA['campaigns.json'] as { trial: object };
  const rooms = [{ id: 'one', layouts: ['base:flanking'], waves: ['pair'] }];
  const server = await serve({
    'heroes.json': { straw: { name: 'Straw', hp: 5, attack: 0 } },
    'waves.json': { pair: { name: 'Pair', ...heroes(2) }, crowd: { name: 'Crowd', ...heroes(6) } },
    'campaigns.json': { trial: { ...trial, phases: ['night', 'result'], night: { dawn: 1 }, rooms } },
  });
  const editor = await EditorPage.openPaused(page, `${server.url}#kind=campaigns&id=mod:trial`);
  const threat = page.getByRole('row', { name: /^Threat/ }).getByRole('cell');
  await expect(threat).toHaveText(['10']);

  await editor.drag(
    await middleOf(editor.button('Put the wave set Crowd in a room')),
    await middleOf(editor.button('Add a room')),
  );
  await expect(threat).toHaveText(['10', '30']);
  await editor.button('Move room 2').press('ArrowLeft');
  await expect(editor.button('Move room 1')).toBeFocused();
  await expect(threat).toHaveText(['30', '10']);
  await expect(page.getByRole('group', { name: 'Runs' })).toContainText('From 40 whole runs.');
  expect(await seriousFindings(page)).toEqual([]);
  await editor.saved();
  expect(JSON.parse(server.read('campaigns.json')!)).toMatchObject({
    trial: { rooms: [{ waves: ['crowd'] }, ...rooms] },
  });
});
