import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { defaultId } from '@lairsmith/site';
import { afterAll, expect, test, vi } from 'vitest';
import { earlierPage, writeSite } from './writing.ts';

const power = vi.hoisted(() => ({ steps: Infinity }));
vi.mock('node:fs', async (original) => {
  const real = await original<typeof import('node:fs')>();
  const stoppable =
    (change) =>
    (...given) => {
      if (power.steps-- <= 0) throw new Error('Stopped.');
      return change(...given);
    };
  return {
    ...real,
    writeFileSync: stoppable(real.writeFileSync),
    renameSync: stoppable(real.renameSync),
    rmSync: stoppable(real.rmSync),
  };
});

const root = mkdtempSync(path.join(tmpdir(), 'lairsmith-site-'));
afterAll(() => rmSync(root, { recursive: true }));

const site = (version: string) => ({
  page: (folder) => `assets/${version}.js ${folder}`,
  player: new Map([[`assets/${version}.js`, Buffer.from(version)]]),
  packs: new Map([
    ['base.zip', version],
    [`${version}.zip`, version],
    ['index.json', `base.zip ${version}.zip`],
  ]),
});

/** The versions of all the files that a visitor's browser would fetch. */
function visit(out: string): string {
  const read = (...names: string[]) => readFileSync(path.join(out, ...names), 'utf8');
  const [script, folder] = read('index.html').split(' ');
  const zips = read(folder, 'index.json').split(' ');
  return [...new Set([read(script), ...zips.map((zip) => read(folder, zip))])].join();
}

async function build(out: string, version: string, steps = Infinity): Promise<boolean> {
  await earlierPage(out);
  power.steps = steps;
  return writeSite(out, site(version)).then(
    () => true,
    () => false,
  );
}

test('a build that is stopped at any step leaves the old site or the new, and the next tidies up', async () => {
  const seen = new Set<string>();
  for (let steps = 0, isDone = false; !isDone; steps++) {
    const out = path.join(root, String(steps));
    await build(out, 'old');
    isDone = await build(out, 'new', steps);
    seen.add(visit(out));
    await build(out, 'newer', steps);
    seen.add(visit(out));
    await build(out, 'last');
    expect(
      readdirSync(out, { recursive: true })
        .map((file) => path.basename(file))
        .toSorted(),
    ).toEqual([
      '.lairsmith-build',
      'assets',
      'base.zip',
      'index.html',
      'index.json',
      'last.js',
      'last.zip',
      'packs',
    ]);
  }
  expect([...seen]).toEqual(['old', 'new', 'newer']);
});

test("a site's id outlasts versions and order, and tells other packs and authors apart", () => {
  const frost = { id: 'frost', version: '1.0.0', authors: ['Ann'] };
  const swamp = { id: 'swamp' };
  expect(defaultId([swamp, { ...frost, version: '2.0.0', authors: ['Ann', 'Bo'] }])).toBe(
    defaultId([frost, swamp]),
  );
  const others = [[], [frost], [swamp], [frost, swamp], [{ ...frost, authors: ['Bo'] }]];
  expect(new Set(others.map(defaultId)).size).toBe(others.length);
});
