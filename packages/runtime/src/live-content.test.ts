import { defineGame, loadContent, sprites, tiles } from '@lairsmith/core';
import { defineKind, field } from '@lairsmith/packs';
import { Actor, Scene, type Sprite, type TileMap } from 'excalibur';
import { describe, expect, test, vi } from 'vitest';
import { LiveContent } from './live-content.ts';
import { stubPictures, svg } from './testing/browser.ts';

stubPictures();

const bugs = defineKind({ name: 'bugs', description: '', fields: { speed: field.number() } });
const levels = defineKind({
  name: 'levels',
  description: '',
  fields: {
    rows: field.list(field.string()),
    legend: field.record(field.reference('tiles')),
    tileSize: field.integer({ default: 10 }),
  },
});
const game = defineGame({ kinds: [sprites, tiles, bugs, levels], packs: [] });

const SPRITES = {
  ant: {
    image: 'assets/ant.svg',
    columns: 3,
    rows: 2,
    animations: { idle: { frames: [1] }, walk: { frames: [3, 4, 5], fps: 10 } },
  },
  grass: { image: 'assets/grass.svg' },
  hedge: { image: 'assets/hedge.svg', columns: 16, tiling: 'join', under: 'grass' },
};
const LEGEND = { '#': 'hedge', '.': 'lawn' };
const FILES = {
  'pack.json': { format: 1, id: 'core', version: '1.0.0', name: 'Core' },
  'assets/ant.svg': svg(60, 20),
  'assets/grass.svg': svg(8, 8),
  'assets/hedge.svg': svg(128, 8),
  'sprites.json': SPRITES,
  'tiles.json': { hedge: { sprite: 'hedge', solid: true }, lawn: { sprite: 'grass' } },
  'bugs.json': { ant: { speed: 1 }, bee: { speed: 2 } },
  'levels.json': { yard: { rows: ['##.', '#'], legend: LEGEND } },
};

/** The pack, with some of its files replaced. */
async function edited(files: Record<string, unknown> = {}) {
  const bytes = (data: unknown) =>
    new TextEncoder().encode(typeof data === 'string' ? data : JSON.stringify(data));
  const entries = Object.entries({ ...FILES, ...files }).map(([path, data]) => [path, bytes(data)] as const);
  const loaded = await loadContent(game, [{ label: 'core', files: new Map(entries) }]);
  expect(loaded.diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  return loaded;
}

const withAnt = (fields: object) =>
  edited({ 'sprites.json': { ...SPRITES, ant: { ...SPRITES.ant, ...fields } } });
const withSpeeds = (ant: number, bee = 2) =>
  edited({ 'bugs.json': { ant: { speed: ant }, bee: { speed: bee } } });

async function started(files?: Record<string, unknown>) {
  const live = new LiveContent(await edited(files));
  await live.load();
  return live;
}

/** Which frame of its sheet a sprite shows, as a column and a row. */
const cellOf = ({ sourceView: { x, y, width, height } }: Sprite) => [x / width, y / height];

describe('content', () => {
  function speedsOf(live: Awaited<ReturnType<typeof started>>, owner?: Actor) {
    const heard: number[] = [];
    const stop = live.watch(
      (content) => content.bugs['core:ant'],
      ({ speed }) => heard.push(speed),
      owner,
    );
    return { heard, stop };
  }

  test('a watcher hears of its part at once, and then only when that part changes and is there', async () => {
    const live = await started();
    const { heard } = speedsOf(live);
    await live.swap(await withSpeeds(1, 9));
    await live.swap(await withSpeeds(5));
    await live.swap(await edited({ 'bugs.json': {} }));
    await live.swap(await withSpeeds(6));
    expect(heard).toEqual([1, 5, 6]);
  });

  test('a watcher ends when it is stopped, or when its actor is killed', async () => {
    const live = await started();
    const actor = new Actor();
    new Scene().add(actor);
    const [stopped, owned, other] = [speedsOf(live), speedsOf(live, actor), speedsOf(live)];
    stopped.stop();
    actor.kill();
    await live.swap(await withSpeeds(5));
    expect([stopped.heard, owned.heard, other.heard]).toEqual([[1], [1], [1, 5]]);
  });

  test('reloads land in their order, though the first has a picture to decode', async () => {
    const live = await started();
    const { heard } = speedsOf(live);
    const slow = await edited({ 'assets/ant.svg': svg(90, 20), 'bugs.json': { ant: { speed: 5 } } });
    const quick = await withSpeeds(6);
    const swaps = [live.swap(slow), live.swap(quick)];
    expect(live.content.bugs['core:ant'].speed).toBe(1);
    await Promise.all(swaps);
    expect([heard, live.sprite('core:ant').width]).toEqual([[1, 5, 6], 20]);
  });

  test('a watcher that throws fails its reload, and not the next', async () => {
    const live = await started();
    live.watch(
      (content) => content.bugs['core:ant'],
      ({ speed }) => {
        if (speed === 5) throw new Error('Too fast.');
      },
    );
    await expect(live.swap(await withSpeeds(5))).rejects.toThrow('Too fast.');
    await live.swap(await withSpeeds(6));
    expect(live.content.bugs['core:ant'].speed).toBe(6);
  });
});

describe('sprites', () => {
  test('are not to be had before the content is loaded', async () => {
    const live = new LiveContent(await edited());
    expect(live.isLoaded).toBe(false);
    expect(() => live.sprite('core:ant')).toThrow('load()');
    await live.load();
    expect(live.isLoaded).toBe(true);
  });

  test('a sheet is cut row by row, into frames that all share', async () => {
    const live = await started();
    const sheet = live.spriteSheet('core:ant');
    expect(sheet.sprites.map(cellOf).join(' ')).toBe('0,0 1,0 2,0 0,1 1,1 2,1');
    expect(sheet.getSprite(1, 1)).toBe(live.sprite('core:ant', 4));
    expect(sheet.getSprite(1, 1)).toMatchObject({ width: 20, height: 10 });
  });

  test('one that was given out follows its picture and its definition, and outlasts them', async () => {
    const live = await started();
    const sprite = live.sprite('core:ant', 4);
    await live.swap(await edited({ 'assets/ant.svg': svg(90, 20) }));
    expect(sprite.width).toBe(30);
    await live.swap(await withAnt({ columns: 6, rows: 1, scale: 2 }));
    expect([cellOf(sprite), sprite.width, sprite.height]).toEqual([[4, 0], 20, 40]);
    await live.swap(await edited({ 'sprites.json': { ...SPRITES, ant: undefined } }));
    expect([cellOf(sprite), sprite.width, sprite.height]).toEqual([[4, 0], 20, 40]);
  });

  test('a frame lies inside its margin, and a trimmed one is as large as it was', async () => {
    const live = await started();
    const sprite = live.sprite('core:ant', 1);
    await live.swap(await withAnt({ margin: 1, spacing: 2 }));
    // An SVG is painted at twice its size.
    expect(sprite.sourceView).toEqual({ x: 42, y: 2, width: 36, height: 16 });
    const frames = [0, 8].map((x) => ({ x, y: 0, width: 4, height: 5, left: 6 }));
    await live.swap(await withAnt({ frames, frameSize: { width: 12, height: 10 }, animations: {} }));
    expect(sprite.clone()).toMatchObject({ width: 12, height: 10, part: { left: 0.5, height: 0.5 } });
    expect(live.spriteSheet('core:ant').sprites).toHaveLength(2);
  });

  test('a picture that did not change is not decoded again', async () => {
    const live = await started();
    const { image } = live.sprite('core:grass');
    await live.swap(await edited({ 'assets/ant.svg': svg(90, 20) }));
    expect(live.sprite('core:grass').image).toBe(image);
  });

  test('a missing or damaged picture has a stand-in, until it is mended', async () => {
    const live = await started({ 'assets/ant.svg': svg(0, 0) });
    const sprite = live.sprite('core:ant');
    expect(sprite.image).toBe(live.sprite('core:nothing').image);
    await live.swap(await edited());
    expect(sprite.image).not.toBe(live.sprite('core:nothing').image);
    expect(sprite.width).toBe(20);
  });
});

describe('animations', () => {
  test('play the frames of their state at its rate, and a state that is missing is idle', async () => {
    const live = await started();
    const walk = live.animation('core:ant', { state: 'walk' });
    const shown = [60, 60, 100, 100].map((elapsed, token) => {
      walk.tick(elapsed, token);
      return cellOf(walk.currentFrame!.graphic as Sprite);
    });
    expect(shown.join(' ')).toBe('0,1 1,1 2,1 0,1');
    expect(live.animation('core:ant', { state: 'fly' }).currentFrame!.graphic).toBe(
      live.sprite('core:ant', 1),
    );
  });

  test('give each frame its own duration', async () => {
    const live = await started();
    await live.swap(await withAnt({ animations: { idle: { frames: [0, 1], durations: [0.5, 2] } } }));
    expect(live.animation('core:ant').frames.map(({ duration }) => duration)).toEqual([500, 2000]);
  });

  test('follow a reload that takes away the frame on show, as do their clones', async () => {
    const live = await started();
    const walk = live.animation('core:ant', { state: 'walk', width: 50 });
    const clone = walk.clone();
    walk.goToFrame(2);
    expect(walk.width).toBe(50);
    await live.swap(await withAnt({ scale: 2, animations: { walk: { frames: [0, 2], fps: 4 } } }));
    for (const animation of [walk, clone]) {
      animation.tick(1, 1);
      expect([animation.frames.map(({ duration }) => duration), animation.width]).toEqual([[250, 250], 100]);
    }
    expect(walk.currentFrame!.graphic).toBe(live.sprite('core:ant', 2));
  });
});

describe('tile maps', () => {
  async function shown() {
    const [live, scene, made] = [await started(), new Scene(), vi.fn<(map: TileMap) => void>()];
    const stop = live.showTileMap(scene, (content) => content.levels['core:yard'], made);
    const maps = () => made.mock.calls.map(([map]) => map);
    return { live, scene, stop, maps };
  }

  test('have solid tiles that join their neighbors, over what lies under them', async () => {
    const { scene } = await shown();
    const [map] = scene.tileMaps as [TileMap];
    expect(map.tiles.map(({ isSolid }) => isSolid)).toEqual([true, true, false, true, false, false]);
    const layers = map.tiles.map((tile) => tile.getGraphics() as Sprite[]);
    // North is 1, east 2, south 4 and west 8. The short row ends in tiles with nothing on them.
    expect(layers.map((layer) => layer.map((sprite) => cellOf(sprite)[0]))).toEqual([
      [0, 6],
      [0, 8],
      [0],
      [0, 1],
      [],
      [],
    ]);
    for (const sprite of layers.flat()) expect(sprite).toMatchObject({ width: 10, height: 10 });
  });

  test.each([
    ['grid', { 'levels.json': { yard: { rows: ['....'], legend: LEGEND } } }],
    ['tiles', { 'tiles.json': { hedge: {}, lawn: {} } }],
    ['pictures', { 'assets/grass.svg': svg(9, 9) }],
  ])('are made anew for an edit of their %s, and for no other', async (_, files) => {
    const { live, stop, maps } = await shown();
    await live.swap(await withSpeeds(5));
    expect(maps()).toHaveLength(1);
    await live.swap(await edited(files));
    expect(maps().map((map) => map.isKilled)).toEqual([true, false]);
    stop();
    await live.swap(await edited());
    expect(maps().map((map) => map.isKilled)).toEqual([true, true]);
  });
});
