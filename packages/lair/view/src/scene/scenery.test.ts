import { bots } from '@lair/lab';
import type { ExcaliburGraphicsContext } from 'excalibur';
import { beforeEach, expect, test, vi } from 'vitest';
import { gameWith } from '../../../../../tests/testing/games.ts';
import { cellar } from '../../../../../tests/testing/zips.ts';
import { Atlas } from '../pictures/atlas.ts';
import { Brush } from '../pictures/brush.ts';
import { SpriteBook } from '@lairsmith/runtime';
import { Stamps } from '../pictures/stamps.ts';
import { Run } from '../run.ts';
import { soundOf } from '../sound/cues.ts';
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

/** A painter that returns the first word of each cell that a frame draws: a sprite's id, or a letter. */
function easel(run: Run, skin: Skin) {
  const [scenery, book, stamps] = [new Scenery(), new SpriteBook(), new Stamps()];
  const added = vi.spyOn(Atlas.prototype, 'add');
  book.use(game.content.sprites, game.assets);
  const draw = () => {
    const brush = new Brush(inert({}) as ExcaliburGraphicsContext, stamps);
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
    };
    scenery.draw(frame, { routes: [] });
    const keys = new Map(added.mock.results.map(({ value }, index) => [value, added.mock.calls[index]?.[0]]));
    return drawn.mock.calls.map(([cell]) => keys.get(cell)?.split(' ')[0]);
  };
  return { scenery, draw };
}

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
