import { layoutRolesOf } from '@lairsmith/packs';
import { expect, test } from 'vitest';
import { Library } from '../definitions/library.ts';
import { OpenPack } from '../definitions/testing/open.ts';
import { emptyRoom, usualSize } from './blank-layout.ts';

const room = (width: number, height: number) => ({ rows: Array(height).fill('.'.repeat(width)) });

/** The library of a game that has only these layouts. */
function libraryOf(layouts: object): Library {
  const { kinds, pack } = new OpenPack({ 'layouts.json': JSON.stringify(layouts) }).library;
  return new Library(kinds, [pack], pack, []);
}

const roles = layoutRolesOf(libraryOf({}).kind('layouts'))!;

test("a new layout is offered the size of its kind's role, or else of most layouts", () => {
  const library = libraryOf({ a: room(5, 5), b: room(24, 9), c: room(24, 9), d: {}, e: {}, f: {} });
  const size = { width: 8, height: 6 };
  expect(usualSize({ ...roles, grid: { ...roles.grid, size } }, library)).toEqual(size);
  expect(usualSize(roles, library)).toEqual({ width: 24, height: 9 });
  expect(usualSize(roles, libraryOf({}))).toEqual({ width: 20, height: 15 });
});

test('what a small room of odd sides must have stands in the middle of a floor tile', () => {
  const markers = roles.markers
    .filter(({ isList }) => !isList)
    .map((role) => ({ ...role, isRequired: true }));
  expect(emptyRoom({ ...roles, markers }, { width: 3, height: 3 }, new OpenPack().library)).toMatchObject({
    rows: ['###', '#.#', '###'],
    keeperStart: { x: 37.5, y: 37.5 },
  });
});
