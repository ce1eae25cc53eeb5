import { pack, shipped } from '../../testing/zips.ts';
import { button, expect, startRun, test } from './site.ts';

const hall = {
  legend: { '.': 'base:floor' },
  rows: Array.from({ length: 41 }, () => '.'.repeat(41)),
  keeperStart: { x: 512.5, y: 512.5 },
  placements: [{ monster: 'delve:king', x: 612.5, y: 512.5 }],
};
const campaign = { sight: { radius: 20 }, scatter: { $replace: {} }, rooms: [{ layouts: ['hall'] }] };
const throne = pack(
  'throne',
  { 'layouts.json': { hall }, 'campaigns.json': { 'delve:delve': campaign } },
  { requires: { base: '*', delve: '*' } },
);

test('a boss bar keeps clear of the minimap and its buttons on a phone', async ({ page, visit }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await visit(shipped('delve'), throne);
  await startRun(page, 'Delve');
  const gap = async () => {
    const bar = await page.getByRole('meter', { name: 'Hollow King' }).boundingBox();
    const lowest = await button(page, 'Zoom in').boundingBox();
    return (bar?.y ?? NaN) - (lowest?.y ?? NaN) - (lowest?.height ?? NaN);
  };
  await expect.poll(gap).toBeGreaterThan(0);
  await page.setViewportSize({ width: 844, height: 390 });
  await expect.poll(gap).toBeGreaterThan(0);
});
