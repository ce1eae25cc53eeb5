// What a bot works out once. It follows from the run alone, so a seed still gives one result.
import { stageOf, type RoomChoice, type Terrain } from '@lair/sim';
import type { Situation } from '../style.ts';

/** Keeps what a function gives for each object. */
export function remembered<Key extends object, Value>(): (key: Key, make: () => Value) => Value {
  const known = new WeakMap<Key, Value>();
  return (key, make) => {
    if (!known.has(key)) known.set(key, make());
    return known.get(key)!;
  };
}

/** Keeps what a function gives for each name, while an object lives. */
export function rememberedByName<Key extends object, Value>(): (
  key: Key,
  name: string | number,
  make: () => Value,
) => Value {
  const byKey = remembered<Key, Map<string | number, Value>>();
  return (key, name, make) => {
    const known = byKey(key, () => new Map());
    if (!known.has(name)) known.set(name, make());
    return known.get(name)!;
  };
}

/** Keeps what a function gives for each square. */
export function bySquare<Value>(make: (square: number) => Value): (square: number) => Value {
  const values = new Map<number, Value>();
  return (square) => {
    let value = values.get(square);
    if (value === undefined) values.set(square, (value = make(square)));
    return value;
  };
}

const grounds = new WeakMap<RoomChoice, Terrain>();

/** The ground that a bot plans by: as it last was by day, so that a broken barricade upsets no plan. */
export function plannedGround({ world, rules }: Situation): Terrain {
  const { room } = world.run;
  if (world.phase !== 'night' || !grounds.has(room)) grounds.set(room, stageOf(world, rules).terrain);
  return grounds.get(room)!;
}
