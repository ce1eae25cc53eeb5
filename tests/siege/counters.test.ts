// Siege's heroes, traps and tiles, as its data has them. All is at depth 1.
import { describe, expect, it } from 'vitest';
import { actionsOf } from '../../packages/lair/sim/src/index.ts';
import { at, layoutOf, scene } from '../../packages/lair/sim/src/testing/scene.ts';
import { dealt, still, trap } from './testing.ts';

const beside = (id: string, hero: string, more = {}) =>
  scene('@.........Th', { cast: { T: trap(id), h: still(hero, more) } });

describe('a counter', () => {
  it.each([
    ['ballista', 'knight', 13],
    ['ballista', 'ironclad', 13 / 4],
    ['ballista', 'griffin', 2 * 13],
    ['coil', 'ironclad', 7.5],
    ['brazier', 'ironclad', 3.5],
    ['brazier', 'griffin', 3.5 / 2],
    ['brazier', 'ashwalker', 0],
  ])('lets the %s deal the %s %d', (id, hero, amount) => {
    expect(dealt(beside(id, hero).run(20), 'h')).toBe(amount);
  });

  it('has a sapper blow up the first trap that it walks over, and no more', () => {
    const cast = { T: trap('totem'), h: { hero: 'base:sapper', with: { targetCrystalChance: 1 } } };
    expect(scene('h...T...T...*#@', { cast }).run(300).world.traps).toMatchObject([at(8, 0)]);
  });

  it('lets any hero fly that is airborne, and sets it down when it is not', () => {
    const files = { 'statuses.json': { 'base:airborne': { seconds: 0.25 } } };
    const cast = {
      h: { hero: 'base:squire', with: { statuses: ['base:airborne'], targetCrystalChance: 1 } },
    };
    const game = scene('h~~~*#@', { cast, files }).run(14);
    expect(game.unit('h').x).toBeGreaterThan(25);
    expect(game.run(2).unit('h').flying).toBe(false);
    expect(game.unit('h').x).toBeLessThan(25);
  });

  it('has barbed spikes open armor, and do no more to one who has none', () => {
    const corrodes = (hero: string) =>
      scene('@#Th', {
        cast: { T: trap('spikes-barbed'), h: still(hero) },
        files: { 'traps.json': { 'base:spikes-barbed': { radius: 30 } } },
      })
        .run(2)
        .unit('h')
        .statuses.some(({ definition }) => definition === 'base:corroded');
    expect(['ironclad', 'knight'].map(corrodes)).toEqual([true, false]);
  });

  it('has a sapper break a barricade in two blows, where a squire needs fifteen', () => {
    const blows = (hero: string) => {
      const cast = { h: { hero: `base:${hero}`, with: { targetCrystalChance: 1 } } };
      const hits = scene('h=*#@', { cast }).run(1200).eventsOf('tileHit');
      return hits.findIndex(({ broken }) => broken) + 1;
    };
    expect([blows('sapper'), blows('squire')]).toEqual([2, 15]);
  });
});

describe('a wall', () => {
  it('hides a hero from a ballista, which shoots over a barricade', () => {
    const behind = (tile: string) =>
      scene(`@#T.${tile}.h`, { cast: { T: trap('ballista'), h: still('knight') } });
    expect(['#', '='].map((tile) => dealt(behind(tile).run(30), 'h'))).toEqual([0, 13]);
  });

  const blown = (tile: string, hero: string) => {
    const room = layoutOf('@#Th~.', { T: trap('gust'), h: still(hero) });
    const files = { 'layouts.json': { room: { ...room, legend: { ...room.legend, '~': `base:${tile}` } } } };
    return scene('@', { files }).run(3).unit('h');
  };

  it.each([
    ['pit', 'knight', false],
    ['pit', 'griffin', true],
    ['pit', 'paladin', true],
    ['water', 'knight', true],
    ['water', 'ironclad', false],
  ])('of %s, with a gust vent across from it, leaves the %s alive: %s', (tile, hero, isAlive) => {
    expect(blown(tile, hero).hp > 0).toBe(isAlive);
  });

  it('of water soaks whom it does not sink', () => {
    expect(blown('water', 'knight').statuses).toMatchObject([{ definition: 'base:wet' }]);
  });

  it('can be bought, once for a square, as a barricade that turns no one of ours back', () => {
    const build = { type: 'act', action: 'base:barricade', ...at(3, 0) } as const;
    const game = scene('E.@.*', { gold: 15 }).run(1, build);
    expect([game.purse, game.world.room.tiles]).toEqual([0, { 3: 'base:palisade' }]);
    expect(scene('E.@.*', { gold: 30 }).run(1, build, build).refusals).toEqual(['blocked']);
    expect(game.run(60, { type: 'moveTo', ...at(4, 0) }).keeper.x).toBe(at(4, 0).x);
  });
});

describe('traps together', () => {
  const between = (first: string, second: string, hero = 'knight') =>
    scene('@#.......AhB#', { cast: { A: trap(first), B: trap(second), h: still(hero) } });

  it('set a swamp alight, unless the hero cannot burn', () => {
    const swampOf = (hero: string) => between('brazier', 'swamp', hero).run(10).world.traps[1].definition;
    expect([swampOf('knight'), swampOf('ashwalker')]).toEqual(['base:swamp-burning', 'base:swamp']);
  });

  it('double fire on tar, and lightning on the wet', () => {
    const first = (game, element: string) =>
      game
        .run(20)
        .eventsOf('damage')
        .find((event) => event.element === element).amount;
    expect(first(between('swamp-tar', 'brazier'), 'base:fire')).toBe(2 * 3.5);
    expect(first(between('gust-mist', 'coil'), 'base:lightning')).toBe(2 * 7.5);
  });

  it('freeze the wet', () => {
    const { statuses } = between('gust-mist', 'brazier-frost').run(2).unit('h');
    expect(statuses.map(({ definition }) => definition)).toContain('base:stunned');
  });
});

describe('an upgrade', () => {
  it.each(['spikes', 'swamp', 'gust', 'brazier', 'ballista', 'coil'])(
    'of the %s is one of two, and final',
    (id) => {
      for (const branch of [0, 1]) {
        const game = scene('@.T', { cast: { T: trap(id) }, gold: 100 }).run(1);
        const [{ id: of }] = game.world.traps;
        const offers = actionsOf(game.world, game.rules, of);
        game.run(1, { type: 'act', action: offers[branch].id, of });
        expect(offers).toHaveLength(2);
        expect(game.world.traps[0].definition).toBe(offers[branch].id.replace('to-', ''));
        expect(actionsOf(game.world, game.rules, of)).toEqual([]);
      }
    },
  );

  it('of a monster rules out the other branch', () => {
    const game = scene('@.o', { cast: { o: { monster: 'base:orc', side: 'keeper' } }, gold: 200 }).run(1);
    const of = game.unit('o').id;
    game
      .run(1, { type: 'act', action: 'base:train-bulwark', of })
      .run(1, { type: 'act', action: 'base:train-bloodlust', of });
    expect([game.unit('o').maxHp, game.purse, game.refusals]).toEqual([180, 140, ['unmet']]);
  });
});
