import { bots, playRun } from '@lair/lab';
import { hashWorld } from '@lair/sim';
import { describe, expect, test, vi } from 'vitest';
import { gameWith } from '../../../../tests/testing/games.ts';
import { cellar, pack } from '../../../../tests/testing/zips.ts';
import { Controls, Run } from './index.ts';

// A slow machine must not use up a frame's budget.
vi.useFakeTimers({ toFake: ['performance'] });

const game = await gameWith(cellar);
const siege = () =>
  new Run(game, { campaign: 'base:siege', seed: 1, start: { layout: 'base:empty', gold: 500 } });
const delve = () => new Run(game, { campaign: 'delve:delve', seed: 1 });
const key = (code: string, types = '') => ({ code, key: types, repeat: false });

function play(run: Run, controls: Controls, ticks: number): void {
  for (let tick = 0; tick < ticks; tick++) {
    controls.update(1 / 60);
    run.step();
  }
}

describe('a run', () => {
  test('turns real time into ticks at its speed, and stands still when paused', () => {
    const run = delve();
    run.advance(0.125);
    expect([run.world.tick, run.blend]).toEqual([7, 0.5]);
    run.speed = 4;
    run.advance(1 / 16);
    expect(run.world.tick).toBe(22);
    run.paused = true;
    run.advance(1);
    expect(run.world.tick).toBe(22);
  });

  test('takes new content without losing a tick', async () => {
    const run = siege();
    run.step();
    run.swap(await gameWith(pack('mod', { 'keepers.json': { 'base:keeper': { speed: 333 } } })));
    expect([run.world.tick, run.world.units[0].speed]).toEqual([1, 333]);
  });

  test('stops at a fault, and goes on with new content', () => {
    const run = siege();
    const fault = new Error('scripts/blink.ts:3');
    run.swap({
      ...game,
      startRules: () => {
        throw fault;
      },
    });
    run.step();
    expect([run.fault, run.world.tick]).toEqual([fault, 0]);
    run.swap(game);
    run.step();
    expect([run.fault, run.world.tick]).toEqual([undefined, 1]);
  });

  test('restores a copy, so that a snapshot can be used twice', () => {
    const run = siege();
    const snapshot = structuredClone(run.world);
    run.restore(snapshot);
    run.step();
    expect([snapshot.tick, run.world.tick]).toEqual([0, 1]);
  });
});

describe('in real time', () => {
  test('held keys add up, and losing the keyboard lets go of them', () => {
    const run = siege();
    const controls = new Controls(run);
    for (const code of ['KeyW', 'ArrowRight']) controls.keyDown(key(code));
    run.step();
    expect(run.world.room.heading).toEqual({ x: 1, y: -1 });
    controls.keyUp();
    run.step();
    expect(run.world.room.heading).toEqual({ x: 0, y: 0 });
  });

  test('a tool stays in hand over a wall, and is used up in the middle of a free tile', () => {
    const run = siege();
    const controls = new Controls(run);
    controls.toggle({ type: 'build', trap: 'base:swamp' });
    controls.pointerDown({ x: 3, y: 203 }, false);
    expect(controls.cursor).toMatchObject({ allowed: false, radius: 50 });
    for (const code of ['ArrowRight', 'ArrowRight', 'Enter']) controls.keyDown(key(code));
    run.step();
    expect([controls.tool, run.world.traps]).toMatchObject([undefined, [{ x: 62.5, y: 212.5 }]]);
    controls.pointerDown({ x: 60, y: 210 }, false);
    expect(controls.selected).toBe(run.world.traps[0]?.id);
    expect([controls.cancel(), controls.cancel()]).toEqual([true, false]);
  });

  test('a tool shows no refusal before it is aimed', () => {
    const run = siege();
    const controls = new Controls(run);
    const keeper = Object.assign(run.world.units[0], { x: 112.5, y: 212.5 });
    controls.toggle({ type: 'hire', monster: 'base:goblin' });
    expect(controls.cursor).toBeUndefined();
    controls.pointerMove(keeper);
    expect(controls.cursor?.allowed).toBe(false);
  });

  test('by day, a press on a wild monster picks it and walks there', async () => {
    const at = { x: 62.5, y: 112.5 };
    const layouts = { 'base:empty': { placements: [{ monster: 'base:goblin', ...at }] } };
    const wild = await gameWith(pack('wild', { 'layouts.json': layouts }));
    const run = new Run(wild, { campaign: 'base:siege', seed: 1, start: { layout: 'base:empty' } });
    const controls = new Controls(run);
    const { y } = run.world.units[0];
    controls.pointerDown(at, false);
    play(run, controls, 30);
    expect(run.world.units.find(({ id }) => id === controls.selected)?.side).toBe('wild');
    expect(run.world.units[0].y).toBeLessThan(y - 20);
  });

  test('with no mouse, Space aims at the nearest enemy, or else the way that the Keeper walked', () => {
    const run = siege();
    const controls = new Controls(run);
    const sent = vi.spyOn(run, 'send');
    const [keeper] = run.world.units;
    run.world.units = [keeper];
    controls.toggle({ type: 'inspect' });
    for (const code of ['ArrowLeft', 'Enter', 'KeyW']) controls.keyDown(key(code));
    play(run, controls, 5);
    controls.keyDown(key('Space'));
    expect(sent).toHaveBeenLastCalledWith({
      type: 'ability',
      x: Math.round(keeper.x),
      y: Math.round(keeper.y - 75),
    });
    run.world.units.push({ ...keeper, id: 99, side: 'wild', x: 90, y: 60 });
    controls.keyDown(key('Space'));
    expect(sent).toHaveBeenLastCalledWith({ type: 'ability', x: 90, y: 60 });
  });

  test('on Dvorak, both the keys in the place of WASD and those letters walk', () => {
    const run = siege();
    const controls = new Controls(run);
    for (const [code, letter] of [
      ['KeyS', 'o'],
      ['Semicolon', 's'],
    ]) {
      controls.keyDown(key(code, letter));
      run.step();
      expect(run.world.room.heading).toEqual({ x: 0, y: 1 });
      controls.keyUp(code);
      run.step();
      expect(run.world.room.heading).toEqual({ x: 0, y: 0 });
    }
  });

  test('the second button puts a tool down, and otherwise casts the ability', () => {
    const run = siege();
    const controls = new Controls(run);
    const cooldownAfterClick = () => {
      controls.pointerDown({ x: 100, y: 100 }, true);
      run.step();
      return run.world.room.abilityReadyAt;
    };
    controls.toggle({ type: 'hire', monster: 'base:goblin' });
    expect(cooldownAfterClick()).toBe(0);
    expect(cooldownAfterClick()).toBeGreaterThan(0);
  });
});

describe('on a turn clock', () => {
  test('keys pressed during a turn each get a turn of their own', () => {
    const run = delve();
    const controls = new Controls(run);
    for (const code of ['KeyD', 'KeyD', 'KeyS', 'Period']) {
      controls.keyDown(key(code));
      controls.keyUp(code);
    }
    play(run, controls, 60);
    expect([run.world.run.turns, run.world.units[0]]).toMatchObject([3, { x: 87.5, y: 62.5 }]);
  });

  test('a pilot plays the same run as it does headless', async () => {
    const [shipped, setup] = [await gameWith(), { campaign: 'delve:delve' }];
    const { ticks, hash } = playRun(shipped, { setup, bot: 'casual', oneRoom: true }, 3);
    const run = new Run(shipped, { ...setup, seed: 3 });
    const bot = bots.casual.start({ seed: 3 });
    run.pilot = () => bot(run.world, run.rules);
    for (let left = ticks; left > 0; left--) run.step();
    expect(hashWorld(run.world)).toBe(hash);
    expect(hashWorld(new Run(shipped, run.world).world)).toBe(hash);
  });

  test('a key held against a wall is refused once', () => {
    const run = delve();
    const controls = new Controls(run);
    const seen: string[] = [];
    run.watch({ after: (_, events) => seen.push(...events.map(({ type }) => type)) });
    controls.keyDown(key('KeyS'));
    play(run, controls, 120);
    expect([run.world.run.turns, seen.filter((type) => type === 'refused')]).toEqual([2, ['refused']]);
  });

  test('a click in the dark leads only over seen ground, to the nearest of it', () => {
    const run = delve();
    const controls = new Controls(run);
    // Behind the wall. The way there is through the door, which the Keeper has not looked through.
    controls.pointerDown({ x: 137, y: 87 }, false);
    play(run, controls, 120);
    expect([run.world.run.turns, run.world.units[0]]).toMatchObject([2, { x: 87.5, y: 87.5 }]);
    controls.pointerDown({ x: 137, y: 87 }, false);
    play(run, controls, 120);
    expect(run.world.run.turns).toBe(2);
  });

  test('a long walk stops where an enemy comes into sight', () => {
    const run = delve();
    const controls = new Controls(run);
    controls.pointerDown({ x: 112, y: 37 }, false);
    play(run, controls, 120);
    for (const code of ['KeyA', 'KeyA']) {
      controls.keyDown(key(code));
      controls.keyUp(code);
    }
    play(run, controls, 60);
    expect(run.world.units[0]).toMatchObject({ x: 62.5, y: 37.5 });
    controls.pointerDown({ x: 187, y: 87 }, false);
    play(run, controls, 120);
    expect(run.world.units[0]).toMatchObject({ x: 112.5, y: 37.5 });
  });
});
