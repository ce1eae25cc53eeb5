import { OpenPack } from '@lairsmith/editor/testing';
import { expect, test } from 'vitest';
import { followIntoScenarios } from './scenario-renames.ts';

const scenario = (variable: string, tile: string) =>
  `{ "trial": { "expect": { "var.${variable}": 1, "keeper.var.mod:${variable}": 1, "keeper.stacks.fury": 1, "tile.1.1": "${tile}", "log": "fury" } } }`;

test('a rename follows an id into the paths and values of a scenario, and leaves its namesakes', () => {
  const fury = '{ "fury": {} }';
  const pack = new OpenPack({
    'variables.json': fury,
    'tiles.json': fury,
    'tests.json': scenario('fury', 'fury'),
  });
  const rename = (kind: string, name: string) =>
    pack.workspace.transact('Rename', (change) =>
      followIntoScenarios(change, pack.library, pack.get(kind, 'mod:fury'), name),
    );
  rename('variables', 'rage');
  expect(pack.text('tests.json')).toBe(scenario('rage', 'fury'));
  rename('tiles', 'lava');
  expect(pack.text('tests.json')).toBe(scenario('rage', 'lava'));
});
