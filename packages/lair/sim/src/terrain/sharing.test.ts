import { expect, test } from 'vitest';
import { createWorld, stageOf } from '../index.ts';
import { at, scene } from '../testing/scene.ts';
import { routeThrough } from './paths.ts';
import { flowField } from './flooding.ts';
import { SOLID } from './terrain.ts';

const ROOM = '@.=.. ..#.. .....';
const setup = { campaign: 'base:siege', seed: 2, start: { layout: 'mod:room' } };

test('runs on one layout flood it once', () => {
  const { world, rules } = scene(ROOM);
  const [first, second] = [world, createWorld(rules, setup)].map((each) => stageOf(each, rules).terrain);
  expect(second).not.toBe(first);
  expect(flowField(second!, 4, SOLID)).toBe(flowField(first!, 4, SOLID));
});

test('a layout whose tiles were edited keeps no old way', () => {
  const game = scene('@.#.. ..#.. .....');
  const way = () => routeThrough(stageOf(game.world, game.rules).terrain, [at(0, 0), at(4, 0)])!.length;
  expect(way()).toBeGreaterThan(100);
  game.edit({ 'tiles.json': { 'base:wall': { solid: false } } });
  expect(way()).toBe(100);
  expect(flowField(stageOf(game.world, game.rules).terrain, 4, SOLID)[0]).toBe(40);
});
