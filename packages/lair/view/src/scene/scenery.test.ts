import { bots } from '@lair/lab';
import { beforeEach, expect, test, vi } from 'vitest';
import { gameWith } from '../../../../../tests/testing/games.ts';
import { cellar, pack } from '../../../../../tests/testing/zips.ts';
import { Atlas } from '../pictures/atlas.ts';
import { Brush } from '../pictures/brush.ts';
import { DecorationPainter, SpriteBook } from '@lairsmith/runtime';
import { Stamps } from '../pictures/stamps.ts';
import { Run } from '../run.ts';
import { soundOf } from '../sound/cues.ts';
import { musicOf } from '../sound/music.ts';
import { heightOver } from './crystals.ts';
import type { Skin } from './frame.ts';
import { Scenery } from './scenery.ts';

const game = await gameWith(cellar);
/** Takes any call and any assignment. */
const inert = (own: object): object =>
  new Proxy(own, { get: (target, name) => Reflect.get(target, name) ?? (() => inert({})) });

beforeEach(() => {
  vi.restoreAllMocks();
  const canvas = { setAttribute() {}, getContext: () => inert({ canvas }) };
  vi.stubGlobal('document', { createElement: () => canvas });
  vi.stubGlobal(
    'Image',
    class {
      complete = true;
      naturalWidth = 32;
      naturalHeight = 32;
      addEventListener() {}
    },
  );
});

/** What a cell shows, by its group and key in the atlas: a sprite's id, a shape with its color, a letter or a word. */
function nameOf([group, key]) {
  if (!group.startsWith('#')) return typeof key === 'number' ? group : group + key;
  return typeof key === 'number' ? String.fromCharCode(key / 2048) : key.split(' ')[0];
}

/** A painter that returns the name of each cell that a frame draws. */
function easel(run: Run, skin: Skin) {
  const [scenery, book, stamps] = [new Scenery(), new SpriteBook(), new Stamps()];
  const added = vi.spyOn(Atlas.prototype, 'add');
  book.use(run.game.content.sprites, run.game.assets);
  const draw = () => {
    const brush = new Brush({ draw() {} }, stamps);
    const drawn = vi.spyOn(brush, 'cell');
    const bounds = { left: 0, top: 0, right: 400, bottom: 400 };
    const frame = {
      ...run.stage,
      brush,
      book,
      bounds,
      skin,
      now: run.world.tick / 60,
      blend: 1,
      calm: false,
      words: { say: (name: string) => name },
    };
    scenery.draw(frame, { routes: [] });
    const names = new Map(
      added.mock.results.map(({ value }, index) => [value, nameOf(added.mock.calls[index])]),
    );
    return drawn.mock.calls.map(([cell]) => names.get(cell));
  };
  return { scenery, draw };
}

test.each([
  ['sprites', true],
  ['glyphs', false],
] as const)('in %s, a tile with only a color has a tinted square: %s', async (skin, isTinted) => {
  const fills: unknown[] = [];
  const pen = { fillStyle: '', fillRect: () => fills.push(pen.fillStyle), canvas: {} };
  const canvas = (pen.canvas = { setAttribute() {}, getContext: () => inert(pen) });
  vi.stubGlobal('document', { createElement: () => canvas });
  const lava = await gameWith(
    pack('lava', { 'tiles.json': { 'base:floor': { sprite: null, color: '#ff5500' } } }),
  );
  easel(new Run(lava, { campaign: 'base:siege', seed: 1 }), skin).draw();
  expect(fills.includes('#ff5500')).toBe(isTinted);
});

test.each(['sprites', 'glyphs'] as const)(
  'in %s, one tile shows traps, gold, items, monsters, then the Keeper',
  (skin) => {
    const at = { x: 100, y: 100 };
    const placements = [
      { monster: 'base:orc', ...at },
      { item: 'base:potion', ...at },
      { gold: 1, ...at },
      { trap: 'base:spikes', ...at },
    ];
    const run = new Run(game, {
      campaign: 'base:siege',
      seed: 1,
      start: { layout: 'base:empty' },
      trial: { keeper: { x: 100, y: 99 }, placements },
    });
    const { traps, items, monsters } = game.content;
    const order =
      skin === 'sprites'
        ? ['base:spikes', 'base:pile-small', 'base:potion', 'base:orc', 'base:keeper']
        : [traps['base:spikes']?.glyph, '$', items['base:potion']?.glyph, monsters['base:orc']?.glyph, '@'];
    expect(
      easel(run, skin)
        .draw()
        .filter((name) => order.includes(name)),
    ).toEqual(order);
  },
);

test('gold and monsters out of sight are not drawn at all', () => {
  const drawn = easel(new Run(game, { campaign: 'delve:delve', seed: 1 }), 'glyphs').draw();
  expect(drawn.filter((name) => name !== undefined)).toEqual(['$', '$', '@']);
});

test('a night is seen and heard: numbers float, shots fly and coins burst', () => {
  const run = new Run(game, { campaign: 'base:siege', seed: 3 });
  const { scenery, draw } = easel(run, 'sprites');
  const bot = bots.casual.start({ seed: 3 });
  const [seen, heard] = [new Set(), new Set()];
  run.watch({
    before: () => scenery.poses.remember(run.world, run.world.tick / 60),
    after(_, events) {
      for (const event of events) {
        scenery.notice(event, run.stage, run.world.tick / 60);
        heard.add(soundOf(event, run.stage));
      }
      if (events.length > 0) for (const name of draw()) seen.add(name);
    },
  });
  while (run.world.run.depth === 1 && run.world.phase !== 'lost') {
    for (const command of bot(run.world, run.rules)) run.send(command);
    run.step();
  }
  expect([...seen]).toEqual(expect.arrayContaining(['1', 'base:bolt', 'base:coin', 'base:crystal']));
  const { hit, death, gold, buy, wave } = run.stage.campaign.looks.sounds;
  expect([...heard]).toEqual(expect.arrayContaining([hit, death, gold, buy, wave]));
});

test('blows far off screen leave room for the number of one on it', () => {
  const run = new Run(game, { campaign: 'base:siege', seed: 3 });
  const { scenery, draw } = easel(run, 'sprites');
  const blow = { type: 'damage', unit: 99, side: 'heroes', y: 100 } as const;
  draw();
  for (let left = 300; left > 0; left--) scenery.notice({ ...blow, x: 3000, amount: 1 }, run.stage, 0);
  scenery.notice({ ...blow, x: 100, amount: 7 }, run.stage, 0);
  expect(draw().filter((name) => name === '1' || name === '7')).toEqual(['7']);
});

test('blows on one unit in quick succession make one number', () => {
  const run = new Run(game, { campaign: 'base:siege', seed: 3 });
  const { scenery, draw } = easel(run, 'sprites');
  const blow = { type: 'damage', side: 'heroes', x: 100, y: 100 } as const;
  for (const amount of [3, 4]) scenery.notice({ ...blow, unit: 98, amount }, run.stage, 0);
  scenery.notice({ ...blow, unit: 99, amount: 2 }, run.stage, 0);
  expect(draw().filter((name) => /^\d$/.test(name ?? ''))).toEqual(['7', '2']);
});

test('coins that rest together are one heap, and one that lies apart or flies is a coin', () => {
  const run = new Run(game, { campaign: 'base:siege', seed: 3 });
  const coin = { ...run.world.gold[0]!, shape: 'coin', state: 'IDLE', amount: 1, x: 110, y: 110 } as const;
  const changes = [{}, { x: 120 }, { y: 130 }, { x: 310 }, { state: 'SPAWNING' as const }];
  run.world.gold = changes.map((change, index) => ({ ...coin, ...change, id: 900 + index }));
  const drawn = easel(run, 'sprites').draw();
  expect(drawn.filter((name) => /coin|pile/.test(name ?? ''))).toEqual([
    'base:pile-small',
    'base:coin',
    'base:coin',
  ]);
});

test('the crystal is drawn over the Keeper, and rises above one who stands at it', () => {
  const run = new Run(game, { campaign: 'base:siege', seed: 3, start: { layout: 'base:empty' } });
  const drawn = easel(run, 'sprites').draw();
  expect(drawn.indexOf('base:crystal')).toBeGreaterThan(drawn.indexOf('base:keeper'));
  const heightAt = (x: number) => heightOver({ x, y: 0, size: 20 }, { x: 0, y: 0 });
  expect(heightAt(0) - heightAt(100)).toBeGreaterThan(20);
});

const tone = { tones: [{ pitch: 220 }] };
const modded = await gameWith(
  pack('mod', {
    'sounds.json': { calm: tone, roar: tone, yelp: tone, theme: tone },
    'layouts.json': {
      field: {
        name: 'Field',
        legend: { '.': 'base:floor' },
        rows: Array<string>(8).fill('.'.repeat(16)),
        keeperStart: { x: 12, y: 12 },
        crystalPositions: [{ x: 37, y: 12 }],
        entrances: [{ x: 387, y: 12 }],
      },
    },
    'elements.json': { venom: { name: 'Venom', color: '#7fc24a' } },
    'statuses.json': {
      poison: { name: 'Poison', sprite: 'base:icon-skull', glyph: '%', maxStacks: 9 },
      stun: { name: 'Zonked', disables: ['move', 'attack'] },
      secret: { name: 'Quiet', hidden: true },
    },
    'heroes.json': {
      post: { name: 'Post', sprite: 'base:squire', hp: 50, speed: 0, targetCrystalChance: 0 },
    },
    'campaigns.json': { 'base:siege': { looks: { music: { night: 'calm' } } } },
  }),
);

/** Plays a hero with a patch and some effects as it appears, and gives all that was drawn and heard in each tick. */
function perform(skin: Skin, effects: object[], patch: object = {}) {
  const abilities = [{ on: 'timer', every: 0.1, once: true, effects }];
  const placements = [{ hero: 'mod:post', x: 262, y: 262, with: { abilities, ...patch } }];
  const trial = { keeper: { x: 62, y: 262 }, placements };
  const run = new Run(modded, { campaign: 'base:siege', seed: 1, start: { layout: 'base:empty' }, trial });
  const { scenery, draw } = easel(run, skin);
  const [frames, heard, music] = [[] as unknown[][], new Set(), new Set()];
  run.watch({
    before: () => scenery.poses.remember(run.world, run.world.tick / 60),
    after(_, events) {
      for (const event of events) {
        scenery.notice(event, run.stage, run.world.tick / 60);
        heard.add(soundOf(event, run.stage, scenery.poses.lookOf(event, run.stage)));
      }
      frames.push(draw());
      music.add(musicOf(run.stage));
    },
  });
  for (let left = 20; left > 0; left--) run.step();
  expect(run.fault).toBeUndefined();
  return { last: frames.at(-1) ?? [], seen: frames.flat(), heard, music };
}

const status = (name: string, stacks = 1) => ({ use: 'STATUS', to: 'self', status: `mod:${name}`, stacks });
const venom = (amount: number) => ({ use: 'DAMAGE', to: 'self', amount, element: 'mod:venom' });

test.each([
  ['sprites', 'base:icon-skull'],
  ['glyphs', '%'],
] as const)(
  'in %s, a status is %s with its stacks, a stun has stars, and a hidden one is not seen',
  (skin, icon) => {
    const { last } = perform(skin, [status('poison', 3), status('stun'), status('secret')]);
    expect(last).toEqual(expect.arrayContaining([icon, '3', 'Z', 'star#ffc83d']));
    expect(last).not.toContain('Q');
  },
);

test.each([
  ['sprites', 'base:web'],
  ['glyphs', '-'],
] as const)('in %s, a projectile in flight is %s', (skin, missile) => {
  const shoot = { use: 'SHOOT', to: 'keeper', sprite: 'base:web', speed: 100, effects: [] };
  expect(perform(skin, [shoot]).last).toContain(missile);
});

test('a boss that holds itself still is winding up, and has no stars', () => {
  expect(perform('sprites', [status('stun')], { boss: true }).last).not.toContain('star#ffc83d');
});

test('SHOW lasts for as long as it says', () => {
  const { seen, last } = perform('sprites', [{ use: 'SHOW', sprite: 'base:web', seconds: 0.1 }]);
  expect([seen.includes('base:web'), last.includes('base:web')]).toEqual([true, false]);
});

test("damage has its element's color, and what is shrugged off twice says so once", () => {
  const letter = vi.spyOn(Stamps.prototype, 'letter');
  perform('sprites', [venom(7)]);
  expect(letter).toHaveBeenCalledWith('7', '#7fc24a', expect.any(Number));
  const { last } = perform('sprites', [venom(7), venom(7)], { resistances: { 'mod:venom': 1 } });
  expect(last.filter((name) => name === 'resist-all')).toHaveLength(1);
});

test('a placed unit keeps its own picture and sounds to its death, and its music ends with it', () => {
  const own = { sprite: 'base:golem', sounds: { hurt: 'mod:yelp', death: 'mod:roar', music: 'mod:theme' } };
  const { seen, last, heard, music } = perform(
    'sprites',
    [{ use: 'PLAY', sound: 'base:horn' }, venom(99)],
    own,
  );
  expect([last.includes('base:golem'), seen.includes('base:squire')]).toEqual([true, false]);
  expect([...heard].filter(Boolean)).toEqual(['base:horn', 'mod:yelp', 'mod:roar']);
  expect([...music]).toEqual(['mod:theme', 'mod:calm']);
});

test('a unit that transforms and changes sides is drawn as what it has become', () => {
  const effects = [
    { use: 'CONVERT', to: 'self', side: 'keeper' },
    { use: 'TRANSFORM', to: 'self', monster: 'base:orc' },
  ];
  expect(perform('sprites', effects).last).toEqual(expect.arrayContaining(['base:orc', 'plinth#7fe0a0']));
});

test('two new walls are painted joined to each other', () => {
  const frame = vi.spyOn(Stamps.prototype, 'frame');
  const wall = { use: 'SET_TILE', tile: 'base:wall' };
  // They lie in two chunks of the ground, and the second comes later.
  const placements = [187, 212].map((x, index) => ({
    hero: 'mod:post',
    x,
    y: 87,
    with: { abilities: [{ on: 'timer', every: 0.1 + index, once: true, effects: [wall] }] },
  }));
  const run = new Run(modded, {
    campaign: 'base:siege',
    seed: 1,
    start: { layout: 'mod:field' },
    trial: { placements },
  });
  const { draw } = easel(run, 'sprites');
  const paintedAfter = (ticks: number) => {
    for (let left = ticks; left > 0; left--) run.step();
    frame.mockClear();
    draw();
    return frame.mock.calls.filter(([{ id }]) => id === 'base:wall').map(([, index]) => index);
  };
  const [EAST, WEST] = [2, 8];
  expect(paintedAfter(30)).toEqual([0]);
  expect(paintedAfter(60)).toEqual([EAST, WEST]);
  expect(paintedAfter(1)).toEqual([]);
});

const dressed = await gameWith(
  pack('mod', {
    'sprites.json': {
      'base:orc': {
        columns: 8,
        animations: { hurt: { frames: [3, 4], fps: 5 }, death: { frames: [5, 6, 7], fps: 10 } },
      },
    },
  }),
);

/** An orc in the Great Hall, and what is drawn at a time. */
function hall(skin: Skin = 'sprites') {
  const placements = [{ monster: 'base:orc', x: 100, y: 100 }];
  const run = new Run(dressed, {
    campaign: 'base:siege',
    seed: 1,
    start: { layout: 'base:empty' },
    trial: { placements },
  });
  const { scenery, draw } = easel(run, skin);
  const frames = vi.spyOn(Stamps.prototype, 'frame');
  const orcAt = (seconds: number) => {
    frames.mockClear();
    run.world.tick = seconds * 60;
    draw();
    return frames.mock.calls.find(([{ id }]) => id === 'base:orc')?.[1];
  };
  return { run, scenery, draw, orcAt, orc: run.world.units[1]! };
}

test('a unit that is hit plays `hurt`, and one that dies plays `death` once', () => {
  const { run, scenery, orcAt, orc } = hall();
  const befell = { unit: orc.id, side: orc.side, x: orc.x, y: orc.y };
  scenery.notice({ ...befell, type: 'damage', amount: 1 }, run.stage, 0);
  expect([0.1, 0.3, 0.5].map(orcAt)).toEqual([3, 4, 0]);
  orc.hp = 0;
  scenery.notice({ ...befell, type: 'death', definition: 'base:orc' }, run.stage, 1);
  expect([1.05, 1.15, 1.25, 1.5, 2].map(orcAt)).toEqual([5, 6, 7, 7, undefined]);
});

test('decoration is drawn under and over the units, and not among glyphs', () => {
  const painted = vi.spyOn(DecorationPainter.prototype, 'paint');
  hall('glyphs').draw();
  expect(painted).not.toHaveBeenCalled();
  const units = vi.spyOn(Stamps.prototype, 'frame');
  hall().draw();
  const orc = units.mock.invocationCallOrder[units.mock.calls.findIndex(([{ id }]) => id === 'base:orc')]!;
  const passes = painted.mock.calls.map(
    ([, pass], at) => `${pass} ${painted.mock.invocationCallOrder[at]! < orc}`,
  );
  expect(new Set(passes)).toEqual(new Set(['under true', 'over false']));
});

test('a square that an effect has changed is cut out of the decoration', () => {
  const { run } = hall();
  const clearRect = vi.fn();
  const canvas = { setAttribute() {}, getContext: () => inert({ canvas, clearRect }) };
  vi.stubGlobal('document', { createElement: () => canvas });
  const world = structuredClone(run.world);
  world.room.tiles[3 * 14 + 6] = 'base:water';
  run.restore(world);
  easel(run, 'sprites').draw();
  expect(clearRect).toHaveBeenCalledWith(150, 75, 25, 25);
});
