import { isFields } from '@lairsmith/packs';
import type { Fields } from '../layout-kind.ts';
import { flagOf, listAt, objectAt, textOf, type MapObject, type Property } from '../map.ts';
import { findNamed } from '../names.ts';

/** The custom properties of anything. One that links to an object gives that object's points. */
export function propertiesOf(
  { properties }: Fields,
  place: string,
  objects: ReadonlyMap<number, MapObject> = new Map(),
): Property[] {
  // Before Tiled 1.2, they were the keys of one object.
  if (isFields(properties)) return Object.entries(properties).map(([name, value]) => ({ name, value }));
  return listAt(properties, `the properties of ${place}`).flatMap((property): Property | [] => {
    const { name, type, value = '' } = objectAt(property, `each property of ${place}`);
    if (type !== 'object') return value === '' ? [] : { name: textOf(name), value };
    const source = objects.get(Number(value) || -1);
    return source
      ? { name: textOf(name), source, line: source.line.length > 0 ? source.line : [source] }
      : [];
  });
}

/** What the first property with one of some names says, in any case style. */
export function flagAmong(properties: readonly Property[], names: readonly string[]): boolean | undefined {
  const found = properties.find(({ name }) => findNamed(name, names));
  return found && flagOf(found.value);
}
